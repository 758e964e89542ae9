// A cockroach or a nest packed into one small integer, since a search moves hundreds of thousands of them.
// From the lowest bit: cell (12), health (3), kind (3), countdown (4), period (4), brood (2), aiming (1).
import { packCell, unpackCell } from '../packed.ts';
import type { Roach } from '../rules.ts';
import { BROODS, KIND_STATS, KINDS, type Nest, QUEEN_PERIOD } from './rules.ts';

/** Indexes into `KINDS`, and one more for a nest. */
export const RUNNER = 1;
export const SPITTER = 2;
export const ARMOURED = 3;
export const QUEEN = 4;
export const NEST = 5;

/** One point of health, and one turn of a countdown. */
export const HIT = 1 << 12;
export const TICK = 1 << 18;
export const AIMING = 1 << 28;
export const LONGEST_PERIOD = 15;

export const pieceHealth = (piece: number): number => (piece >> 12) & 7;
export const pieceKind = (piece: number): number => (piece >> 15) & 7;
export const pieceCountdown = (piece: number): number => (piece >> 18) & 15;
export const piecePeriod = (piece: number): number => (piece >> 22) & 15;
export const pieceBrood = (piece: number): number => (piece >> 26) & 3;

export function hatchling(brood: number, cell: number): number {
  return cell + KIND_STATS[KINDS[brood]].health * HIT + (brood << 15);
}

export function packPiece(roach: Roach): number {
  const { kind = 'common', health, aiming, countdown = QUEEN_PERIOD } = roach;
  const hatching = kind === 'queen' ? countdown * TICK + (QUEEN_PERIOD << 22) : 0;
  return packCell(roach) + health * HIT + (KINDS.indexOf(kind) << 15) + hatching + (aiming ? AIMING : 0);
}

export function packNest(nest: Nest): number {
  const hatching = nest.countdown * TICK + (nest.period << 22) + (BROODS.indexOf(nest.kind) << 26);
  return packCell(nest) + HIT + (NEST << 15) + hatching;
}

export function unpackRoach(piece: number): Roach {
  return {
    ...unpackCell(piece),
    health: pieceHealth(piece),
    kind: KINDS[pieceKind(piece)],
    ...((piece & AIMING) !== 0 && { aiming: true }),
    ...(pieceKind(piece) === QUEEN && { countdown: pieceCountdown(piece) }),
  };
}

export function unpackNest(piece: number): Nest {
  const kind = BROODS[pieceBrood(piece)];
  return { ...unpackCell(piece), kind, countdown: pieceCountdown(piece), period: piecePeriod(piece) };
}
