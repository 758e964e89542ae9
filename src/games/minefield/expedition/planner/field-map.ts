import { neighbours, pointAt } from '../../../../core/grid.ts';
import { isCovered } from '../../../mines/position.ts';
import { CELL_MASK, packCell, packedSquaredDistance } from '../../packed.ts';
import type { MinefieldPosition } from '../../rules.ts';
import { type BattleRules, battleRules } from '../battle.ts';
import { NEST, pieceKind } from '../pieces.ts';
import { type Expedition, FIELDS } from '../rules.ts';

/** Estimates in turns, tuned by self-play. */
const TURNS = {
  /** Extra, to cross a cell that is not proved safe, and again times its chance of a mine. */
  unknownCell: 0.7,
  mine: 1,
  /** To find the mine beside a nest when nothing is known of it. */
  search: 4,
  /** To shoot from inside the blast. */
  ownBlast: 5,
  /** From one nest to the next, beyond the way between them. */
  nextNest: 4,
} as const;
const FAR = 60;
/** How many unproved cells a plan considers shooting from one place. */
const PROBES = 3;

/** What the robot can do from one cell. All cells are packed. */
export interface Reach {
  readonly sides: readonly number[];
  /** In range: the proved mines, the covered cells that are proved safe, and the open cells. */
  readonly mines: readonly number[];
  readonly safe: readonly number[];
  readonly open: readonly number[];
  /** In range: the unproved cells beside a number. */
  readonly unproved: readonly number[];
  /** The few unproved cells that are worth a shot to learn what they hold, or to clear the way. */
  probes?: readonly number[];
}

/** What is known of an expedition's ground, and how far each cell is from the goal. It is cached for the search. */
export class FieldMap {
  readonly position: MinefieldPosition;
  readonly expedition: Expedition;
  readonly rules: BattleRules;
  /** The chance of a mine in each packed cell. */
  readonly chance: Float64Array;
  readonly #cells: number[] = [];
  readonly #covered: Uint8Array;
  readonly #nests: number[];
  readonly #reaches: (Reach | undefined)[];
  /** For each nest, the turns from each cell until it is destroyed. */
  readonly #ways: (Float64Array | undefined)[] = [];
  /** For each set of nests as bits, the turns from each cell until all are. */
  readonly #tours: (Float64Array | undefined)[] = [];
  #firingPlaces: Float64Array | undefined;

  /** `probability` is row by row. */
  constructor(position: MinefieldPosition, expedition: Expedition, probability: ArrayLike<number>) {
    this.position = position;
    this.expedition = expedition;
    this.rules = battleRules(position, expedition.upgrades, position.wave === FIELDS);
    const size = position.height << 6;
    this.chance = new Float64Array(size);
    this.#covered = new Uint8Array(size);
    this.#reaches = new Array(size).fill(undefined);
    this.#nests = expedition.nests.map(packCell);
    for (let index = 0; index < probability.length; index++) {
      const at = pointAt(position, index);
      const cell = packCell(at);
      this.#cells.push(cell);
      this.chance[cell] = probability[index];
      this.#covered[cell] = Number(isCovered(position, at));
    }
  }

  reachFrom(cell: number): Reach {
    this.#reaches[cell] ??= this.#findReach(cell);
    return this.#reaches[cell];
  }

  probes(from: number): readonly number[] {
    const reach = this.reachFrom(from);
    if (!reach.probes) {
      const way = this.#tour((1 << this.#nests.length) - 1);
      const besideNest = (cell: number) => this.#nests.some((nest) => packedSquaredDistance(nest, cell) <= 2);
      const rank = (cell: number) =>
        way[cell] +
        packedSquaredDistance(cell, from) / 3 -
        (besideNest(cell) ? 3 + 10 * this.chance[cell] : 0);
      const ranked = reach.unproved
        .map((cell) => ({ cell, rank: rank(cell) }))
        .sort((a, b) => a.rank - b.rank);
      reach.probes = ranked.slice(0, PROBES).map(({ cell }) => cell);
    }
    return reach.probes;
  }

  /** About how many turns it takes to destroy the nests among `pieces`, or in the last field to be ready for the queen. */
  turnsLeft(robot: number, pieces: readonly number[]): number {
    let nests = 0;
    for (let index = 0; index < pieces.length && pieceKind(pieces[index]) === NEST; index++)
      nests |= 1 << this.#nests.indexOf(pieces[index] & CELL_MASK);
    return this.#tour(nests)[robot];
  }

  #tour(nests: number): Float64Array {
    if (this.rules.goal !== NEST) {
      this.#firingPlaces ??= this.#findFiringPlaces();
      return this.#firingPlaces;
    }
    const known = this.#tours[nests];
    if (known) return known;
    const tour = new Float64Array(this.chance.length).fill(nests === 0 ? 0 : Infinity);
    for (const [first, nest] of this.#nests.entries()) {
      if (!(nests & (1 << first))) continue;
      const others = nests - (1 << first);
      const after = others === 0 ? 0 : TURNS.nextNest + this.#tour(others)[nest];
      this.#ways[first] ??= this.#findWay(nest);
      const way = this.#ways[first];
      for (const cell of this.#cells) tour[cell] = Math.min(tour[cell], way[cell] + after);
    }
    this.#tours[nests] = tour;
    return tour;
  }

  #findWay(nest: number): Float64Array {
    const { chance, rules } = this;
    const turns = new Float64Array(chance.length).fill(FAR);
    for (const mine of this.#cells) {
      if (chance[mine] === 0 || packedSquaredDistance(mine, nest) > 2) continue;
      for (const cell of this.#cells) {
        const away = packedSquaredDistance(cell, mine);
        if (away > this.expedition.range ** 2 || cell === nest) continue;
        const ownBlast = away <= 2 && !rules.shield ? TURNS.ownBlast : 0;
        turns[cell] = Math.min(turns[cell], 1 + (1 - chance[mine]) * TURNS.search + ownBlast);
      }
    }
    return this.#spread(turns);
  }

  /** The queen comes to the robot, so the place to be is where mines are in range. */
  #findFiringPlaces(): Float64Array {
    const turns = new Float64Array(this.chance.length).fill(FAR);
    const likely = this.#cells.filter((cell) => this.chance[cell] > 0);
    for (const cell of this.#cells) {
      let mines = 0;
      for (const mine of likely) {
        const away = packedSquaredDistance(cell, mine);
        if (away > 2 && away <= this.expedition.range ** 2) mines += this.chance[mine] ** 2;
      }
      turns[cell] = 2 * Math.max(0, 4 - mines);
    }
    return this.#spread(turns);
  }

  /** Lowers each cell's turns to those of walking to a better cell (Bellman-Ford, sweeping both ways). */
  #spread(turns: Float64Array): Float64Array {
    const { chance } = this;
    const cells = [...this.#cells];
    for (let changed = true; changed; cells.reverse()) {
      changed = false;
      for (const to of cells) {
        if (this.#nests.includes(to)) continue;
        const through = turns[to] + 1 + (chance[to] > 0 ? TURNS.unknownCell + chance[to] * TURNS.mine : 0);
        for (let side = 0; side < 4; side++) {
          const from = this.#side(to, side);
          if (from < 0 || turns[from] <= through) continue;
          turns[from] = through;
          changed = true;
        }
      }
    }
    return turns;
  }

  /** One of a cell's four side neighbours, or −1 beyond the edge. */
  #side(cell: number, side: number): number {
    const { width, height } = this.position;
    if (side === 0) return cell >= 64 ? cell - 64 : -1;
    if (side === 1) return (cell & 63) > 0 ? cell - 1 : -1;
    if (side === 2) return (cell & 63) < width - 1 ? cell + 1 : -1;
    return cell >> 6 < height - 1 ? cell + 64 : -1;
  }

  #findReach(from: number): Reach {
    const { chance, position } = this;
    const [mines, safe, open, unproved]: number[][] = [[], [], [], []];
    const reach = this.expedition.range ** 2;
    const isOpen = (index: number) => !this.#covered[this.#cells[index]];
    for (let index = 0; index < this.#cells.length; index++) {
      const cell = this.#cells[index];
      if (packedSquaredDistance(cell, from) > reach) continue;
      if (!this.#covered[cell]) open.push(cell);
      else if (chance[cell] === 0) safe.push(cell);
      else if (chance[cell] === 1) mines.push(cell);
      else if (neighbours(position, index).some(isOpen)) unproved.push(cell);
    }
    const sides = [0, 1, 2, 3].map((side) => this.#side(from, side)).filter((cell) => cell >= 0);
    return { sides, mines, safe, open, unproved, probes: undefined };
  }
}
