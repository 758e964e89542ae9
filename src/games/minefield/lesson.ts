import type { Point } from '../../core/grid.ts';

export type LessonStepName = 'deduce' | 'lure' | 'shoot';

export interface LessonStep {
  readonly name: LessonStepName;
  /** What the player is asked to do, in order. */
  readonly actions: readonly string[];
}

export interface Lesson {
  readonly seed: string;
  /** Played before the player sees the field, so that the swarm is already near. */
  readonly prefix: readonly string[];
  /** The number that proves the mine: it touches no other covered cell. */
  readonly clue: Point;
  readonly mine: Point;
  readonly steps: readonly LessonStep[];
}

/** The start of a real game, which the player can go on with once the lesson is over. */
export const LESSON: Lesson = {
  seed: 'lesson-189',
  prefix: new Array<string>(8).fill('wait'),
  clue: { x: 1, y: 1 },
  mine: { x: 2, y: 2 },
  steps: [
    { name: 'deduce', actions: ['flag 2 2'] },
    { name: 'lure', actions: ['wait', 'wait', 'wait'] },
    { name: 'shoot', actions: ['shoot 2 2'] },
  ],
};
