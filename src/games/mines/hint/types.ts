import type { Cell } from '../../../core/grid.ts';

/** From the simplest to the hardest. `numbers` is a smallest set of three or more. */
export type Tier = 'one-number' | 'two-numbers' | 'numbers' | 'mine-count';

export const TIERS = ['one-number', 'two-numbers', 'numbers', 'mine-count'] as const satisfies Tier[];

/** Named after the mines that adjacent numbers in a row or column still need. */
export type Pattern = '1-1' | '1-2' | '1-2-1' | '1-2-2-1';

/** One link in an explanation: `clues` and `known` (and the total, for `mine-count`) force `safe` and `mines`. */
export interface Deduction<Place = Cell> {
  readonly rule: Tier;
  /** The pattern that two numbers form, or are part of. */
  readonly pattern?: Pattern;
  /** Of two numbers, the first needs at least as many mines as the second. */
  readonly clues: readonly Place[];
  /** The mines that it relies on. Earlier deductions proved them; flags are never trusted. */
  readonly known: readonly Place[];
  readonly safe: readonly Place[];
  readonly mines: readonly Place[];
}

interface SuggestedMove {
  /** `open X Y`, or `flag X Y` if a flag has to come off the cell first. */
  readonly action: string;
  readonly cell: Cell;
}

export type MinesHint =
  /** The last deduction proves `cell` safe. The others prove the mines that it builds on. */
  | (SuggestedMove & {
      readonly kind: 'safe';
      readonly deductions: readonly Deduction[];
      /** The hardest `rule` of the deductions, which is the position's tier. */
      readonly tier?: Tier;
      /** Its name in the catalogue of patterns. */
      readonly pattern?: string;
    })
  /** `risk` is the chance of a mine, and `clues` are the numbers next to `cell`. Unless `exact`, a safe cell may have been missed. */
  | (SuggestedMove & {
      readonly kind: 'guess';
      readonly risk: number;
      readonly exact: boolean;
      readonly clues: readonly Cell[];
      /** If `cell` is part of a 50/50: the two sets of cells, of which one is all mines and the other safe. */
      readonly fiftyFifty?: { readonly either: readonly Cell[]; readonly or: readonly Cell[] };
    })
  /** Nothing is open yet, and the rules protect the first click. */
  | (SuggestedMove & { readonly kind: 'first-click' })
  /** Only mines are covered. */
  | { readonly kind: 'done'; readonly action: null };
