import { COST, DAMAGE, RANGE, ROBOT_HEALTH } from '../../robot/rules.ts';
import { BLAST_HARM, REPAIR } from '../rules.ts';
import type { Charge, Ground } from './ground.ts';
import { advance, apart, packRoach, SHOT, SPOT, spotOf } from './swarm.ts';

/** The work budget: how many lines go on from each turn, and for how many turns. */
const WIDTH = 96;
const DEPTH = 30;
/** A move pays off late, so lines that stand still would crowd out the rest without a limit for each cell. */
const PER_CELL = 16;

/** What things are worth to the search, in health. Fitted by self-play. */
const WORTH = {
  /** A living cockroach, each shot that it would take, and its standing beside the robot. */
  roach: -2,
  shot: -3,
  beside: -6,
  /** A cockroach that outlives the line, on top of those. */
  survivor: -6,
  death: -60,
  /** A kill that is lost if a likely mine turns out to be none. */
  missedKill: -14,
  /** A mine in range whose blast would spare the robot. */
  charge: 3,
  /** A safe cell that comes in range, up to `DISCOVERIES` of them, the less the later. */
  discovery: 2,
  /** A step away from the edges: the next field is laid around the robot, and the middle has more mines in range. */
  inland: 3,
  /** Of equal lines, take the shorter. */
  turn: -0.01,
} as const;
const DISCOVERIES = 3;
const CURIOUS_TURNS = 12;

export const WAIT = -1;

/** A line of play, by its last turn. */
export interface Line {
  readonly parent: Line | undefined;
  /** `WAIT`, the spot that the robot moved to, or `SHOT` plus the spot that it shot at. */
  readonly action: number;
  readonly robot: number;
  health: number;
  readonly roaches: number[];
  /** The bits of the charges that it has shot. */
  readonly spent: number;
  /** What its shots at unproved mines can be expected to lose: 0 or less. */
  readonly risk: number;
  discovery: number;
  /** The health that it ends with, less its risk and what it leaves undone. */
  worth: number;
  /** Its worth, with what it promises for later. */
  score: number;
}

/** The best line to the end of the wave that a beam search finds. Nothing in it is left to chance but the mines. */
export function bestLine(ground: Ground): Line {
  const { robot, roaches } = ground.position;
  const start: Line = {
    parent: undefined,
    action: WAIT,
    robot: spotOf(robot),
    health: robot.health,
    roaches: roaches.map(packRoach),
    spent: 0,
    risk: 0,
    discovery: 0,
    worth: 0,
    score: 0,
  };
  judge(ground, start, 0);
  if (hasEnded(start)) return start;

  let best: Line | undefined;
  let beam = [start];
  for (let turn = 0; turn < DEPTH && beam.length > 0; turn++) {
    const going: Line[] = [];
    for (const parent of beam) {
      for (const line of actionsAfter(ground, parent)) {
        finishTurn(line, parent);
        judge(ground, line, turn);
        if (!hasEnded(line)) going.push(line);
        else if (!best || line.score > best.score) best = line;
      }
    }
    beam = narrow(ground, going, best?.score ?? -Infinity);
  }
  for (const line of beam) {
    line.score += line.roaches.length * WORTH.survivor;
    if (!best || line.score > best.score) best = line;
  }
  return best ?? start;
}

function hasEnded({ health, roaches }: Line): boolean {
  return health <= 0 || roaches.length === 0;
}

/** The actions worth trying, each played up to the repairs. */
function actionsAfter(ground: Ground, parent: Line): Line[] {
  const { robot, roaches, spent } = parent;
  const { ways, charges } = ground.standAt(robot);
  const lines = [follow(parent, WAIT, 0, roaches.slice())];
  for (const { spot, needs } of ways) {
    const free = (spent & needs) === needs && !roaches.some((roach) => (roach & SPOT) === spot);
    if (free) lines.push(follow(parent, spot, COST, roaches.slice()));
  }
  for (const charge of charges) {
    const kills = spent & charge.rivals ? 0 : killsOf(charge, roaches);
    if (kills === 0) continue;
    const cost = COST + (apart(robot, charge.spot) <= 2 ? BLAST_HARM : 0);
    const survivors = roaches.filter((roach) => apart(roach, charge.spot) > 2);
    lines.push(follow(parent, SHOT + charge.spot, cost, survivors, charge));
  }
  const age = weakestInRange(roaches, robot);
  if (age >= 0) {
    const hit = roaches[age] - SHOT;
    const survivors = hit < SHOT ? roaches.toSpliced(age, 1) : roaches.with(age, hit);
    lines.push(follow(parent, SHOT + (hit & SPOT), COST, survivors));
  }
  return lines;
}

function follow(parent: Line, action: number, cost: number, roaches: number[], charge?: Charge): Line {
  const doubtfulKills = charge ? (1 - charge.chance) * (parent.roaches.length - roaches.length) : 0;
  return {
    parent,
    action,
    robot: action === WAIT || action >= SHOT ? parent.robot : action,
    health: parent.health - cost,
    roaches,
    spent: parent.spent | (charge?.bit ?? 0),
    risk: parent.risk + doubtfulKills * WORTH.missedKill,
    discovery: parent.discovery,
    worth: 0,
    score: 0,
  };
}

/** None if a cockroach stands on the charge, since it would take the shot. */
function killsOf({ spot }: Charge, roaches: readonly number[]): number {
  let kills = 0;
  for (const roach of roaches) {
    const distance = apart(roach, spot);
    if (distance === 0) return 0;
    if (distance <= 2) kills++;
  }
  return kills;
}

/** The gun's one sensible target: the nearest of the weakest. −1 if none is in range. */
function weakestInRange(roaches: readonly number[], robot: number): number {
  let target = -1;
  let least = Infinity;
  for (let age = 0; age < roaches.length; age++) {
    const distance = apart(roaches[age], robot);
    const rank = (roaches[age] & ~SPOT) + distance;
    if (distance > RANGE ** 2 || rank >= least) continue;
    least = rank;
    target = age;
  }
  return target;
}

function finishTurn(line: Line, parent: Line): void {
  if (line.health <= 0) return;
  const repaired = line.health + (parent.roaches.length - line.roaches.length) * REPAIR;
  line.health = Math.min(repaired, ROBOT_HEALTH) - advance(line.roaches, line.robot) * DAMAGE;
}

function judge(ground: Ground, line: Line, turn: number): void {
  const { roaches, robot, health, risk } = line;
  if (health <= 0) {
    // Only kills count now, so a wounded cockroach is no better than a whole one.
    line.worth = WORTH.death + risk + roaches.length * (WORTH.roach + 4 * WORTH.shot + WORTH.survivor);
    line.score = line.worth;
    return;
  }
  line.worth = health + risk;
  for (const roach of roaches) {
    line.worth += WORTH.roach + (roach >> 12) * WORTH.shot + (apart(roach, robot) === 1 ? WORTH.beside : 0);
  }
  const { safe, harmless, inland } = ground.standAt(robot);
  const curiosity = WORTH.discovery * (1 - turn / CURIOUS_TURNS);
  line.discovery = Math.max(line.discovery, curiosity * Math.min(safe.length, DISCOVERIES));
  let charges = 0;
  for (const { bit, chance } of harmless) charges += line.spent & bit ? 0 : chance;
  const needed = roaches.length > 0 ? 1 + roaches.length / 3 : 0;
  line.score =
    line.worth +
    line.discovery +
    inland * WORTH.inland +
    Math.min(charges, needed) * WORTH.charge +
    turn * WORTH.turn;
}

/** The best lines that differ from each other, of those that one perfect blast could lift above `toBeat`. */
function narrow(ground: Ground, lines: Line[], toBeat: number): Line[] {
  const beam: Line[] = [];
  const seen = new Set<number>();
  const crowds = new Map<number, number>();
  for (const line of lines.sort((a, b) => b.score - a.score)) {
    const { robot, health, roaches, risk, discovery } = line;
    const crowd = crowds.get(robot) ?? 0;
    const healthAtBest = Math.min(ROBOT_HEALTH, health - COST + roaches.length * REPAIR);
    const atBest = healthAtBest + risk + discovery + ground.standAt(robot).inland * WORTH.inland;
    if (crowd >= PER_CELL || atBest <= toBeat) continue;
    const key = hashOf(line);
    if (seen.has(key)) continue;
    seen.add(key);
    crowds.set(robot, crowd + 1);
    if (beam.push(line) === WIDTH) break;
  }
  return beam;
}

/** A collision only costs the search a line. 30 bits stay a small integer, which sets keep cheaply. */
function hashOf({ robot, spent, roaches }: Line): number {
  let hash = robot ^ Math.imul(spent, SHOT + 3);
  for (const roach of roaches) {
    hash = Math.imul(hash ^ roach, 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return hash & 0x3fffffff;
}
