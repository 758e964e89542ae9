import type { Size } from '../../../core/grid.ts';
import type { Reasoning } from './deduce.ts';
import type { Brood, Difficulty, RoachKind } from './rules.ts';

/** What a field holds. The seed decides only where. */
export interface FieldPlan extends Size {
  readonly mines: number;
  readonly nests: readonly Brood[];
  /** The turns between a nest's hatchings. */
  readonly period: number;
  /** The cockroaches that are out at the start. */
  readonly roaches: readonly RoachKind[];
  /** The reasoning that is enough to reach a mine beside every nest. */
  readonly reasoning: Reasoning;
}

const SIDE = 10;

interface Stage {
  readonly mines: number;
  readonly nests: readonly Brood[];
  readonly periods: Readonly<Record<Difficulty, number>>;
  /** Hard has them all. The others have the first few, which hold the kind that is new. */
  readonly roaches: readonly RoachKind[];
}

const STAGES: readonly Stage[] = [
  {
    mines: 17,
    nests: ['common'],
    periods: { easy: 6, normal: 5, hard: 4 },
    roaches: ['common', 'common', 'common', 'common', 'common', 'common'],
  },
  {
    mines: 18,
    nests: ['common', 'runner'],
    periods: { easy: 10, normal: 8, hard: 4 },
    roaches: ['runner', 'common', 'common', 'common', 'runner', 'common', 'common'],
  },
  {
    mines: 19,
    nests: ['common', 'spitter'],
    periods: { easy: 9, normal: 7, hard: 3 },
    roaches: ['spitter', 'common', 'common', 'runner', 'spitter', 'runner', 'common'],
  },
  {
    mines: 20,
    nests: ['runner', 'armoured'],
    periods: { easy: 9, normal: 6, hard: 3 },
    roaches: ['armoured', 'common', 'common', 'spitter', 'runner', 'common', 'runner', 'spitter'],
  },
  {
    mines: 20,
    nests: ['runner', 'common', 'spitter'],
    periods: { easy: 8, normal: 6, hard: 3 },
    roaches: ['common', 'runner', 'spitter', 'armoured', 'runner', 'common', 'spitter', 'armoured'],
  },
  {
    mines: 21,
    nests: ['runner', 'armoured', 'spitter'],
    periods: { easy: 8, normal: 5, hard: 3 },
    roaches: ['common', 'common', 'spitter', 'armoured', 'runner', 'runner', 'common', 'armoured', 'spitter'],
  },
  {
    mines: 22,
    nests: ['runner', 'armoured', 'runner'],
    periods: { easy: 8, normal: 5, hard: 2 },
    roaches: ['common', 'spitter', 'runner', 'armoured', 'spitter', 'runner', 'common', 'armoured', 'common'],
  },
  {
    mines: 22,
    nests: ['common', 'spitter', 'runner'],
    periods: { easy: 15, normal: 5, hard: 2 },
    roaches: ['queen', 'common', 'armoured', 'common', 'spitter', 'runner', 'runner', 'armoured', 'spitter'],
  },
];

/** The mines and cockroaches that each difficulty adds to a stage's, and how many of its nests it keeps. */
const CHANGES: Readonly<Record<Difficulty, { mines: number; roaches: number; mostNests: number }>> = {
  easy: { mines: -3, roaches: -5, mostNests: 2 },
  normal: { mines: -1, roaches: -4, mostNests: 3 },
  hard: { mines: 0, roaches: 0, mostNests: 3 },
};

/** `wave` counts the fields from 1. */
export function fieldPlan(difficulty: Difficulty, wave: number): FieldPlan {
  const { mines, nests, periods, roaches } = STAGES[wave - 1];
  const change = CHANGES[difficulty];
  return {
    width: SIDE,
    height: SIDE,
    mines: mines + change.mines,
    nests: nests.slice(0, change.mostNests),
    period: periods[difficulty],
    roaches: roaches.slice(0, roaches.length + change.roaches),
    reasoning: difficulty === 'easy' || wave === 1 ? 1 : 2,
  };
}

/** The kind that a field is the first to hold, whose card is shown there. */
export function newKind(wave: number): RoachKind | undefined {
  const earlier = STAGES.slice(0, wave - 1).flatMap(({ roaches }) => roaches);
  return STAGES[wave - 1].roaches.find((kind) => !earlier.includes(kind));
}
