import { contains, pointAt, type Size } from '../../../core/grid.ts';
import { towards } from '../../robot/rules.ts';
import { stepTowards, taken } from '../movement.ts';
import { CELL_MASK, packCell, packedSquaredDistance, unpackCell } from '../packed.ts';
import type { TurnEvent } from '../turn.ts';
import {
  AIMING,
  ARMOURED,
  HIT,
  hatchling,
  NEST,
  pieceBrood,
  pieceCountdown,
  pieceHealth,
  pieceKind,
  piecePeriod,
  QUEEN,
  RUNNER,
  SPITTER,
  TICK,
} from './pieces.ts';
import {
  ARMOUR,
  BLAST_REPAIR,
  BROODS,
  DECOY_TURNS,
  FULL_HEALTH,
  HARM,
  HATCHING_LIMIT,
  KIND_STATS,
  KINDS,
  SHOVE_DISTANCE,
  SPIT_RANGE,
  shotCost,
  type Upgrade,
} from './rules.ts';

/** What stays the same for a whole field. */
export interface BattleRules extends Size {
  /** The squared distance that a blast reaches: 2 for the 3×3 block, 4 with the cross. */
  readonly blast: number;
  readonly chain: boolean;
  readonly shield: boolean;
  readonly stun: boolean;
  readonly shotCost: number;
  /** What each kind's bite or spit takes. */
  readonly harms: readonly number[];
  /** The kind of piece whose end clears the field. */
  readonly goal: number;
}

export function battleRules(
  { width, height }: Size,
  upgrades: readonly Upgrade[],
  last: boolean,
): BattleRules {
  return {
    width,
    height,
    blast: upgrades.includes('cross') ? 4 : 2,
    chain: upgrades.includes('chain'),
    shield: upgrades.includes('shield'),
    stun: upgrades.includes('stun'),
    shotCost: shotCost(upgrades),
    harms: KINDS.map((kind) => KIND_STATS[kind].harm - (upgrades.includes('armour') ? ARMOUR : 0)),
    goal: last ? QUEEN : NEST,
  };
}

/** The cells that a blast covers, the mine first. */
export function blastArea(rules: BattleRules, mine: number) {
  const cells = Array.from({ length: rules.width * rules.height }, (_, cell) => pointAt(rules, cell));
  const around = cells.filter(
    (at) => packCell(at) !== mine && packedSquaredDistance(packCell(at), mine) <= rules.blast,
  );
  return [unpackCell(mine), ...around];
}

/** The cross's extra cells do nothing to the armoured, the queen or a nest. */
export function isInBlast({ blast }: BattleRules, mine: number, piece: number): boolean {
  return packedSquaredDistance(piece, mine) <= (pieceKind(piece) < ARMOURED ? blast : 2);
}

const NOBODY = -1;
/** In the order that breaks ties: lower y, then lower x. */
const SIDES = [
  [0, -1],
  [-1, 0],
  [1, 0],
  [0, 1],
] as const;

/**
 * The robot, the cockroaches and the nests of an expedition's field, and all that legal actions do to them. The
 * rules, the previews and the planner all play on it. It knows nothing of the ground: the caller says where a mine is.
 * Cells are packed.
 */
export class Battle {
  readonly rules: BattleRules;
  /** The nests, then the cockroaches, oldest first. */
  readonly pieces: number[];
  robot: number;
  health: number;
  decoy = 0;
  decoyTurns = 0;
  /** Where events go. A search leaves it out, and then none are made. */
  log: TurnEvent[] | undefined = undefined;
  /** Where the robot stood when the turn began, which is where spit lands. */
  #aim: number;
  /** The cell of the cockroach that loses this turn. */
  #stunned = NOBODY;

  constructor(rules: BattleRules, robot: number, health: number, pieces: number[]) {
    this.rules = rules;
    this.robot = robot;
    this.health = health;
    this.pieces = pieces;
    this.#aim = robot;
  }

  /** A copy to play the next turn on. */
  next(): Battle {
    const next = new Battle(this.rules, this.robot, this.health, this.pieces.slice());
    next.decoy = this.decoy;
    next.decoyTurns = this.decoyTurns;
    return next;
  }

  get cleared(): boolean {
    for (const piece of this.pieces) if (pieceKind(piece) === this.rules.goal) return false;
    return this.health > 0;
  }

  /** The index of the piece on a cell, or −1. */
  indexAt(cell: number): number {
    const { pieces } = this;
    for (let index = 0; index < pieces.length; index++)
      if ((pieces[index] & CELL_MASK) === cell) return index;
    return NOBODY;
  }

  /** A step to the side. If a cockroach stands there, it is shoved and the robot stays. */
  walk(to: number): void {
    const index = this.indexAt(to);
    if (index >= 0) {
      this.#shove(index);
      return;
    }
    if (this.log) {
      const step = { from: unpackCell(this.robot), to: unpackCell(to) };
      this.log.push({ type: 'robot-moved', direction: towards(step.from, step.to), ...step });
    }
    this.robot = to;
  }

  jump(to: number): void {
    this.log?.push({ type: 'robot-jumped', from: unpackCell(this.robot), to: unpackCell(to) });
    this.robot = to;
  }

  placeDecoy(cell: number): void {
    this.log?.push({ type: 'decoy-placed', at: unpackCell(cell) });
    this.decoy = cell;
    this.decoyTurns = DECOY_TURNS;
  }

  /** The shot itself. If it reaches a mine, `explode` follows. */
  shoot(cell: number): void {
    this.log?.push({ type: 'robot-shot', from: unpackCell(this.robot), at: unpackCell(cell) });
    this.#harm(this.rules.shotCost);
    const index = this.indexAt(cell);
    if (index >= 0 && this.#hit(index, ARMOURED) && this.rules.stun) this.#stun(index);
  }

  explode(mine: number, opened: boolean): void {
    const { pieces, rules, log } = this;
    const inBlock = packedSquaredDistance(mine, this.robot) <= 2 && !rules.shield;
    const harm = opened ? HARM.opening : inBlock ? HARM.blast : 0;
    const struck: number[] = [];
    for (const piece of pieces) if (isInBlast(rules, mine, piece)) struck.push(piece);
    const bursting = rules.chain ? struck.length : 0;
    for (let next = 0; next < bursting; next++) {
      if (pieceKind(struck[next]) >= QUEEN) continue;
      for (const piece of pieces) {
        const touches = pieceKind(piece) < ARMOURED && packedSquaredDistance(piece, struck[next]) === 1;
        if (touches && !struck.includes(piece)) struck.push(piece);
      }
    }

    const killed: number[] = [];
    const aftermath: TurnEvent[] | undefined = log && [];
    for (const piece of struck) {
      const index = pieces.indexOf(piece);
      const kind = pieceKind(piece);
      const health = kind === QUEEN ? pieceHealth(piece) - 1 : 0;
      if (health > 0) pieces[index] -= HIT;
      else pieces.splice(index, 1);
      if (kind === QUEEN) aftermath?.push({ type: 'queen-hit', at: unpackCell(piece), health });
      if (kind === NEST) aftermath?.push({ type: 'nest-destroyed', at: unpackCell(piece) });
      else if (health === 0) killed.push(piece);
    }
    log?.push(
      {
        type: 'blast',
        at: unpackCell(mine),
        cells: blastArea(rules, mine),
        killed: killed.map(unpackCell),
        harm,
      },
      ...(aftermath ?? []),
    );
    this.#harm(harm);
    this.repair(killed.length * BLAST_REPAIR);
  }

  repair(most: number): void {
    const amount = Math.min(most, FULL_HEALTH - this.health);
    if (this.health === 0 || amount === 0) return;
    this.health += amount;
    this.log?.push({ type: 'repaired', amount });
  }

  /** The cockroaches act, oldest first, and then the nests count down. A hatchling waits for the next turn. */
  endTurn(): void {
    const { pieces, robot, decoy } = this;
    const count = pieces.length;
    let nests = 0;
    for (const piece of pieces) {
      taken[piece & CELL_MASK] = 1;
      if (pieceKind(piece) === NEST) nests++;
    }
    taken[robot] = 1;
    if (this.decoyTurns > 0) taken[decoy] = 1;

    for (let index = nests; index < count && this.health > 0; index++) {
      if ((pieces[index] & CELL_MASK) === this.#stunned) continue;
      const hatched = pieceKind(pieces[index]) === QUEEN && this.#countDown(index, nests);
      if (!hatched) this.#act(index);
    }
    for (let index = 0; index < nests && this.health > 0; index++) this.#countDown(index, nests);

    for (const piece of pieces) taken[piece & CELL_MASK] = 0;
    taken[robot] = 0;
    taken[decoy] = 0;
    if (this.decoyTurns > 0) this.decoyTurns--;
  }

  #act(index: number): void {
    const { pieces, robot, log } = this;
    const piece = pieces[index];
    const kind = pieceKind(piece);
    const from = piece & CELL_MASK;
    if (piece & AIMING) {
      const harm = robot === this.#aim ? this.rules.harms[kind] : 0;
      log?.push({ type: 'roach-spat', from: unpackCell(from), at: unpackCell(this.#aim), harm });
      pieces[index] -= AIMING;
      this.#harm(harm);
      return;
    }

    const lured = this.decoyTurns > 0;
    const goal = lured ? this.decoy : robot;
    const reach = kind === SPITTER && !lured ? SPIT_RANGE ** 2 : 1;
    const creeps = kind === QUEEN && pieceHealth(piece) === KIND_STATS.queen.health;
    if (creeps && pieceCountdown(piece) > 1 && packedSquaredDistance(from, goal) > 1) return;
    let cell = from;
    let via = from;
    let steps = kind === RUNNER ? 2 : 1;
    for (; steps > 0 && packedSquaredDistance(cell, goal) > reach; steps--) {
      via = cell;
      cell = stepTowards(cell, goal);
    }
    if (cell !== from) {
      pieces[index] += cell - from;
      const between = log && via !== from && via !== cell && { via: unpackCell(via) };
      log?.push({ type: 'roach-moved', from: unpackCell(from), to: unpackCell(cell), ...between });
    }
    if (lured || packedSquaredDistance(cell, robot) > reach) return;
    if (kind === SPITTER && packedSquaredDistance(cell, robot) > 1) {
      pieces[index] += AIMING;
      log?.push({ type: 'roach-aimed', from: unpackCell(cell), at: unpackCell(robot) });
    } else if (steps > 0) {
      const harm = this.rules.harms[kind];
      log?.push({ type: 'roach-bit', from: unpackCell(cell), harm });
      this.#harm(harm);
    }
  }

  /** Returns whether it hatched: onto the free side nearest the robot. With no room, it tries again next turn. */
  #countDown(index: number, nests: number): boolean {
    const { pieces, robot } = this;
    const parent = pieces[index];
    if (pieceCountdown(parent) > 1) {
      pieces[index] -= TICK;
      return false;
    }
    if (pieces.length - nests >= HATCHING_LIMIT) return false;
    const from = unpackCell(parent);
    let to = NOBODY;
    for (const [dx, dy] of SIDES) {
      const cell = (parent & CELL_MASK) + dx + 64 * dy;
      if (!contains(this.rules, from.x + dx, from.y + dy) || taken[cell]) continue;
      if (to === NOBODY || packedSquaredDistance(cell, robot) < packedSquaredDistance(to, robot)) to = cell;
    }
    if (to === NOBODY) return false;
    taken[to] = 1;
    pieces.push(hatchling(pieceBrood(parent), to));
    pieces[index] += (piecePeriod(parent) - 1) * TICK;
    this.log?.push({ type: 'hatched', from, to: unpackCell(to), kind: BROODS[pieceBrood(parent)] });
    return true;
  }

  #shove(index: number): void {
    const from = this.pieces[index] & CELL_MASK;
    const step = from - this.robot;
    let to = from;
    for (let pushed = 0; pushed < SHOVE_DISTANCE; pushed++) {
      const x = (to & 63) + (step % 64);
      const y = (to >> 6) + Math.trunc(step / 64);
      if (contains(this.rules, x, y) && this.indexAt(to + step) < 0) to += step;
    }
    this.pieces[index] += to - from;
    this.log?.push({ type: 'roach-shoved', from: unpackCell(from), to: unpackCell(to) });
    if (this.#hit(index, QUEEN)) this.#stun(index);
  }

  /** Takes 1 from a cockroach of a kind before `immune`. Returns whether it lives. */
  #hit(index: number, immune: number): boolean {
    const piece = this.pieces[index];
    if (pieceKind(piece) >= immune) return true;
    const health = pieceHealth(piece) - 1;
    this.log?.push({ type: 'roach-hit', at: unpackCell(piece), health });
    if (health > 0) this.pieces[index] -= HIT;
    else this.pieces.splice(index, 1);
    return health > 0;
  }

  #stun(index: number): void {
    this.pieces[index] &= ~AIMING;
    this.#stunned = this.pieces[index] & CELL_MASK;
    this.log?.push({ type: 'roach-stunned', at: unpackCell(this.#stunned) });
  }

  #harm(amount: number): void {
    this.health = Math.max(0, this.health - amount);
  }
}
