import type { Action } from '../../core/action.ts';
import { type Point, samePoint } from '../../core/grid.ts';
import {
  COST,
  DAMAGE,
  type Direction,
  type Fighter,
  hurt,
  isDirection,
  ROBOT_HEALTH,
  stepFrom,
  toPoint,
} from '../robot/rules.ts';
import { type Expedition, shotCost } from './expedition/rules.ts';
import { type ExpeditionEvent, playExpeditionTurn } from './expedition/turn.ts';
import { moveRoaches } from './movement.ts';
import { packCell, unpackCell } from './packed.ts';
import {
  BLAST_HARM,
  blastCells,
  canBite,
  inBlast,
  type MinefieldPosition,
  OPENING_HARM,
  passesTurn,
  REPAIR,
  type Roach,
} from './rules.ts';

export interface Blast {
  readonly type: 'blast';
  readonly at: Point;
  /** The cells that it covers, the mine first. */
  readonly cells: readonly Point[];
  readonly killed: readonly Point[];
  /** What it took from the robot. */
  readonly harm: number;
}

/** What the robot does, then what that causes, then what each cockroach does. */
export type TurnEvent =
  | { readonly type: 'robot-moved'; readonly direction: Direction; readonly from: Point; readonly to: Point }
  | { readonly type: 'robot-waited' }
  | { readonly type: 'robot-shot'; readonly from: Point; readonly at: Point }
  /** `health` is what the cockroach has left. At 0 it is a kill. */
  | { readonly type: 'roach-hit'; readonly at: Point; readonly health: number }
  | Blast
  | { readonly type: 'repaired'; readonly amount: number }
  /** A runner's two steps are one event, and `via` is the cell between them. */
  | { readonly type: 'roach-moved'; readonly from: Point; readonly to: Point; readonly via?: Point }
  /** `harm` is given on an expedition. In the endless mode it is always 5. */
  | { readonly type: 'roach-bit'; readonly from: Point; readonly harm?: number }
  | ExpeditionEvent;

/** What took the robot's last health. */
export type Death =
  | { readonly by: 'move' | 'shot' }
  | { readonly by: 'blast' | 'opened-mine'; readonly at: Point }
  | { readonly by: 'bite' | 'spit'; readonly from: Point };

/** The cell of the mine or the cockroach that killed the robot, if one did. */
export function killerCell(death: Death): Point | undefined {
  if ('from' in death) return death.from;
  return 'at' in death ? death.at : undefined;
}

/** All that an action does to the robot and the cockroaches. */
export interface Turn {
  readonly events: readonly TurnEvent[];
  readonly robot: Fighter;
  /** The survivors, after their steps. */
  readonly roaches: readonly Roach[];
  /** Where each killed cockroach stood. */
  readonly killed: readonly Point[];
  readonly death?: Death;
  /** On an expedition: its nests and the rest, afterwards. */
  readonly expedition?: Expedition;
}

/**
 * Applies a legal action that sets off `mines`. The rules pass the real mines and a preview passes assumed ones. Both
 * use this function, so they cannot disagree.
 */
export function playTurn(position: MinefieldPosition, action: Action, mines: readonly Point[]): Turn {
  if (position.expedition) return playExpeditionTurn(position, position.expedition, action, mines);
  const turn = new TurnInProgress(position);
  turn.act(action);
  for (const mine of mines) turn.explode(mine, action.verb !== 'shoot');
  turn.repair();
  if (passesTurn(action.verb)) turn.letRoachesAct();
  const { events, robot, roaches, killed, death } = turn;
  return { events, robot, roaches, killed, ...(death && { death }) };
}

export function actionCost({ expedition }: MinefieldPosition, verb: string): number {
  if (expedition) return verb === 'shoot' ? shotCost(expedition.upgrades) : 0;
  return passesTurn(verb) && verb !== 'wait' ? COST : 0;
}

/** What the bites among some events take from the robot. */
export function biteHarm(events: readonly { readonly type: string; readonly harm?: number }[]): number {
  return events.reduce((sum, { type, harm = DAMAGE }) => sum + (type === 'roach-bit' ? harm : 0), 0);
}

class TurnInProgress {
  readonly events: TurnEvent[] = [];
  readonly killed: Point[] = [];
  robot: Fighter;
  roaches: Fighter[];
  death: Death | undefined;
  readonly #position: MinefieldPosition;

  constructor(position: MinefieldPosition) {
    this.#position = position;
    this.robot = position.robot;
    this.roaches = [...position.roaches];
  }

  act({ verb, at }: Action): void {
    const from = toPoint(this.robot);
    if (isDirection(verb)) {
      const to = stepFrom(from, verb);
      this.robot = { ...this.robot, ...to };
      this.events.push({ type: 'robot-moved', direction: verb, from, to });
      this.#harm(COST, { by: 'move' });
    } else if (verb === 'shoot' && at) {
      this.events.push({ type: 'robot-shot', from, at });
      this.#harm(COST, { by: 'shot' });
      this.#hit(at);
    } else if (verb === 'wait') {
      this.events.push({ type: 'robot-waited' });
    }
  }

  explode(at: Point, opened: boolean): void {
    const killed = this.#remove((roach) => inBlast(at, roach));
    const blastHarm = inBlast(at, this.robot) ? BLAST_HARM : 0;
    const harm = opened ? OPENING_HARM : blastHarm;
    this.events.push({ type: 'blast', at, cells: blastCells(this.#position, at), killed, harm });
    this.#harm(harm, { by: opened ? 'opened-mine' : 'blast', at });
  }

  repair(): void {
    const { health } = this.robot;
    const amount = Math.min(this.killed.length * REPAIR, ROBOT_HEALTH - health);
    if (this.death || amount === 0) return;
    this.robot = { ...this.robot, health: health + amount };
    this.events.push({ type: 'repaired', amount });
  }

  letRoachesAct(): void {
    const cells = this.roaches.map(packCell);
    moveRoaches(cells, packCell(this.robot));
    for (const [age, roach] of this.roaches.entries()) {
      if (this.death) return;
      const from = toPoint(roach);
      if (canBite(roach, this.robot)) {
        this.events.push({ type: 'roach-bit', from });
        this.#harm(DAMAGE, { by: 'bite', from });
        continue;
      }
      const to = unpackCell(cells[age]);
      if (samePoint(from, to)) continue;
      this.roaches[age] = { ...roach, ...to };
      this.events.push({ type: 'roach-moved', from, to });
    }
  }

  #hit(at: Point): void {
    const age = this.roaches.findIndex((roach) => samePoint(roach, at));
    if (age < 0) return;
    this.roaches[age] = hurt(this.roaches[age], DAMAGE);
    this.events.push({ type: 'roach-hit', at, health: this.roaches[age].health });
    this.#remove(({ health }) => health === 0);
  }

  #remove(dies: (roach: Fighter) => boolean): Point[] {
    const killed = this.roaches.filter(dies).map(toPoint);
    this.roaches = this.roaches.filter((roach) => !dies(roach));
    this.killed.push(...killed);
    return killed;
  }

  #harm(amount: number, cause: Death): void {
    this.robot = hurt(this.robot, amount);
    if (this.robot.health === 0) this.death ??= cause;
  }
}
