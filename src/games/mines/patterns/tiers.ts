import { comparePairs } from '../deduce/pairs.ts';
import { TIERS, type Tier } from '../hint/types.ts';
import type { FieldPosition } from '../position.ts';
import { buildDiagram } from '../solver/decision-diagram.ts';
import { BIT_COUNT, Knowledge, lowestBit, MINE, UNKNOWN } from '../solver/knowledge.ts';
import { countChancesAt } from '../solver/mine-distribution.ts';
import { countPaths, countsFromStart, writeMineChances } from '../solver/path-counts.ts';
import { computeProbabilities } from '../solver/probabilities.ts';
import { findRegions, type Region } from '../solver/region.ts';

/*
 * Finds tiers without the proofs that `classify.ts` adds, which is far quicker. Cells are padded indices. Whatever
 * `knowledge` holds counts as given, so update it only with `read` or `reveal`, never `propagate`. It is left unchanged.
 */

/** About a second of work. Past it a proof can be missed, but none is made up. */
const WORK = 100_000_000;

/** The knowledge that `positionTier` and `cellTier` take. Keep it through a game with `read` or `reveal`. */
export function readKnowledge(position: FieldPosition): Knowledge {
  const knowledge = new Knowledge(position);
  knowledge.read(position.rows);
  return knowledge;
}

/** The lowest tier that proves some cell safe, with all the cells that it proves, in rising order. */
export function positionTier(
  knowledge: Knowledge,
  highest: Tier = 'mine-count',
): { tier: Tier; safe: number[] } | undefined {
  return findLowestTier(knowledge, highest, undefined);
}

/** The lowest tier that proves this covered cell safe. */
export function cellTier(
  knowledge: Knowledge,
  index: number,
  highest: Tier = 'mine-count',
): Tier | undefined {
  if (knowledge.state[index] !== UNKNOWN || hasFullClue(knowledge, index)) return undefined;
  if (hasSatisfiedClue(knowledge, index)) return 'one-number';
  return highest === 'one-number' ? undefined : findLowestTier(knowledge, highest, index)?.tier;
}

/** Most moves need one number, so this looks only at the cells nearby and allocates nothing. */
function hasSatisfiedClue(knowledge: Knowledge, index: number): boolean {
  const { offsets, need, unknownAround, cluesAround } = knowledge;
  for (let clues = cluesAround[index]; clues; clues &= clues - 1) {
    const clue = index + offsets[lowestBit(clues)];
    let missing = need[clue];
    for (let cells = unknownAround[clue]; cells && missing > 0; cells &= cells - 1)
      if (hasFullClue(knowledge, clue + offsets[lowestBit(cells)])) missing--;
    if (missing === 0) return true;
  }
  return false;
}

function hasFullClue({ offsets, need, unknownAround, cluesAround }: Knowledge, index: number): boolean {
  for (let clues = cluesAround[index]; clues; clues &= clues - 1) {
    const clue = index + offsets[lowestBit(clues)];
    if (need[clue] === BIT_COUNT[unknownAround[clue]]) return true;
  }
  return false;
}

/** Tries the tiers in order, until one proves `target` safe, or any cell if there is no target. */
function findLowestTier(
  knowledge: Knowledge,
  highest: Tier,
  target: number | undefined,
): { tier: Tier; safe: number[] } | undefined {
  const proved = new ProvedCells(knowledge);
  try {
    for (const tier of TIERS) {
      if (tier === 'one-number') proved.useOneNumber();
      else if (tier === 'two-numbers') proved.useTwoNumbers();
      else if (tier === 'numbers') proved.useNumbers(target);
      else proved.useMineCount();
      const { safe } = proved;
      if (target === undefined ? safe.size > 0 : safe.has(target))
        return { tier, safe: [...safe].sort((a, b) => a - b) };
      if (tier === highest || (target !== undefined && knowledge.state[target] === MINE)) break;
    }
    return undefined;
  } finally {
    proved.retractMines();
  }
}

/** What the tiers have proved so far. Later proofs build on the mines only, so safe cells stay unknown. */
class ProvedCells {
  readonly safe = new Set<number>();
  readonly #knowledge: Knowledge;
  readonly #clues: number[];
  readonly #mines: number[] = [];

  constructor(knowledge: Knowledge) {
    this.#knowledge = knowledge;
    this.#clues = knowledge.activeClues();
  }

  useOneNumber(): void {
    const { need, unknownAround } = this.#knowledge;
    for (const clue of this.#clues)
      if (need[clue] === BIT_COUNT[unknownAround[clue]]) this.#addMines(clue, unknownAround[clue]);
    this.#useSatisfiedClues();
  }

  useTwoNumbers(): void {
    const knowledge = this.#knowledge;
    const pending = this.#clues.filter((clue) => knowledge.isActive(clue));
    const onPair = (high: number, low: number, mines: number, safe: number) => {
      this.#addSafe(low, safe);
      for (const mine of knowledge.around(high, mines))
        pending.push(...knowledge.around(mine, knowledge.cluesAround[mine]));
      this.#addMines(high, mines);
    };
    for (let clue = pending.pop(); clue !== undefined; clue = pending.pop())
      comparePairs(knowledge, clue, onPair);
    this.#useSatisfiedClues();
  }

  useNumbers(target: number | undefined): void {
    const knowledge = this.#knowledge;
    const budget = { work: WORK };
    const chances = new Float64Array(knowledge.state.length);
    const matters = ({ boxes }: Region) =>
      target === undefined || boxes.some(({ indices }) => indices.includes(target));
    const regions = findRegions(knowledge, this.#clues).filter(
      (region) => region.clues.length > 2 && matters(region),
    );
    for (const region of regions.sort((a, b) => a.boxes.length - b.boxes.length)) {
      const diagram = buildDiagram(knowledge, region, budget);
      const paths = typeof diagram === 'string' ? undefined : countPaths(diagram, budget);
      if (!paths) continue;
      const counts = countsFromStart(paths, 0);
      writeMineChances(counts, countChancesAt(counts, 0), chances);
      for (const { indices } of region.boxes)
        if (chances[indices[0]] === 0) for (const index of indices) this.safe.add(index);
    }
  }

  useMineCount(): void {
    const found = computeProbabilities(this.#knowledge, WORK);
    if (!('chances' in found)) return;
    for (const index of this.#knowledge.unknownIndices())
      if (found.chances[index] === 0) this.safe.add(index);
  }

  retractMines(): void {
    for (const index of this.#mines) this.#knowledge.retract(index);
  }

  #useSatisfiedClues(): void {
    const { need, unknownAround } = this.#knowledge;
    for (const clue of this.#clues) if (need[clue] === 0) this.#addSafe(clue, unknownAround[clue]);
  }

  #addSafe(clue: number, mask: number): void {
    const { offsets } = this.#knowledge;
    for (let rest = mask; rest; rest &= rest - 1) this.safe.add(clue + offsets[lowestBit(rest)]);
  }

  #addMines(clue: number, mask: number): void {
    const knowledge = this.#knowledge;
    for (let rest = mask; rest; rest &= rest - 1) {
      const index = clue + knowledge.offsets[lowestBit(rest)];
      knowledge.assume(index, MINE);
      this.#mines.push(index);
    }
  }
}
