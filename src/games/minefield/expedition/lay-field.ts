// Stored games replay from these draws: their order is frozen.
import { neighbours, type Point, pointAt, squaredDistance } from '../../../core/grid.ts';
import { Random } from '../../../core/random.ts';
import { Field } from '../../mines/field.ts';
import { clearedBy, type Layout, layMines } from '../../mines/layout.ts';
import { COVERED } from '../../mines/position.ts';
import { cellsInRange } from '../../robot/rules.ts';
import type { Roach } from '../rules.ts';
import { Deducer, MINE, SAFE } from './deduce.ts';
import { type FieldPlan, fieldPlan } from './fields.ts';
import { type Difficulty, KIND_STATS, type Nest, QUEEN_PERIOD } from './rules.ts';

/** The first opening leaves most of the field to dig through. */
const MOST_OPEN = 24;
/** Squared distances: of a nest from the robot and from the next nest, and of the first cockroaches from the robot. */
const NEST_DEPTH = 58;
const NEST_SPACING = 20;
const ARRIVAL = { nearest: 20, farthest: 50 } as const;
/** Certainty reaches at least this many mines, which leaves some to spare for the cockroaches and the queen. */
const LEAST_MINES = 8;

export interface LaidField {
  readonly field: Field;
  readonly mines: number;
  readonly start: Point;
  readonly nests: Nest[];
  readonly roaches: Roach[];
}

/** Draws fields until one is fair. It depends on the seed, the difficulty and its number alone. */
export function layField(seed: string, difficulty: Difficulty, wave: number): LaidField {
  const random = new Random(seed, 'expedition', difficulty, wave);
  const plan = fieldPlan(difficulty, wave);
  const { width, height, mines, period } = plan;
  const corner = wave === 1 ? 0 : random.pick([0, width - 1, width * (height - 1), width * height - 1]);
  const start = pointAt(plan, corner);
  const certainPlay = new CertainPlay(plan, corner);
  for (;;) {
    const layout = layMines(width * height, mines, clearedBy(plan, 'opening', corner), random);
    const field = openField(plan, layout, [corner]);
    if (field.opened > MOST_OPEN) continue;
    const cells = drawNests(plan, field, start, certainPlay.reachMines(layout, []), random);
    if (!cells) continue;
    // A nest blocks its cell, so the way is checked again with the nests in place.
    const reached = certainPlay.reachMines(layout, cells);
    if (reached.length < LEAST_MINES || !cells.every((cell) => touches(plan, cell, reached))) continue;

    field.open(cells);
    const nests = cells.map((cell, index): Nest => {
      const countdown = Math.ceil((period * (index + 1)) / cells.length);
      return { ...pointAt(plan, cell), kind: plan.nests[index], countdown, period };
    });
    return { field, mines, start, nests, roaches: drawRoaches(plan, field, start, random) };
  }
}

function openField(plan: FieldPlan, layout: Layout, cells: readonly number[]): Field {
  const field = new Field(plan);
  field.lay(layout);
  field.open(cells);
  return field;
}

function touches(plan: FieldPlan, cell: number, mines: readonly number[]): boolean {
  return neighbours(plan, cell).some((other) => mines.includes(other));
}

function drawNests(plan: FieldPlan, field: Field, start: Point, mines: readonly number[], random: Random) {
  if (mines.length < LEAST_MINES) return undefined;
  let places = [...field.shown.keys()].filter(
    (cell) =>
      squaredDistance(pointAt(plan, cell), start) >= NEST_DEPTH &&
      !field.hasMine(cell) &&
      touches(plan, cell, mines) &&
      neighbours(plan, cell).every((other) => field.shown[other] === COVERED),
  );
  const cells: number[] = [];
  while (cells.length < plan.nests.length) {
    if (places.length === 0) return undefined;
    const nest = random.pick(places);
    cells.push(nest);
    places = places.filter(
      (cell) => squaredDistance(pointAt(plan, cell), pointAt(plan, nest)) >= NEST_SPACING,
    );
  }
  return cells;
}

/** They start near enough to matter at once. The queen starts deep in the field. */
function drawRoaches(plan: FieldPlan, field: Field, start: Point, random: Random): Roach[] {
  let free = [...field.shown.keys()]
    .filter((cell) => field.shown[cell] === COVERED)
    .map((cell) => pointAt(plan, cell));
  return plan.roaches.map((kind) => {
    const at = random.pick(
      free.filter((place) => {
        const away = squaredDistance(place, start);
        return kind === 'queen'
          ? away >= 2 * NEST_DEPTH
          : away >= ARRIVAL.nearest && away <= ARRIVAL.farthest;
      }),
    );
    free = free.filter((place) => place !== at);
    return {
      ...at,
      health: KIND_STATS[kind].health,
      kind,
      ...(kind === 'queen' && { countdown: QUEEN_PERIOD }),
    };
  });
}

/** Plays a field by certainty alone, with no upgrade and no cockroach. */
class CertainPlay {
  readonly #plan: FieldPlan;
  readonly #start: number;
  readonly #deducer: Deducer;
  /** For each cell: those in range, each with its squared distance. */
  readonly #inRange: readonly (readonly { cell: number; away: number }[])[];

  constructor(plan: FieldPlan, start: number) {
    this.#plan = plan;
    this.#start = start;
    this.#deducer = new Deducer(plan, plan.reasoning);
    this.#inRange = Array.from(this.#deducer.known, (_, cell) => {
      const from = pointAt(plan, cell);
      return cellsInRange(plan, from).map((at) => ({
        cell: at.y * plan.width + at.x,
        away: squaredDistance(from, at),
      }));
    });
  }

  /** The mines that the robot can prove, and shoot from outside their blast. It may then walk over their craters. */
  reachMines(layout: Layout, nests: readonly number[]): number[] {
    const field = openField(this.#plan, layout, [this.#start, ...nests]);
    const { known } = this.#deducer;
    known.fill(0);
    const shot = new Set<number>();
    const walked = new Set([this.#start]);
    const progress = () => field.opened + shot.size + walked.size;
    for (let before = 0; before < progress(); ) {
      before = progress();
      this.#deducer.read(field.shown);
      for (const from of walked) {
        for (const { cell, away } of this.#inRange[from]) {
          if (known[cell] === SAFE && field.shown[cell] === COVERED) field.open([cell]);
          if (known[cell] === MINE && away > 2) shot.add(cell);
          if (away === 1 && (field.shown[cell] !== COVERED || shot.has(cell)) && !nests.includes(cell))
            walked.add(cell);
        }
      }
    }
    return [...shot];
  }
}
