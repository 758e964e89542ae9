import type { Point } from '../../../core/grid.ts';
import { DAMAGE, DIRECTIONS, inRange, ROACH_HEALTH, stepFrom } from '../rules.ts';
import type { StateSpace } from './state-space.ts';

/** Health is counted in hits. Every cost and every damage is one hit. */
export const toHits = (health: number): number => Math.ceil(health / DAMAGE);
const ROACH_HITS = toHits(ROACH_HEALTH);

/** The expected further kills at one health of the robot, indexed by state and then by the cockroach's hits. */
interface Layer {
  /** When the cockroach is about to act. */
  readonly roachToAct: Float32Array;
  /** When a new cockroach is about to appear, for each group of states. */
  readonly roachToAppear: Float64Array;
}

/**
 * Best play by backward induction. Each action of the robot costs it health, so a layer needs only the
 * one below it. Layers are made when first asked for.
 */
export class ValueTable {
  readonly space: StateSpace;
  /** For each state, where the robot's four moves lead. A refused move leads to a spare state that is worth 0. */
  readonly #moves: Int32Array;
  /** For each state, where the cockroach's four steps lead. A blocked step stays. */
  readonly #steps: Int32Array;
  readonly #inRange: Uint8Array;
  readonly #chance: Float64Array;
  readonly #layers: Layer[];
  /** The newest layer's values with the robot to act. Only the next layer needs them. */
  #robotToAct: Float32Array;

  constructor(space: StateSpace) {
    const { states } = space;
    this.space = space;
    this.#moves = new Int32Array(states * 4).fill(states);
    this.#steps = new Int32Array(states * 4).fill(states);
    this.#inRange = new Uint8Array(states);
    this.#chance = new Float64Array(states);
    for (let state = 0; state < states; state++) this.#link(state);
    this.#robotToAct = this.#newValues();
    this.#layers = [
      { roachToAct: this.#newValues(), roachToAppear: new Float64Array(states / space.groupSize) },
    ];
  }

  /** The expected further kills once the robot has acted and paid for it, with both left at these hits. */
  afterAction(robot: Point, roach: Point, robotHits: number, roachHits: number): number {
    while (this.#layers.length <= robotHits) this.#addLayer();
    const { roachToAct, roachToAppear } = this.#layers[robotHits];
    const state = this.space.encode(robot, roach);
    return roachHits === 0
      ? 1 + roachToAppear[Math.floor(state / this.space.groupSize)]
      : roachToAct[state * ROACH_HITS + roachHits - 1];
  }

  #link(state: number): void {
    const { space } = this;
    const [robot, roach] = space.decode(state);
    if (space.encode(robot, roach) < 0) return;
    this.#inRange[state] = Number(inRange(robot, roach));
    this.#chance[state] = space.spawnChance(state);
    for (let direction = 0; direction < 4; direction++) {
      const moved = space.encode(stepFrom(robot, DIRECTIONS[direction]), roach);
      const stepped = space.encode(robot, stepFrom(roach, DIRECTIONS[direction]));
      if (moved >= 0) this.#moves[state * 4 + direction] = moved;
      this.#steps[state * 4 + direction] = stepped >= 0 ? stepped : state;
    }
  }

  #newValues(): Float32Array {
    return new Float32Array((this.space.states + 1) * ROACH_HITS);
  }

  #addLayer(): void {
    const below = this.#layers[this.#layers.length - 1];
    const robotToAct = this.#newValues();
    const layer = { roachToAct: this.#newValues(), roachToAppear: below.roachToAppear.map(() => 0) };
    for (let group = 0; group < layer.roachToAppear.length; group++) {
      layer.roachToAppear[group] = this.#chooseActions(group, below, robotToAct);
      this.#averageRoachActions(group, below, robotToAct, layer.roachToAct);
    }
    this.#layers.push(layer);
    this.#robotToAct = robotToAct;
  }

  /** Fills in the best action's value for a group of states. Returns their mean over where a new cockroach appears. */
  #chooseActions(group: number, { roachToAct: next, roachToAppear }: Layer, values: Float32Array): number {
    const moves = this.#moves;
    const kill = 1 + roachToAppear[group];
    const end = (group + 1) * this.space.groupSize;
    let mean = 0;
    for (let state = group * this.space.groupSize; state < end; state++) {
      const here = state * ROACH_HITS;
      const a = moves[state * 4] * ROACH_HITS;
      const b = moves[state * 4 + 1] * ROACH_HITS;
      const c = moves[state * 4 + 2] * ROACH_HITS;
      const d = moves[state * 4 + 3] * ROACH_HITS;
      const canShoot = this.#inRange[state] === 1;
      for (let hits = 0; hits < ROACH_HITS; hits++) {
        const shot = canShoot ? (hits === 0 ? kill : next[here + hits - 1]) : 0;
        values[here + hits] = Math.max(shot, next[a + hits], next[b + hits], next[c + hits], next[d + hits]);
      }
      mean += this.#chance[state] * values[here + ROACH_HITS - 1];
    }
    return mean;
  }

  /** Half the time the cockroach shoots, which in range costs both a hit. Otherwise it takes one of four steps. */
  #averageRoachActions(group: number, below: Layer, next: Float32Array, values: Float32Array): void {
    const steps = this.#steps;
    const hurt = this.#robotToAct;
    const kill = 1 + below.roachToAppear[group];
    const end = (group + 1) * this.space.groupSize;
    for (let state = group * this.space.groupSize; state < end; state++) {
      const here = state * ROACH_HITS;
      const a = steps[state * 4] * ROACH_HITS;
      const b = steps[state * 4 + 1] * ROACH_HITS;
      const c = steps[state * 4 + 2] * ROACH_HITS;
      const d = steps[state * 4 + 3] * ROACH_HITS;
      const lands = this.#inRange[state] === 1;
      for (let hits = 0; hits < ROACH_HITS; hits++) {
        const shot = lands ? (hits === 0 ? kill : hurt[here + hits - 1]) : next[here + hits];
        values[here + hits] =
          shot / 2 + (next[a + hits] + next[b + hits] + next[c + hits] + next[d + hits]) / 8;
      }
    }
  }
}
