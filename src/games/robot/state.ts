import type { Action } from '../../core/action.ts';
import type { GameState, Step } from '../../core/game.ts';
import { cellAt, cellIndex, type Point } from '../../core/grid.ts';
import { Random } from '../../core/random.ts';
import {
  actionRefusal,
  COST,
  DAMAGE,
  DIRECTIONS,
  type Direction,
  type Fighter,
  hurt,
  inRange,
  isDirection,
  moveRefusal,
  ROACH_HEALTH,
  ROBOT_HEALTH,
  type RobotPosition,
  type RobotRefusal,
  stepFrom,
  toPoint,
} from './rules.ts';
import type { RobotSettings } from './settings.ts';
import type { RobotTypes } from './types.ts';

export type RobotEvent =
  /** The robot took a step. */
  | { readonly type: 'robot-moved'; readonly direction: Direction; readonly to: Point }
  /** The robot hit the cockroach. */
  | { readonly type: 'robot-shot'; readonly at: Point }
  /** The cockroach fired. It hits if the robot is in range. */
  | { readonly type: 'roach-shot'; readonly from: Point; readonly hit: boolean }
  /** The cockroach took a step. */
  | { readonly type: 'roach-moved'; readonly direction: Direction; readonly to: Point }
  /** The cockroach tried to step off the map or onto the robot. */
  | { readonly type: 'roach-blocked'; readonly direction: Direction }
  /** A kill, whoever fired. */
  | { readonly type: 'roach-died'; readonly at: Point }
  /** The next cockroach has come. */
  | { readonly type: 'roach-appeared'; readonly at: Point };

export class RobotState implements GameState<RobotTypes> {
  started = false;
  readonly #settings: RobotSettings;
  readonly #random: Random;
  #robot: Fighter;
  #roach: Fighter;
  #kills: number;

  constructor(settings: RobotSettings, seed: string) {
    const { position } = settings;
    this.#settings = settings;
    this.#random = new Random(seed, 'robot');
    this.#robot = position?.robot ?? { x: 0, y: 0, health: ROBOT_HEALTH };
    this.#roach = position?.roach ?? this.#newRoach();
    this.#kills = position?.kills ?? 0;
  }

  get outcome(): 'over' | 'unfinished' {
    return this.#robot.health > 0 ? 'unfinished' : 'over';
  }

  position(): RobotPosition {
    const { width, height } = this.#settings;
    // Copies, so that a bot which changes its position cannot change the game.
    return {
      game: 'robot',
      width,
      height,
      robot: { ...this.#robot },
      roach: { ...this.#roach },
      kills: this.#kills,
    };
  }

  apply({ verb }: Action): Step<RobotTypes> | RobotRefusal {
    const action = isDirection(verb) ? verb : 'shoot';
    const refusal = actionRefusal(this.position(), action);
    if (refusal) return refusal;
    this.started = true;
    const before = [this.#robot, this.#roach, this.#kills] as const;
    const rewind = this.#random.mark();

    const events = [action === 'shoot' ? this.#shoot() : this.#move(action)];
    if (this.#robot.health > 0 && this.#roach.health > 0) events.push(this.#roachActs());
    if (this.#roach.health === 0) {
      this.#kills++;
      events.push({ type: 'roach-died', at: toPoint(this.#roach) });
      if (this.#robot.health > 0) {
        this.#roach = this.#newRoach();
        events.push({ type: 'roach-appeared', at: toPoint(this.#roach) });
      }
    }
    const undo = () => {
      [this.#robot, this.#roach, this.#kills] = before;
      rewind();
    };
    return { events, undo };
  }

  #move(direction: Direction): RobotEvent {
    const to = stepFrom(this.#robot, direction);
    this.#robot = hurt({ ...this.#robot, ...to }, COST);
    return { type: 'robot-moved', direction, to };
  }

  #shoot(): RobotEvent {
    this.#robot = hurt(this.#robot, COST);
    this.#roach = hurt(this.#roach, DAMAGE);
    return { type: 'robot-shot', at: toPoint(this.#roach) };
  }

  /** One draw from 8: the first four are steps, the other half a shot. */
  #roachActs(): RobotEvent {
    const direction = DIRECTIONS.at(this.#random.below(8));
    if (direction) {
      const to = stepFrom(this.#roach, direction);
      if (moveRefusal(this.#settings, to, [this.#robot])) return { type: 'roach-blocked', direction };
      this.#roach = { ...this.#roach, ...to };
      return { type: 'roach-moved', direction, to };
    }
    const hit = inRange(this.#robot, this.#roach);
    if (hit) {
      this.#robot = hurt(this.#robot, DAMAGE);
      this.#roach = hurt(this.#roach, COST);
    }
    return { type: 'roach-shot', from: toPoint(this.#roach), hit };
  }

  #newRoach(): Fighter {
    const map = this.#settings;
    const draw = this.#random.below(map.width * map.height - 1);
    const [x, y] = cellAt(map, draw < cellIndex(map, [this.#robot.x, this.#robot.y]) ? draw : draw + 1);
    return { x, y, health: ROACH_HEALTH };
  }

  reveal(): Record<string, never> {
    return {};
  }

  score(): RobotTypes['score'] {
    return { kills: this.#kills };
  }

  retrySettings(): RobotSettings {
    return this.#settings;
  }
}
