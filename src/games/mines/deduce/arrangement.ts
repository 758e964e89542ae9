import { type Knowledge, lowestBit } from '../solver/knowledge.ts';

/** `unknown` means that the work ran out first. */
export type Verdict = 'fits' | 'impossible' | 'unknown';

/** Keeps the search within the call stack. */
const MAX_CHANGES = 1000;

/**
 * One way to put mines on the unknown cells, and a complete search for others near it. The search changes a cell,
 * then mends the clues that this upsets, so it costs what it disturbs however large the board is. It ignores the
 * total mine count.
 */
export class Arrangement {
  /** 1 for a mine, by spot. */
  readonly mine: Uint8Array;
  /** For a clue, how many more mines lie on its unknown cells than it needs. */
  readonly surplus: Int8Array;
  /** 1 for a clue that need not be met. */
  readonly ignored: Uint8Array;
  /** 1 for a cell that the search must leave as it is. */
  readonly held: Uint8Array;
  /** The cells that the last search changed, if it found a fit. */
  readonly changed: number[] = [];
  /** What searches may still spend, counted in clues looked at. */
  work = 0;
  readonly #knowledge: Knowledge;
  readonly #upset: number[] = [];

  /** Takes `mine` to meet every clue. If it does not, the caller sets `surplus`. */
  constructor(knowledge: Knowledge, mine: Uint8Array) {
    this.#knowledge = knowledge;
    this.mine = mine;
    this.surplus = new Int8Array(mine.length);
    this.ignored = new Uint8Array(mine.length);
    this.held = new Uint8Array(mine.length);
  }

  /** Looks for an arrangement in which this cell is the other way. Changes nothing unless it finds one. */
  change(spot: number): Verdict {
    this.changed.length = 0;
    const verdict = this.#tryChanging(spot);
    this.held[spot] = 0;
    return verdict;
  }

  /** Looks for an arrangement that meets an ignored clue too, and heeds the clue from then on if it finds one. */
  heed(clue: number): Verdict {
    this.changed.length = 0;
    this.ignored[clue] = 0;
    this.#upset.push(clue);
    const verdict = this.#mend();
    this.#upset.pop();
    this.ignored[clue] = Number(verdict !== 'fits');
    return verdict;
  }

  /** Takes back what the last search changed. */
  restore(): void {
    for (const spot of this.changed) this.#flip(spot);
  }

  /** Leaves the cell held. */
  #tryChanging(spot: number): Verdict {
    const { steps, cluesAround } = this.#knowledge;
    const upset = this.#upset;
    const before = upset.length;
    this.held[spot] = 1;
    this.#flip(spot);
    this.changed.push(spot);
    for (let mask = cluesAround[spot]; mask; mask &= mask - 1) upset.push(spot + steps[lowestBit(mask)]);
    const verdict = this.#mend();
    while (upset.length > before) upset.pop();
    if (verdict !== 'fits') {
      this.#flip(spot);
      this.changed.pop();
    }
    return verdict;
  }

  /** Takes the unmet clue with the least choice, and tries in turn each cell that would bring it nearer. */
  #mend(): Verdict {
    const { steps, unknownAround } = this.#knowledge;
    const { mine, surplus, ignored, held } = this;
    const upset = this.#upset;
    this.work -= upset.length;
    if (this.work < 0 || this.changed.length > MAX_CHANGES) return 'unknown';
    let tightest = 0;
    let choices = 0;
    let leastSlack = 9;
    for (let i = upset.length - 1; i >= 0; i--) {
      const clue = upset[i];
      if (surplus[clue] === 0 || ignored[clue]) continue;
      const helpful = surplus[clue] > 0 ? 1 : 0;
      let options = 0;
      let slack = -Math.abs(surplus[clue]);
      for (let mask = unknownAround[clue]; mask; mask &= mask - 1) {
        const spot = clue + steps[lowestBit(mask)];
        if (held[spot] || mine[spot] !== helpful) continue;
        options |= mask & -mask;
        slack++;
      }
      if (slack < 0) return 'impossible';
      if (slack >= leastSlack) continue;
      tightest = clue;
      choices = options;
      leastSlack = slack;
    }
    if (choices === 0) return 'fits';

    // A cell whose change led nowhere stays held while the others are tried.
    let verdict: Verdict = 'impossible';
    for (
      let mask = choices, left = leastSlack;
      left >= 0 && verdict === 'impossible';
      mask &= mask - 1, left--
    )
      verdict = this.#tryChanging(tightest + steps[lowestBit(mask)]);
    for (let mask = choices; mask; mask &= mask - 1) held[tightest + steps[lowestBit(mask)]] = 0;
    return verdict;
  }

  #flip(spot: number): void {
    const { steps, cluesAround } = this.#knowledge;
    this.mine[spot] ^= 1;
    const gain = this.mine[spot] ? 1 : -1;
    for (let mask = cluesAround[spot]; mask; mask &= mask - 1)
      this.surplus[spot + steps[lowestBit(mask)]] += gain;
  }
}
