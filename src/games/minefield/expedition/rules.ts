// The expedition's numbers and the shape of its positions. Stored games replay under them, so they are frozen.
import type { Point } from '../../../core/grid.ts';
import { RANGE } from '../../robot/rules.ts';
import type { MinefieldPosition } from '../rules.ts';

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const FIELDS = 8;
export const FULL_HEALTH = 100;
/** Moving is free. The gun is not, so that hiding behind it costs health. */
export const SHOT_COST = 2;
/** What a blast takes from a robot that stands in it, and what opening a mine takes wherever it stands. */
export const HARM = { blast: 15, opening: 25 } as const;
/** What each cockroach killed by a blast gives back. */
export const BLAST_REPAIR = 1;
/** What clearing a field gives back. */
export const FIELD_REPAIR: Readonly<Record<Difficulty, number>> = { easy: 40, normal: 15, hard: 0 };
/** Nothing hatches while this many cockroaches are out. */
export const HATCHING_LIMIT = 16;

/** The kinds that nests hatch. */
export const BROODS = ['common', 'runner', 'spitter', 'armoured'] as const;
export const KINDS = [...BROODS, 'queen'] as const;
export type Brood = (typeof BROODS)[number];
export type RoachKind = (typeof KINDS)[number];

/** `health` counts shots, or blasts for the two kinds that shrug off the gun. `harm` is that of a bite or of spit. */
export const KIND_STATS: Readonly<Record<RoachKind, { readonly health: number; readonly harm: number }>> = {
  common: { health: 2, harm: 5 },
  runner: { health: 1, harm: 5 },
  spitter: { health: 2, harm: 8 },
  armoured: { health: 1, harm: 10 },
  queen: { health: 3, harm: 15 },
};
export const SPIT_RANGE = 3;
/** The queen hatches a cockroach every this many turns, in place of her step or bite. Unhurt, she steps once in between. */
export const QUEEN_PERIOD = 3;

export function isImmuneToGun(kind: RoachKind | undefined): boolean {
  return kind === 'armoured' || kind === 'queen';
}

/** Upgrades that add an action of the same name, with its uses in each field. */
export const TOOL_USES: Readonly<Record<Tool, number>> = { jump: 1, decoy: 1, scan: 5, throw: 1 };
export type Tool = 'jump' | 'decoy' | 'scan' | 'throw';
export const TOOLS: readonly Tool[] = ['jump', 'decoy', 'scan', 'throw'];
/** A scan is free. */
export const TURN_TOOLS: readonly string[] = ['jump', 'decoy', 'throw'];

export const UPGRADES = [
  'range',
  'cross',
  'chain',
  'shield',
  'stun',
  'shove',
  'armour',
  'salvage',
  'jump',
  'decoy',
  'scan',
  'throw',
] as const;
export type Upgrade = (typeof UPGRADES)[number];

export const OFFERED = 3;
export const LONG_RANGE = 4;
/** What armour takes off each bite and spit. */
export const ARMOUR = 3;
export const SHOVE_DISTANCE = 2;
export const DECOY_TURNS = 3;
/** With salvage, clearing a field repairs 1 for each this many open cells. */
export const SALVAGE_CELLS = 3;

export interface Nest extends Point {
  /** What it hatches. */
  readonly kind: Brood;
  /** At 1 it hatches at the end of this turn, and starts again from `period`. */
  readonly countdown: number;
  readonly period: number;
}

/** What an expedition adds to a position. */
export interface Expedition {
  readonly difficulty: Difficulty;
  /** How far the robot opens, shoots and uses its tools. */
  readonly range: number;
  /** Each stands on an open cell, and blocks it. */
  readonly nests: readonly Nest[];
  /** In the order that they were taken. */
  readonly upgrades: readonly Upgrade[];
  /** For each tool among the upgrades, the uses left in this field. */
  readonly uses: Readonly<Partial<Record<Tool, number>>>;
  /** The upgrades to choose from. It is empty except between fields, when taking one is the only legal action. */
  readonly offer: readonly Upgrade[];
  /** The mines that a scan has found, and that have not gone off. */
  readonly scanned: readonly Point[];
  /** The cockroaches go for it in place of the robot, for `turns` more turns. */
  readonly decoy?: Point & { readonly turns: number };
}

export function upgradedRange(upgrades: readonly Upgrade[]): number {
  return upgrades.includes('range') ? LONG_RANGE : RANGE;
}

export function shotCost(upgrades: readonly Upgrade[]): number {
  return upgrades.includes('stun') ? 0 : SHOT_COST;
}

export function isTool(verb: string): verb is Tool {
  return Object.hasOwn(TOOL_USES, verb);
}

export const takeAction = (upgrade: Upgrade): string => `take ${upgrade}`;

/** The upgrade that a verb such as `take jump` takes. */
export function takenUpgrade(verb: string): Upgrade | undefined {
  return verb.startsWith('take') ? UPGRADES.find((upgrade) => takeAction(upgrade) === verb) : undefined;
}

type Progress = Pick<MinefieldPosition, 'robot' | 'roaches' | 'wave' | 'expedition'>;

/** The last field is cleared when the queen dies, and any other when its last nest does. The robot must survive it. */
export function isCleared({ robot, roaches, wave, expedition }: Progress): boolean {
  if (!expedition || robot.health === 0) return false;
  return wave === FIELDS ? !roaches.some(({ kind }) => kind === 'queen') : expedition.nests.length === 0;
}

export function isWon(progress: Progress): boolean {
  return progress.wave === FIELDS && isCleared(progress);
}

export function fieldsCleared(progress: Progress): number {
  return progress.wave - (isCleared(progress) ? 0 : 1);
}
