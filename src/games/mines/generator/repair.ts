import type { Random } from '../../../core/random.ts';
import { BIT_COUNT, CLUE, MINE, UNKNOWN } from '../solver/knowledge.ts';
import type { Clearing } from './clearing.ts';

/** How many stuck numbers are drawn, to mend the one that needs the fewest mines moved. */
const DRAWS = 3;

/**
 * One pass over a board, moving mines wherever certainty runs out. A move changes numbers that earlier steps relied
 * on, so only a pass that moves nothing proves the board.
 */
export class Repair {
  readonly #clearing: Clearing;
  readonly #random: Random;
  /** The spots that must stay free of mines. */
  readonly #clear: readonly number[];
  /** Every unknown spot, and some that have been settled since. */
  #unknown: number[] = [];
  /** Mines pushed away from the numbers, less mines drawn toward them. Keeping it near 0 keeps the density even. */
  #pushed = 0;

  constructor(clearing: Clearing, clear: readonly number[], random: Random) {
    this.#clearing = clearing;
    this.#random = random;
    this.#clear = clear.map((cell) => clearing.knowledge.spotOf(cell));
  }

  /** Returns whether the board needed no change. */
  run(): boolean {
    const clearing = this.#clearing;
    if (clearing.advance()) return true;
    this.#unknown = this.#spotsWhere((spot) => clearing.knowledge.state[spot] === UNKNOWN);
    while (clearing.frontier.length > 0 ? this.#mendNumber() : this.#breakWalls()) {
      if (clearing.advance()) break;
    }
    return false;
  }

  /** Empties or fills the unknown cells of one stuck number. Returns whether the pass can go on. */
  #mendNumber(): boolean {
    const clearing = this.#clearing;
    const { knowledge, mine } = clearing;
    const { clue, moved } = this.#cheapestMend();
    const cells = knowledge.around(clue, knowledge.unknownAround[clue]);
    let intact = true;
    for (const spot of cells.filter((cell) => mine[cell] === moved)) {
      const suits = (other: number) => mine[other] !== moved && !cells.includes(other);
      const partner = this.#drawUnknown(suits) ?? this.#drawKnown(suits);
      if (partner === undefined) return false;
      intact &&= knowledge.state[partner] === UNKNOWN;
      clearing.toggle(spot);
      clearing.toggle(partner);
      this.#pushed += moved ? 1 : -1;
    }
    return intact;
  }

  /** `moved` is 1 to move the number's mines away, and 0 to move its safe cells away. */
  #cheapestMend(): { clue: number; moved: number } {
    const { knowledge, frontier } = this.#clearing;
    const lean = Math.sign(this.#pushed) * 0.75;
    let best = { clue: 0, moved: 0, cost: Infinity };
    for (let draw = 0; draw < DRAWS; draw++) {
      const clue = this.#random.pick(frontier);
      const mines = knowledge.need[clue];
      const toEmpty = mines + lean;
      const toFill = BIT_COUNT[knowledge.unknownAround[clue]] - mines - lean;
      const cost = Math.min(toEmpty, toFill);
      if (cost < best.cost) best = { clue, moved: Number(toEmpty <= toFill), cost };
    }
    return best;
  }

  /** No number touches the safe cells that are left. Moves some of the mines that wall them in onto them. */
  #breakWalls(): false {
    const clearing = this.#clearing;
    const { knowledge, mine } = clearing;
    const walls = this.#spotsWhere(
      (spot) => knowledge.state[spot] === MINE && knowledge.unknownAround[spot] !== 0,
    );
    for (let left = Math.ceil(walls.length / 4); left > 0; left--) {
      const wall = this.#random.pick(walls);
      const partner = this.#drawUnknown((spot) => mine[spot] === 0);
      if (partner === undefined) break;
      if (mine[wall] === 0) continue;
      clearing.toggle(wall);
      clearing.toggle(partner);
    }
    return false;
  }

  #drawUnknown(suits: (spot: number) => boolean): number | undefined {
    const { state } = this.#clearing.knowledge;
    if (this.#unknown.length > 2 * this.#clearing.knowledge.unknown)
      this.#unknown = this.#unknown.filter((spot) => state[spot] === UNKNOWN);
    return this.#draw(this.#unknown, (spot) => state[spot] === UNKNOWN && suits(spot));
  }

  #drawKnown(suits: (spot: number) => boolean): number | undefined {
    const { state } = this.#clearing.knowledge;
    const known = this.#spotsWhere((spot) => state[spot] === CLUE || state[spot] === MINE);
    return this.#draw(known, suits);
  }

  #draw(spots: readonly number[], suits: (spot: number) => boolean): number | undefined {
    const allowed = (spot: number) => suits(spot) && !this.#clear.includes(spot);
    // Drawing blindly is as fair as listing all that suit, and nearly always quicker.
    for (let tries = 0; tries < 30 + spots.length / 50; tries++) {
      const spot = this.#random.pick(spots);
      if (allowed(spot)) return spot;
    }
    const suitable = spots.filter(allowed);
    return suitable.length > 0 ? this.#random.pick(suitable) : undefined;
  }

  #spotsWhere(test: (spot: number) => boolean): number[] {
    const spots: number[] = [];
    for (let spot = 0; spot < this.#clearing.mine.length; spot++) if (test(spot)) spots.push(spot);
    return spots;
  }
}
