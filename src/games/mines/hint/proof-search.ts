import { LayoutSearch, type SearchResult } from '../deduce/layout-search.ts';
import type { IndexedDeduction, ProofLog } from './proof-log.ts';

/** A cell that the solver has proved to be a mine or safe. */
export interface Target {
  readonly index: number;
  readonly mine: boolean;
}

/** Proofs from one or two clues have been tried before this search begins. */
const MIN_PROOF_SIZE = 3;

/**
 * Finds the fewest clues that force a cell: a smallest unsatisfiable subset, by the implicit hitting set algorithm.
 *
 * Assume the opposite of the cell's value. Any layout then violates some clues, and every proof must include one of
 * them. So take a smallest hitting set of the violated sets seen so far: either it is a proof, or a layout that
 * satisfies it gives another violated set.
 */
export class ProofSearch {
  readonly #log: ProofLog;
  readonly #search: LayoutSearch;

  constructor(log: ProofLog, work: number) {
    this.#log = log;
    this.#search = new LayoutSearch(log.knowledge, new Uint8Array(log.numbers.length));
    this.#search.work = work;
  }

  /**
   * The deduction with the fewest clues that leads toward a safe cell, if clues alone force one. It may prove a mine
   * instead. If the budget runs out, it is still correct but may use more clues than it needs.
   */
  nextDeduction(targets: readonly Target[]): IndexedDeduction | undefined {
    let best: { target: Target; clues: number[] } | undefined;
    // Only mines that are linked to a provable safe cell can lead to one.
    const useful = new Set<number>();
    for (const target of targets.toSorted((a, b) => Number(a.mine) - Number(b.mine))) {
      if (this.#search.work < 0 || best?.clues.length === MIN_PROOF_SIZE) break;
      if (target.mine && !useful.has(this.#log.cluesAround(target.index)[0])) continue;
      const linked = this.#linkedClues(target.index);
      const nearest = this.#nearestProof(target, linked);
      if (!nearest) continue;
      if (!target.mine) for (const clue of linked) useful.add(clue);
      const limit = best?.clues.length ?? Infinity;
      const clues = this.#smallestProof(target, linked, limit) ?? nearest;
      if (clues.length < limit) best = { target, clues };
    }
    return best && this.#toDeduction(best.target, best.clues);
  }

  /** The deduction with the fewest clues that forces this cell, if clues alone do. */
  prove(target: Target): IndexedDeduction | undefined {
    const linked = this.#linkedClues(target.index);
    const nearest = this.#nearestProof(target, linked);
    return (
      nearest && this.#toDeduction(target, this.#smallestProof(target, linked, nearest.length) ?? nearest)
    );
  }

  #toDeduction({ index, mine }: Target, proof: readonly number[]): IndexedDeduction {
    const clues = proof.toSorted((a, b) => a - b);
    const known = this.#log.minesAround(clues);
    return { rule: 'numbers', clues, known, safe: mine ? [] : [index], mines: mine ? [index] : [] };
  }

  /** The clues connected to a cell through unknown cells, in breadth-first order. */
  #linkedClues(index: number): number[] {
    const log = this.#log;
    const clues = new Set(log.cluesAround(index));
    for (const clue of clues) {
      for (const cell of log.unknownAround(clue)) {
        for (const other of log.cluesAround(cell)) clues.add(other);
      }
    }
    this.#search.work -= 20 * clues.size;
    return [...clues];
  }

  /** Adds clues, nearest first, until they contradict the assumption. Then drops each one that is not needed. */
  #nearestProof(target: Target, linked: readonly number[]): number[] | undefined {
    const { result, met } = this.#assumeOpposite(target, linked, linked);
    if (result !== 'impossible') return undefined;
    let proof = linked.slice(0, met + 1);
    for (const clue of proof.toReversed()) {
      if (this.#search.work < 0) break;
      const fewer = proof.filter((other) => other !== clue);
      if (this.#assumeOpposite(target, linked, fewer).result === 'impossible') proof = fewer;
    }
    return proof;
  }

  #smallestProof(target: Target, linked: readonly number[], limit: number): number[] | undefined {
    const search = this.#search;
    const violatedSets: number[][] = [];
    for (let size = 1; size < limit && search.work >= 0; ) {
      const clues = this.#findHittingSet(violatedSets, size);
      if (!clues) {
        size++;
        continue;
      }
      if (this.#assumeOpposite(target, linked, clues).result === 'impossible') return clues;
      violatedSets.push(linked.filter((clue) => search.ignored[clue] && search.enforce(clue) !== 'fits'));
    }
    return undefined;
  }

  /** A hitting set: at most `size` clues that include one from each list. */
  #findHittingSet(lists: readonly (readonly number[])[], size: number): number[] | undefined {
    if (lists.length === 0) return [];
    this.#search.work -= 4 * lists.length;
    if (size === 0 || this.#search.work < 0) return undefined;
    const shortest = lists.reduce((best, list) => (list.length < best.length ? list : best));
    for (const clue of shortest) {
      const rest = this.#findHittingSet(
        lists.filter((list) => !list.includes(clue)),
        size - 1,
      );
      if (rest) return [clue, ...rest];
    }
    return undefined;
  }

  /** Assumes the opposite of the target, and enforces `clues` one by one until one cannot be satisfied. */
  #assumeOpposite(
    target: Target,
    linked: readonly number[],
    clues: readonly number[],
  ): { result: SearchResult; met: number } {
    const search = this.#search;
    const { mine, surplus, ignored, fixed } = search;
    const log = this.#log;
    for (const clue of linked) {
      for (const index of log.unknownAround(clue)) mine[index] = fixed[index] = 0;
      surplus[clue] = -log.knowledge.need[clue];
      ignored[clue] = 1;
    }
    search.work -= 4 * linked.length;
    if (!target.mine) search.tryFlip(target.index);
    fixed[target.index] = 1;
    for (let met = 0; met < clues.length; met++) {
      const result = search.enforce(clues[met]);
      if (result !== 'fits') return { result, met };
    }
    return { result: 'fits', met: clues.length };
  }
}
