import { Arrangement, type Verdict } from '../deduce/arrangement.ts';
import type { Notebook, Step } from './notebook.ts';

/** A cell that the solver has proved, and which way. */
export interface Target {
  readonly spot: number;
  readonly mine: boolean;
}

/** Two numbers have been tried before this search begins. */
const FEWEST = 3;

/**
 * Finds the fewest numbers that force a cell, by supposing the opposite. Any arrangement that supposes so leaves
 * some numbers unmet, and a proof must hold one of them. So the search takes the fewest numbers that hold one from
 * every such list; either these are a proof, or an arrangement that meets them gives another list.
 */
export class ProofSearch {
  readonly #notebook: Notebook;
  readonly #arrangement: Arrangement;

  constructor(notebook: Notebook, work: number) {
    this.#notebook = notebook;
    this.#arrangement = new Arrangement(notebook.knowledge, new Uint8Array(notebook.numbers.length));
    this.#arrangement.work = work;
  }

  /**
   * The step with the fewest numbers toward a safe cell, if numbers alone force one. It may prove a mine on the
   * way. If the work runs out, the step is still right but may name more numbers than it needs.
   */
  nextStep(targets: readonly Target[]): Step | undefined {
    let best: { target: Target; clues: number[] } | undefined;
    // Only mines that are linked to a provable safe cell can lead to one.
    const useful = new Set<number>();
    for (const target of targets.toSorted((a, b) => Number(a.mine) - Number(b.mine))) {
      if (this.#arrangement.work < 0 || best?.clues.length === FEWEST) break;
      if (target.mine && !useful.has(this.#notebook.cluesAround(target.spot)[0])) continue;
      const linked = this.#linkedClues(target.spot);
      const nearest = this.#nearestProof(target, linked);
      if (!nearest) continue;
      if (!target.mine) for (const clue of linked) useful.add(clue);
      const limit = best?.clues.length ?? Infinity;
      const clues = this.#smallestProof(target, linked, limit) ?? nearest;
      if (clues.length < limit) best = { target, clues };
    }
    return best && this.#step(best.target, best.clues);
  }

  /** The step with the fewest numbers that forces this one cell, if numbers alone do. */
  stepTo(target: Target): Step | undefined {
    const linked = this.#linkedClues(target.spot);
    const nearest = this.#nearestProof(target, linked);
    return nearest && this.#step(target, this.#smallestProof(target, linked, nearest.length) ?? nearest);
  }

  #step({ spot, mine }: Target, proof: readonly number[]): Step {
    const clues = proof.toSorted((a, b) => a - b);
    const known = this.#notebook.minesAround(clues);
    return { rule: 'numbers', clues, known, safe: mine ? [] : [spot], mines: mine ? [spot] : [] };
  }

  /** The clues that a cell is tied to through unknown cells, nearest first. */
  #linkedClues(spot: number): number[] {
    const notebook = this.#notebook;
    const clues = new Set(notebook.cluesAround(spot));
    for (const clue of clues) {
      for (const cell of notebook.unknownAround(clue)) {
        for (const other of notebook.cluesAround(cell)) clues.add(other);
      }
    }
    this.#arrangement.work -= 20 * clues.size;
    return [...clues];
  }

  /** Adds clues outward until they clash, then drops each that the clash can do without. */
  #nearestProof(target: Target, linked: readonly number[]): number[] | undefined {
    const { verdict, met } = this.#suppose(target, linked, linked);
    if (verdict !== 'impossible') return undefined;
    let proof = linked.slice(0, met + 1);
    for (const clue of proof.toReversed()) {
      if (this.#arrangement.work < 0) break;
      const fewer = proof.filter((other) => other !== clue);
      if (this.#suppose(target, linked, fewer).verdict === 'impossible') proof = fewer;
    }
    return proof;
  }

  #smallestProof(target: Target, linked: readonly number[], limit: number): number[] | undefined {
    const arrangement = this.#arrangement;
    const unmetLists: number[][] = [];
    for (let size = 1; size < limit && arrangement.work >= 0; ) {
      const clues = this.#oneOfEach(unmetLists, size);
      if (!clues) {
        size++;
        continue;
      }
      if (this.#suppose(target, linked, clues).verdict === 'impossible') return clues;
      unmetLists.push(
        linked.filter((clue) => arrangement.ignored[clue] && arrangement.heed(clue) !== 'fits'),
      );
    }
    return undefined;
  }

  /** At most `size` clues, among them one from each list. */
  #oneOfEach(lists: readonly (readonly number[])[], size: number): number[] | undefined {
    if (lists.length === 0) return [];
    this.#arrangement.work -= 4 * lists.length;
    if (size === 0 || this.#arrangement.work < 0) return undefined;
    const shortest = lists.reduce((best, list) => (list.length < best.length ? list : best));
    for (const clue of shortest) {
      const rest = this.#oneOfEach(
        lists.filter((list) => !list.includes(clue)),
        size - 1,
      );
      if (rest) return [clue, ...rest];
    }
    return undefined;
  }

  /** Supposes the opposite of the target, and meets `clues` one by one until that fails. */
  #suppose(
    target: Target,
    linked: readonly number[],
    clues: readonly number[],
  ): { verdict: Verdict; met: number } {
    const arrangement = this.#arrangement;
    const { mine, surplus, ignored, held } = arrangement;
    const notebook = this.#notebook;
    for (const clue of linked) {
      for (const spot of notebook.unknownAround(clue)) mine[spot] = held[spot] = 0;
      surplus[clue] = -notebook.knowledge.need[clue];
      ignored[clue] = 1;
    }
    arrangement.work -= 4 * linked.length;
    if (!target.mine) arrangement.change(target.spot);
    held[target.spot] = 1;
    for (let met = 0; met < clues.length; met++) {
      const verdict = arrangement.heed(clues[met]);
      if (verdict !== 'fits') return { verdict, met };
    }
    return { verdict: 'fits', met: clues.length };
  }
}
