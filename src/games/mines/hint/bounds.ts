import { type Cell, cellAt, cellIndex } from '../../../core/grid.ts';
import { type FieldPosition, isCovered } from '../position.ts';
import { type Constraint, constraints, minesToFind } from './constraint.ts';
import type { Deduction } from './types.ts';

/** Where a count of mines comes from: a number, the total, or supposing that one cell is a mine, or is safe. */
export type Source =
  | ({ readonly kind: 'clue' } & Omit<Constraint, 'cells'>)
  | { readonly kind: 'total' | 'supposition'; readonly need: number };

/** One inference: after the `given` bounds are subtracted from the source's mines, `cells` hold at most or at least `mines`. */
export interface Bound {
  readonly source: Source;
  readonly given: readonly Bound[];
  readonly limit: 'at-most' | 'at-least';
  readonly cells: readonly Cell[];
  readonly mines: number;
  /** How many of the source's cells are in none of these groups. */
  readonly spare: number;
}

/** How a person would argue a deduction. Each bound comes after those that it relies on. */
export interface Argument {
  /** Whether it is a proof by contradiction: the bounds start from the opposite claim, and the last is impossible. */
  readonly supposes: boolean;
  readonly bounds: readonly Bound[];
}

/** Past these, an argument would be too long to follow or too slow to find. */
const MAX_CLUES = 24;
const MAX_GIVEN = 4;
const WORK = 150_000;
/** Bit 0 of a set of cells stands for all those that no number of the deduction touches. */
const OTHER_CELLS = 1n;

/** A bound during the search, with its cells as a bit set. `cost` counts the inferences that lead to it. */
interface Fact extends Pick<Bound, 'limit' | 'mines'> {
  readonly origin: SourceCells;
  readonly given: readonly Fact[];
  readonly set: bigint;
  readonly cost: number;
}

interface SourceCells {
  readonly source: Source;
  readonly set: bigint;
}

/** Argues that a deduction settles `target`, directly if it can. Undefined if only trying every layout shows it. */
export function argue(position: FieldPosition, deduction: Deduction, target: Cell): Argument | undefined {
  return argueDirectly(position, deduction, target) ?? search(position, deduction, target, true);
}

/** With the mine count, a direct argument ends in separate groups that use up all the mines left. */
export function argueDirectly(
  position: FieldPosition,
  deduction: Deduction,
  target: Cell,
): Argument | undefined {
  return search(position, deduction, target, false);
}

function search(position: FieldPosition, deduction: Deduction, target: Cell, supposes: boolean) {
  if (deduction.clues.length > MAX_CLUES) return undefined;
  const bounds = new BoundSearch(position, deduction, target, supposes).run();
  return bounds && { supposes, bounds };
}

/** Propagates bounds between numbers in rounds, and keeps the shortest derivation of each. */
class BoundSearch {
  readonly #position: FieldPosition;
  readonly #supposes: boolean;
  readonly #isMine: boolean;
  /** The cell of each bit after `OTHER_CELLS`. The target is the first. */
  readonly #cells: number[];
  readonly #otherCells: readonly Cell[];
  readonly #origins: SourceCells[];
  readonly #facts = new Map<string, Fact>();
  #best: Fact | undefined;
  #work = WORK;

  constructor(position: FieldPosition, deduction: Deduction, target: Cell, supposes: boolean) {
    const numbers = constraints(position, deduction);
    const cells = [...new Set([cellIndex(position, target), ...numbers.flatMap((number) => number.cells)])];
    const toSet = (some: readonly number[]) =>
      some.reduce((set, cell) => set | (2n << BigInt(cells.indexOf(cell))), 0n);
    this.#position = position;
    this.#supposes = supposes;
    this.#isMine = deduction.safe.length === 0;
    this.#cells = cells;
    this.#origins = numbers.map(({ cells: own, ...clue }) => ({
      source: { kind: 'clue', ...clue },
      set: toSet(own),
    }));
    const usesTotal = deduction.rule === 'mine-count';
    this.#otherCells = usesTotal ? coveredExcept(position, cells, deduction.known) : [];
    if (usesTotal) {
      const source = { kind: 'total', need: minesToFind(position, deduction.known) } as const;
      this.#origins.push({ source, set: toSet(cells) | OTHER_CELLS });
    }
    if (supposes) {
      const origin: SourceCells = { source: { kind: 'supposition', need: Number(!this.#isMine) }, set: 2n };
      const limit = this.#isMine ? 'at-most' : 'at-least';
      this.#keep({ origin, given: [], limit, set: origin.set, mines: origin.source.need, cost: 0 });
    }
  }

  run(): Bound[] | undefined {
    for (let before = -1; !this.#best && this.#work > 0 && before < this.#facts.size; ) {
      before = this.#facts.size;
      const facts = [...this.#facts.values()];
      for (const origin of this.#origins) {
        for (const limit of ['at-most', 'at-least'] as const) {
          const usable = facts.filter(
            (fact) => fact.limit !== limit && fact.origin !== origin && fact.set & origin.set,
          );
          this.#combine(origin, limit, usable, [], origin.set, origin.source.need);
        }
      }
    }
    const bounds = new Map<string, Bound>();
    if (this.#best) this.#toBound(this.#best, bounds);
    return this.#best && [...bounds.values()];
  }

  /** Subtracts each combination of disjoint bounds from the source's cells, and derives a bound on the rest. */
  #combine(
    origin: SourceCells,
    limit: Bound['limit'],
    usable: readonly Fact[],
    given: readonly Fact[],
    set: bigint,
    mines: number,
  ): void {
    const cost = given.reduce((sum, fact) => sum + fact.cost, 1);
    if (cost >= (this.#best?.cost ?? Infinity)) return;
    this.#consider({ origin, given, limit, set, mines, cost });
    if (origin.source.kind === 'clue' && given.length === MAX_GIVEN) return;
    for (let i = 0; i < usable.length && this.#work-- > 0; i++) {
      const part = this.#narrow(usable[i], set);
      if (part)
        this.#combine(
          origin,
          limit,
          usable.slice(i + 1),
          [...given, part],
          set & ~part.set,
          mines - part.mines,
        );
    }
  }

  /** A fact restricted to a subset of its cells. Undefined if it then says nothing. */
  #narrow(fact: Fact, within: bigint): Fact | undefined {
    const set = fact.set & within;
    if (set === 0n) return undefined;
    const mines = fact.limit === 'at-most' ? fact.mines : fact.mines - this.#size(fact.set & ~within);
    const part = { ...fact, set, mines };
    return this.#isInformative(part) ? part : undefined;
  }

  #isInformative({ limit, set, mines }: Fact): boolean {
    return limit === 'at-most' ? mines < this.#size(set) : mines > 0;
  }

  #consider(fact: Fact): void {
    const { origin, limit, set, mines } = fact;
    const slack = limit === 'at-most' ? mines : this.#size(set) - mines;
    const settlesTarget = slack === 0 && (set & 2n) !== 0n && (limit === 'at-least') === this.#isMine;
    if (this.#supposes ? slack < 0 : settlesTarget) this.#best = fact;
    // The total would give too many bounds, so only those that settle their cells are kept.
    else if (this.#isInformative(fact) && (origin.source.kind === 'clue' || (this.#supposes && slack === 0)))
      this.#keep(fact);
  }

  #keep(fact: Fact): void {
    const key = `${fact.limit} ${fact.mines} ${fact.set}`;
    if (fact.cost < (this.#facts.get(key)?.cost ?? Infinity)) this.#facts.set(key, fact);
  }

  #size(set: bigint): number {
    let size = set & OTHER_CELLS ? this.#otherCells.length : 0;
    for (let rest = set & ~OTHER_CELLS; rest; rest &= rest - 1n) size++;
    return size;
  }

  /** Adds a fact to `bounds` after those that it relies on, each once. */
  #toBound({ origin, given, limit, set, mines }: Fact, bounds: Map<string, Bound>): Bound {
    const key = `${limit} ${mines} ${set}`;
    const listed = bounds.get(key);
    if (listed) return listed;
    const near = this.#cells.filter((_, bit) => set & (2n << BigInt(bit))).sort((a, b) => a - b);
    const bound: Bound = {
      source: origin.source,
      given: given.map((fact) => this.#toBound(fact, bounds)),
      limit,
      cells: [
        ...near.map((cell) => cellAt(this.#position, cell)),
        ...(set & OTHER_CELLS ? this.#otherCells : []),
      ],
      mines,
      spare: this.#size(given.reduce((rest, fact) => rest & ~fact.set, origin.set & ~set)),
    };
    bounds.set(key, bound);
    return bound;
  }
}

function coveredExcept(position: FieldPosition, cells: readonly number[], mines: readonly Cell[]): Cell[] {
  const skipped = new Set([...cells, ...mines.map((mine) => cellIndex(position, mine))]);
  const covered: Cell[] = [];
  for (let y = 0, cell = 0; y < position.height; y++) {
    for (let x = 0; x < position.width; x++, cell++)
      if (isCovered(position, { x, y }) && !skipped.has(cell)) covered.push([x, y]);
  }
  return covered;
}
