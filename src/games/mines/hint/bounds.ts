import { type Cell, cellAt, cellIndex } from '../../../core/grid.ts';
import { type FieldPosition, isCovered } from '../position.ts';
import { type Constraint, constraints, minesToFind } from './constraint.ts';
import type { Deduction } from './types.ts';

/** Where a count of mines comes from: a number, the total, or supposing that one cell is a mine, or is safe. */
export type Source =
  | ({ readonly kind: 'clue' } & Omit<Constraint, 'cells'>)
  | { readonly kind: 'total' | 'supposition'; readonly need: number };

/** One inference: the source needs its mines, the `given` groups take their share, so `cells` hold at most or at least `mines`. */
export interface Bound {
  readonly source: Source;
  readonly given: readonly Bound[];
  readonly limit: 'at-most' | 'at-least';
  readonly cells: readonly Cell[];
  readonly mines: number;
  /** How many of the source's cells are in none of these groups. */
  readonly spare: number;
}

/** How a person would argue a deduction. Each bound comes after those that it is given. */
export interface Argument {
  /** If so, the bounds start from the opposite of what is to be shown, and the last is impossible. */
  readonly supposes: boolean;
  readonly bounds: readonly Bound[];
}

/** Past these, an argument would be too long to follow or too slow to find. */
const MAX_CLUES = 24;
const MAX_GIVEN = 4;
const WORK = 150_000;
/** Bit 0 of a set of cells stands for all those that no number of the deduction touches. */
const AWAY = 1n;

/** A bound during the search, with its cells as a bit set. `cost` counts the inferences that lead to it. */
interface Fact extends Pick<Bound, 'limit' | 'mines'> {
  readonly owner: Owner;
  readonly given: readonly Fact[];
  readonly set: bigint;
  readonly cost: number;
}

interface Owner {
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

/** Passes bounds from number to number, a round at a time, and keeps the shortest way to each. */
class BoundSearch {
  readonly #position: FieldPosition;
  readonly #supposes: boolean;
  readonly #isMine: boolean;
  /** The cell of each bit after `AWAY`. The target is the first. */
  readonly #cells: number[];
  readonly #away: readonly Cell[];
  readonly #owners: Owner[];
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
    this.#owners = numbers.map(({ cells: own, ...clue }) => ({
      source: { kind: 'clue', ...clue },
      set: toSet(own),
    }));
    const usesTotal = deduction.rule === 'mine-count';
    this.#away = usesTotal ? coveredExcept(position, cells, deduction.known) : [];
    if (usesTotal) {
      const source = { kind: 'total', need: minesToFind(position, deduction.known) } as const;
      this.#owners.push({ source, set: toSet(cells) | AWAY });
    }
    if (supposes) {
      const owner: Owner = { source: { kind: 'supposition', need: Number(!this.#isMine) }, set: 2n };
      const limit = this.#isMine ? 'at-most' : 'at-least';
      this.#keep({ owner, given: [], limit, set: owner.set, mines: owner.source.need, cost: 0 });
    }
  }

  run(): Bound[] | undefined {
    for (let before = -1; !this.#best && this.#work > 0 && before < this.#facts.size; ) {
      before = this.#facts.size;
      const facts = [...this.#facts.values()];
      for (const owner of this.#owners) {
        for (const limit of ['at-most', 'at-least'] as const) {
          const usable = facts.filter(
            (fact) => fact.limit !== limit && fact.owner !== owner && fact.set & owner.set,
          );
          this.#combine(owner, limit, usable, [], owner.set, owner.source.need);
        }
      }
    }
    const bounds = new Map<string, Bound>();
    if (this.#best) this.#toBound(this.#best, bounds);
    return this.#best && [...bounds.values()];
  }

  /** Takes each choice of separate groups off the owner's cells, and bounds the rest. */
  #combine(
    owner: Owner,
    limit: Bound['limit'],
    usable: readonly Fact[],
    given: readonly Fact[],
    set: bigint,
    mines: number,
  ): void {
    const cost = given.reduce((sum, fact) => sum + fact.cost, 1);
    if (cost >= (this.#best?.cost ?? Infinity)) return;
    this.#consider({ owner, given, limit, set, mines, cost });
    if (owner.source.kind === 'clue' && given.length === MAX_GIVEN) return;
    for (let i = 0; i < usable.length && this.#work-- > 0; i++) {
      const part = this.#narrow(usable[i], set);
      if (part)
        this.#combine(
          owner,
          limit,
          usable.slice(i + 1),
          [...given, part],
          set & ~part.set,
          mines - part.mines,
        );
    }
  }

  /** What a fact says of those of its cells that are in this set, unless that is nothing. */
  #narrow(fact: Fact, within: bigint): Fact | undefined {
    const set = fact.set & within;
    if (set === 0n) return undefined;
    const mines = fact.limit === 'at-most' ? fact.mines : fact.mines - this.#size(fact.set & ~within);
    const part = { ...fact, set, mines };
    return this.#saysSomething(part) ? part : undefined;
  }

  #saysSomething({ limit, set, mines }: Fact): boolean {
    return limit === 'at-most' ? mines < this.#size(set) : mines > 0;
  }

  #consider(fact: Fact): void {
    const { owner, limit, set, mines } = fact;
    const slack = limit === 'at-most' ? mines : this.#size(set) - mines;
    const settlesTarget = slack === 0 && (set & 2n) !== 0n && (limit === 'at-least') === this.#isMine;
    if (this.#supposes ? slack < 0 : settlesTarget) this.#best = fact;
    // The total has too many parts to keep, so it passes on only cells that it settles.
    else if (this.#saysSomething(fact) && (owner.source.kind === 'clue' || (this.#supposes && slack === 0)))
      this.#keep(fact);
  }

  #keep(fact: Fact): void {
    const key = `${fact.limit} ${fact.mines} ${fact.set}`;
    if (fact.cost < (this.#facts.get(key)?.cost ?? Infinity)) this.#facts.set(key, fact);
  }

  #size(set: bigint): number {
    let size = set & AWAY ? this.#away.length : 0;
    for (let rest = set & ~AWAY; rest; rest &= rest - 1n) size++;
    return size;
  }

  /** Adds a fact to `bounds` after all that it is given, each once. */
  #toBound({ owner, given, limit, set, mines }: Fact, bounds: Map<string, Bound>): Bound {
    const key = `${limit} ${mines} ${set}`;
    const listed = bounds.get(key);
    if (listed) return listed;
    const near = this.#cells.filter((_, bit) => set & (2n << BigInt(bit))).sort((a, b) => a - b);
    const bound: Bound = {
      source: owner.source,
      given: given.map((fact) => this.#toBound(fact, bounds)),
      limit,
      cells: [...near.map((cell) => cellAt(this.#position, cell)), ...(set & AWAY ? this.#away : [])],
      mines,
      spare: this.#size(given.reduce((rest, fact) => rest & ~fact.set, owner.set & ~set)),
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
