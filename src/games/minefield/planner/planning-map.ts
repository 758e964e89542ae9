import { contains, type Point, pointAt, squaredDistance } from '../../../core/grid.ts';
import { isCovered } from '../../mines/position.ts';
import { cellsInRange, DIRECTIONS, inRange, stepFrom } from '../../robot/rules.ts';
import { packCell, unpackCell } from '../packed.ts';
import { inBlast, type MinefieldPosition } from '../rules.ts';

/** A cell less likely than this to hold a mine is not worth a shot. */
const MIN_CHANCE = 0.2;
/** The targets that a plan has shot are stored as the bits of one integer. */
const MAX_TARGETS = 30;
/** This far from an edge, every cell in range and every number next to one lies on the map. */
const EDGE_MARGIN = 4;

/** A mine, proved or likely, that a plan may shoot. */
export interface MineTarget {
  readonly at: Point;
  readonly cell: number;
  readonly bit: number;
  readonly chance: number;
  /** Its own bit, and those of the targets that may be the same mine. A plan may rely on only one of them. */
  readonly conflicts: number;
}

type Likely = Pick<MineTarget, 'at' | 'chance'>;

/** Whether two cells may be halves of a 50/50: close enough to share a clue, with chances that sum to at most 1. */
function mayBeSameMine(a: Likely, b: Likely): boolean {
  return squaredDistance(a.at, b.at) <= 8 && a.chance + b.chance < 1.001;
}

/** What the robot can do from one cell. */
export interface CellOptions {
  /** The mine targets in range. */
  readonly targets: readonly MineTarget[];
  /** Those of them whose blast would spare the robot. */
  readonly harmless: readonly MineTarget[];
  /** Where it can move. `needs` is the bit of the target that must first become a crater, or 0. */
  readonly moves: readonly { readonly cell: number; readonly needs: number }[];
  /** The covered cells in range that are proved safe. */
  readonly safe: readonly Point[];
  /** Its distance from the edges, summed over both axes: 0 in a corner, up to twice `EDGE_MARGIN`. */
  readonly edgeDistance: number;
}

/** A position with its mine chances, and each cell's options cached for the search. */
export class PlanningMap {
  readonly position: MinefieldPosition;
  readonly #probability: ArrayLike<number>;
  readonly #targets: MineTarget[];
  readonly #options: (CellOptions | undefined)[];

  constructor(position: MinefieldPosition, probability: ArrayLike<number>) {
    this.position = position;
    this.#probability = probability;
    this.#options = new Array(position.height << 6).fill(undefined);
    const remoteness = (at: Point, chance: number) => squaredDistance(at, position.robot) / chance;
    const likely = Array.from(probability, (chance, cell) => ({ at: pointAt(position, cell), chance }))
      .filter(({ chance }) => chance >= MIN_CHANCE)
      .sort((a, b) => remoteness(a.at, a.chance) - remoteness(b.at, b.chance))
      .slice(0, MAX_TARGETS);
    this.#targets = likely.map((one, index) => {
      const bit = 1 << index;
      const conflicts = likely.reduce(
        (bits, other, i) => (mayBeSameMine(one, other) ? bits | (1 << i) : bits),
        bit,
      );
      return { ...one, cell: packCell(one.at), bit, conflicts };
    });
  }

  chanceAt({ x, y }: Point): number {
    return this.#probability[y * this.position.width + x];
  }

  optionsAt(cell: number): CellOptions {
    this.#options[cell] ??= this.#findOptions(unpackCell(cell));
    return this.#options[cell];
  }

  #findOptions(from: Point): CellOptions {
    const { position } = this;
    const targets = this.#targets.filter(({ at }) => inRange(from, at));
    const moves = DIRECTIONS.map((direction) => stepFrom(from, direction))
      .filter(({ x, y }) => contains(position, x, y))
      .flatMap((to) => {
        const cell = packCell(to);
        const needs = this.chanceAt(to) === 0 ? 0 : targets.find((target) => target.cell === cell)?.bit;
        return needs === undefined ? [] : [{ cell, needs }];
      });
    const depth = (at: number, side: number) => Math.min(at, side - 1 - at, EDGE_MARGIN);
    return {
      targets,
      harmless: targets.filter(({ at }) => !inBlast(at, from)),
      moves,
      safe: cellsInRange(position, from).filter(
        (cell) => isCovered(position, cell) && this.chanceAt(cell) === 0,
      ),
      edgeDistance: depth(from.x, position.width) + depth(from.y, position.height),
    };
  }
}
