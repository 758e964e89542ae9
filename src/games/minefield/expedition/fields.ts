import type { Size } from '../../../core/grid.ts';
import type { Reasoning } from './deduce.ts';
import type { Brood, Difficulty, Kind } from './rules.ts';

/** What a field holds. The seed decides only where. */
export interface FieldPlan extends Size {
  readonly mines: number;
  readonly nests: readonly Brood[];
  /** The turns between a nest's hatchings. */
  readonly period: number;
  /** The cockroaches that are out at the start. */
  readonly roaches: readonly Kind[];
  /** The reasoning that is enough to reach a mine beside every nest. */
  readonly reasoning: Reasoning;
}

const SIDE = 10;

/** The fields on normal. */
const PLANS: readonly Pick<FieldPlan, 'mines' | 'nests' | 'period' | 'roaches'>[] = [
  { mines: 15, nests: ['common'], period: 4, roaches: ['common', 'common'] },
  { mines: 16, nests: ['common', 'runner'], period: 7, roaches: ['common', 'common', 'runner'] },
  { mines: 17, nests: ['common', 'spitter'], period: 6, roaches: ['common', 'common', 'spitter'] },
  { mines: 18, nests: ['runner', 'armoured'], period: 6, roaches: ['common', 'common', 'armoured'] },
  {
    mines: 18,
    nests: ['spitter', 'armoured'],
    period: 5,
    roaches: ['common', 'common', 'runner', 'spitter'],
  },
  {
    mines: 19,
    nests: ['common', 'runner', 'spitter'],
    period: 6,
    roaches: ['common', 'common', 'spitter', 'armoured'],
  },
  {
    mines: 20,
    nests: ['runner', 'spitter', 'armoured'],
    period: 6,
    roaches: ['common', 'common', 'runner', 'armoured'],
  },
  { mines: 20, nests: ['runner', 'spitter'], period: 6, roaches: ['queen', 'armoured', 'armoured'] },
];

const CHANGES: Readonly<Record<Difficulty, { mines: number; period: number; reasoning: Reasoning }>> = {
  easy: { mines: -2, period: 2, reasoning: 1 },
  normal: { mines: 0, period: 0, reasoning: 2 },
  hard: { mines: 1, period: -1, reasoning: 2 },
};

/** `wave` counts the fields from 1. */
export function fieldPlan(difficulty: Difficulty, wave: number): FieldPlan {
  const plan = PLANS[wave - 1];
  const { mines, period, reasoning } = CHANGES[difficulty];
  return {
    ...plan,
    width: SIDE,
    height: SIDE,
    mines: plan.mines + mines,
    period: plan.period + period,
    reasoning: wave === 1 ? 1 : reasoning,
  };
}

/** The kind that a field is the first to hold, whose card is shown there. */
export function newKind(wave: number): Kind | undefined {
  const earlier = PLANS.slice(0, wave - 1).flatMap(({ roaches }) => roaches);
  return PLANS[wave - 1].roaches.find((kind) => !earlier.includes(kind));
}
