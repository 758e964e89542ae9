import { contains, type Point, pointAt, squaredDistance } from '../../../core/grid.ts';
import { isCovered } from '../../mines/position.ts';
import { cellsInRange, DIRECTIONS, type Fighter, inRange, stepFrom } from '../../robot/rules.ts';
import { inBlast, type MinefieldPosition } from '../rules.ts';
import { pointOfSpot, spotOf } from './swarm.ts';

/** A cell less likely than this to hold a mine is not worth a shot. */
const LEAST_CHANCE = 0.2;
/** The charges that a line of play has spent are the bits of one integer. */
const MAX_CHARGES = 30;
/** From this far in, the edge hides no cell that the robot could shoot, nor a number that tells of one. */
const INLAND = 4;

/** A mine, proved or likely, that a plan may shoot. */
export interface Charge {
  readonly at: Point;
  readonly spot: number;
  readonly bit: number;
  readonly chance: number;
  /** Its own bit, and those of the charges that may be the same mine. A plan counts on only one of them. */
  readonly rivals: number;
}

type Likely = Pick<Charge, 'at' | 'chance'>;

/** Near enough to touch one number, and unlikely enough to exclude each other, as the halves of a 50/50 do. */
function areRivals(a: Likely, b: Likely): boolean {
  return squaredDistance(a.at, b.at) <= 8 && a.chance + b.chance < 1.001;
}

/** What the robot has from one cell. */
export interface Stand {
  /** The charges in range. */
  readonly charges: readonly Charge[];
  /** Those of them whose blast would spare the robot. */
  readonly harmless: readonly Charge[];
  /** Where it can step, each with the bit of the charge that must first become a crater, or 0. */
  readonly ways: readonly { readonly spot: number; readonly needs: number }[];
  /** The covered cells in range that are proved safe. */
  readonly safe: readonly Point[];
  /** How far it is from the edges: 0 in a corner, up to twice `INLAND`. */
  readonly inland: number;
}

/** What the numbers say of the field, arranged for the search. */
export class Ground {
  readonly position: MinefieldPosition;
  readonly #probability: ArrayLike<number>;
  readonly #charges: Charge[];
  readonly #stands: (Stand | undefined)[];

  constructor(position: MinefieldPosition, probability: ArrayLike<number>) {
    this.position = position;
    this.#probability = probability;
    this.#stands = new Array(position.height << 6).fill(undefined);
    const remoteness = (at: Point, chance: number) => squaredDistance(at, position.robot) / chance;
    const likely = Array.from(probability, (chance, cell) => ({ at: pointAt(position, cell), chance }))
      .filter(({ chance }) => chance >= LEAST_CHANCE)
      .sort((a, b) => remoteness(a.at, a.chance) - remoteness(b.at, b.chance))
      .slice(0, MAX_CHARGES);
    this.#charges = likely.map((one, index) => {
      const bit = 1 << index;
      const rivals = likely.reduce((bits, other, i) => (areRivals(one, other) ? bits | (1 << i) : bits), bit);
      return { ...one, spot: spotOf(one.at), bit, rivals };
    });
  }

  chanceAt({ x, y }: Point): number {
    return this.#probability[y * this.position.width + x];
  }

  /** The same knowledge later on, when the `uncovered` cells hold a mine no longer. Their numbers stay unknown. */
  after(robot: Fighter, roaches: readonly Fighter[], uncovered: readonly Point[]): Ground {
    const probability = Float64Array.from(this.#probability);
    for (const { x, y } of uncovered) probability[y * this.position.width + x] = 0;
    return new Ground({ ...this.position, robot, roaches }, probability);
  }

  standAt(spot: number): Stand {
    this.#stands[spot] ??= this.#survey(pointOfSpot(spot));
    return this.#stands[spot];
  }

  #survey(from: Point): Stand {
    const { position } = this;
    const charges = this.#charges.filter(({ at }) => inRange(from, at));
    const ways = DIRECTIONS.map((direction) => stepFrom(from, direction))
      .filter(({ x, y }) => contains(position, x, y))
      .flatMap((to) => {
        const spot = spotOf(to);
        const needs = this.chanceAt(to) === 0 ? 0 : charges.find((charge) => charge.spot === spot)?.bit;
        return needs === undefined ? [] : [{ spot, needs }];
      });
    const depth = (at: number, side: number) => Math.min(at, side - 1 - at, INLAND);
    return {
      charges,
      harmless: charges.filter(({ at }) => !inBlast(at, from)),
      ways,
      safe: cellsInRange(position, from).filter(
        (cell) => isCovered(position, cell) && this.chanceAt(cell) === 0,
      ),
      inland: depth(from.x, position.width) + depth(from.y, position.height),
    };
  }
}
