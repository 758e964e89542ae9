import { RANGE } from '../../../robot/rules.ts';
import { packedSquaredDistance } from '../../packed.ts';
import type { Battle } from '../battle.ts';
import { AIMING, ARMOURED, NEST, pieceHealth, pieceKind, QUEEN } from '../pieces.ts';
import type { FieldMap } from './field-map.ts';

/** The evaluation's weights, in points of health. Tuned by self-play. */
export const WEIGHTS = {
  /** Each turn that the field is expected to take yet. */
  turn: 3,
  nest: 8,
  /** A cockroach of each kind but the queen, and each shot that it needs, beyond its cost. */
  kinds: [2, 4, 3, 10.5],
  shot: 0.5,
  /** The share of that for one that is not near. */
  distant: 0.6,
  /** The share of a bite or a spit that is about to come. */
  threat: 0.4,
  queenBlast: 30,
  /** Keeping a proved mine for her. */
  queenMine: 13,
  /** Each cell between her and the robot's range, since she is slow to come. */
  queenDistance: 1.5,
  death: 300,
  /** A safe cell that comes into range, up to `DISCOVERIES` of them. */
  discovery: 1.5,
  /** What a shot at an unproved cell may teach, beyond its cost. */
  probe: 1,
  /** Keeping a tool for later. */
  jump: 4,
  decoy: 5,
  throw: 10,
  /** Waiting, which breaks ties in favour of doing something. */
  wait: 0.5,
  /** What the next turn counts for, against this one. */
  discount: 0.93,
} as const;
const NEAR = 20;

/** How good a battle stands, in points of health. */
export function evaluate(fieldMap: FieldMap, battle: Battle): number {
  const { pieces, robot, health, rules } = battle;
  if (health === 0) return -WEIGHTS.death;
  if (battle.cleared) return health;
  let value = health - WEIGHTS.turn * fieldMap.turnsLeft(robot, pieces);
  for (const piece of pieces) {
    const kind = pieceKind(piece);
    value -= pieceWeight(piece, battle);
    if (
      kind !== NEST &&
      battle.decoyTurns === 0 &&
      (piece & AIMING || packedSquaredDistance(piece, robot) === 1)
    )
      value -= WEIGHTS.threat * rules.harms[kind];
  }
  return value;
}

/** What it costs the robot that this piece is still on the field. */
export function pieceWeight(piece: number, { robot, rules }: Battle): number {
  const kind = pieceKind(piece);
  if (kind === NEST) return WEIGHTS.nest;
  if (kind === QUEEN) {
    const beyondRange = Math.max(0, Math.sqrt(packedSquaredDistance(piece, robot)) - RANGE - 1);
    return WEIGHTS.queenBlast * (pieceHealth(piece) + 1) + WEIGHTS.queenDistance * beyondRange;
  }
  const shots = kind === ARMOURED ? 0 : pieceHealth(piece);
  const weight = WEIGHTS.kinds[kind] + (rules.shotCost + WEIGHTS.shot) * shots;
  return packedSquaredDistance(piece, robot) <= NEAR ? weight : weight * WEIGHTS.distant;
}
