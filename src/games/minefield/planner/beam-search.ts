import { COST, DAMAGE, RANGE, ROBOT_HEALTH } from '../../robot/rules.ts';
import { moveRoaches } from '../movement.ts';
import { CELL_MASK, packCell, packedSquaredDistance, packRoach, SHOT } from '../packed.ts';
import { BLAST_HARM, REPAIR } from '../rules.ts';
import type { MineTarget, PlanningMap } from './planning-map.ts';

/** The beam's width, and the search depth in turns. */
const WIDTH = 96;
const DEPTH = 30;
/** Keeps the beam diverse. Moving pays off late, so without a limit per cell, standing still would fill the beam. */
const PER_CELL = 16;

/** The evaluation's weights, in points of health. Tuned by self-play. */
const WEIGHTS = {
  /** For each living cockroach, each shot needed to kill it, and each one beside the robot. */
  roach: -2,
  shot: -3,
  beside: -6,
  /** Extra, for a cockroach still alive when the search ends. */
  survivor: -6,
  death: -60,
  /** A kill that is lost if a likely mine turns out to be none. */
  missedKill: -14,
  /** A mine in range whose blast would spare the robot. */
  target: 3,
  /** A safe cell that comes into range, up to `DISCOVERIES` of them. It counts less in later turns. */
  discovery: 2,
  /**
   * Each cell of distance from the edges. The next field is laid around the robot, and the middle has more mines in
   * range.
   */
  edgeDistance: 3,
  /** Breaks ties in favour of the shorter plan. */
  turn: -0.01,
} as const;
const DISCOVERIES = 3;
const DISCOVERY_TURNS = 12;

export const WAIT = -1;

/** The state after some planned turns. `parent` leads back to the start. */
export interface BeamState {
  readonly parent: BeamState | undefined;
  /** `WAIT`, the packed cell that the robot moved to, or `SHOT` plus the packed cell that it shot at. */
  readonly action: number;
  readonly robot: number;
  health: number;
  readonly roaches: number[];
  /** The bits of the targets shot so far. */
  readonly shotTargets: number;
  /** The expected loss from shots at unproved mines: 0 or less. */
  readonly risk: number;
  discovery: number;
  /** Health, minus penalties for risk and for living cockroaches. */
  worth: number;
  /** `worth` plus heuristic bonuses for later turns. The beam is sorted by it. */
  score: number;
}

/** Beam search to the end of the wave. Returns the best final state. Only the mines are uncertain. */
export function beamSearch(map: PlanningMap): BeamState {
  const { robot, roaches } = map.position;
  const start: BeamState = {
    parent: undefined,
    action: WAIT,
    robot: packCell(robot),
    health: robot.health,
    roaches: roaches.map(packRoach),
    shotTargets: 0,
    risk: 0,
    discovery: 0,
    worth: 0,
    score: 0,
  };
  evaluate(map, start, 0);
  if (hasEnded(start)) return start;

  let best: BeamState | undefined;
  let beam = [start];
  for (let turn = 0; turn < DEPTH && beam.length > 0; turn++) {
    const unfinished: BeamState[] = [];
    for (const parent of beam) {
      for (const state of expand(map, parent)) {
        finishTurn(state, parent);
        evaluate(map, state, turn);
        if (!hasEnded(state)) unfinished.push(state);
        else if (!best || state.score > best.score) best = state;
      }
    }
    beam = selectBeam(map, unfinished, best?.score ?? -Infinity);
  }
  for (const state of beam) {
    state.score += state.roaches.length * WEIGHTS.survivor;
    if (!best || state.score > best.score) best = state;
  }
  return best ?? start;
}

function hasEnded({ health, roaches }: BeamState): boolean {
  return health <= 0 || roaches.length === 0;
}

/** The states after each action worth trying, before repairs and the cockroaches' turn. */
function expand(map: PlanningMap, parent: BeamState): BeamState[] {
  const { robot, roaches, shotTargets } = parent;
  const { moves, targets } = map.optionsAt(robot);
  const states = [makeChild(parent, WAIT, 0, roaches.slice())];
  for (const { cell, needs } of moves) {
    const free = (shotTargets & needs) === needs && !roaches.some((roach) => (roach & CELL_MASK) === cell);
    if (free) states.push(makeChild(parent, cell, COST, roaches.slice()));
  }
  for (const target of targets) {
    const kills = shotTargets & target.conflicts ? 0 : countKills(target, roaches);
    if (kills === 0) continue;
    const cost = COST + (packedSquaredDistance(robot, target.cell) <= 2 ? BLAST_HARM : 0);
    const survivors = roaches.filter((roach) => packedSquaredDistance(roach, target.cell) > 2);
    states.push(makeChild(parent, SHOT + target.cell, cost, survivors, target));
  }
  const age = weakestInRange(roaches, robot);
  if (age >= 0) {
    const hit = roaches[age] - SHOT;
    const survivors = hit < SHOT ? roaches.toSpliced(age, 1) : roaches.with(age, hit);
    states.push(makeChild(parent, SHOT + (hit & CELL_MASK), COST, survivors));
  }
  return states;
}

function makeChild(
  parent: BeamState,
  action: number,
  cost: number,
  roaches: number[],
  target?: MineTarget,
): BeamState {
  const doubtfulKills = target ? (1 - target.chance) * (parent.roaches.length - roaches.length) : 0;
  return {
    parent,
    action,
    robot: action === WAIT || action >= SHOT ? parent.robot : action,
    health: parent.health - cost,
    roaches,
    shotTargets: parent.shotTargets | (target?.bit ?? 0),
    risk: parent.risk + doubtfulKills * WEIGHTS.missedKill,
    discovery: parent.discovery,
    worth: 0,
    score: 0,
  };
}

/** 0 if a cockroach stands on the target, since it would take the shot. */
function countKills({ cell }: MineTarget, roaches: readonly number[]): number {
  let kills = 0;
  for (const roach of roaches) {
    const distance = packedSquaredDistance(roach, cell);
    if (distance === 0) return 0;
    if (distance <= 2) kills++;
  }
  return kills;
}

/** The index of the weakest cockroach in range, nearest first, or −1. The search shoots at no other. */
function weakestInRange(roaches: readonly number[], robot: number): number {
  let target = -1;
  let least = Infinity;
  for (let age = 0; age < roaches.length; age++) {
    const distance = packedSquaredDistance(roaches[age], robot);
    const rank = (roaches[age] & ~CELL_MASK) + distance;
    if (distance > RANGE ** 2 || rank >= least) continue;
    least = rank;
    target = age;
  }
  return target;
}

function finishTurn(state: BeamState, parent: BeamState): void {
  if (state.health <= 0) return;
  const repaired = state.health + (parent.roaches.length - state.roaches.length) * REPAIR;
  state.health = Math.min(repaired, ROBOT_HEALTH) - moveRoaches(state.roaches, state.robot) * DAMAGE;
}

function evaluate(map: PlanningMap, state: BeamState, turn: number): void {
  const { roaches, robot, health, risk } = state;
  if (health <= 0) {
    // The game is over and only kills count, so a wounded cockroach is no better than an unhurt one.
    state.worth =
      WEIGHTS.death + risk + roaches.length * (WEIGHTS.roach + 4 * WEIGHTS.shot + WEIGHTS.survivor);
    state.score = state.worth;
    return;
  }
  state.worth = health + risk;
  for (const roach of roaches) {
    state.worth +=
      WEIGHTS.roach +
      (roach >> 12) * WEIGHTS.shot +
      (packedSquaredDistance(roach, robot) === 1 ? WEIGHTS.beside : 0);
  }
  const { safe, harmless, edgeDistance } = map.optionsAt(robot);
  const discoveryWeight = WEIGHTS.discovery * (1 - turn / DISCOVERY_TURNS);
  state.discovery = Math.max(state.discovery, discoveryWeight * Math.min(safe.length, DISCOVERIES));
  let targets = 0;
  for (const { bit, chance } of harmless) targets += state.shotTargets & bit ? 0 : chance;
  const needed = roaches.length > 0 ? 1 + roaches.length / 3 : 0;
  state.score =
    state.worth +
    state.discovery +
    edgeDistance * WEIGHTS.edgeDistance +
    Math.min(targets, needed) * WEIGHTS.target +
    turn * WEIGHTS.turn;
}

/** The next beam: the best distinct states, without those that even a perfect blast could not lift above `toBeat`. */
function selectBeam(map: PlanningMap, states: BeamState[], toBeat: number): BeamState[] {
  const beam: BeamState[] = [];
  const seen = new Set<number>();
  const statesByCell = new Map<number, number>();
  for (const state of states.sort((a, b) => b.score - a.score)) {
    const { robot, health, roaches, risk, discovery } = state;
    const onCell = statesByCell.get(robot) ?? 0;
    const healthAtBest = Math.min(ROBOT_HEALTH, health - COST + roaches.length * REPAIR);
    const atBest = healthAtBest + risk + discovery + map.optionsAt(robot).edgeDistance * WEIGHTS.edgeDistance;
    if (onCell >= PER_CELL || atBest <= toBeat) continue;
    const key = hashState(state);
    if (seen.has(key)) continue;
    seen.add(key);
    statesByCell.set(robot, onCell + 1);
    if (beam.push(state) === WIDTH) break;
  }
  return beam;
}

/** A collision only drops one state from the beam. 30 bits fit V8's small integers, which a Set stores cheaply. */
function hashState({ robot, shotTargets, roaches }: BeamState): number {
  let hash = robot ^ Math.imul(shotTargets, SHOT + 3);
  for (const roach of roaches) {
    hash = Math.imul(hash ^ roach, 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return hash & 0x3fffffff;
}
