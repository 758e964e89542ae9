import type { Point } from '../../core/grid.ts';
import { FULL_HEALTH, upgradedRange } from './expedition/rules.ts';
import { type MinefieldSettings, positionSettings } from './settings.ts';

export type LessonStepName = 'deduce' | 'walk' | 'open' | 'lure' | 'shoot';

interface LessonStep {
  readonly name: LessonStepName;
  /** What the player is asked to do, in order. */
  readonly actions: readonly string[];
  /** The cell that its words are about. */
  readonly look: Point;
}

export interface Lesson {
  readonly settings: MinefieldSettings;
  /** The number that proves the mine: it touches no other covered cell. */
  readonly clue: Point;
  readonly mine: Point;
  /** The number that the mine satisfies, and the one other covered cell that it touches. */
  readonly satisfied: Point;
  readonly safe: Point;
  readonly steps: readonly LessonStep[];
}

const clue = { x: 3, y: 1 };
const mine = { x: 4, y: 2 };
const satisfied = { x: 3, y: 2 };
const nest = { x: 5, y: 3 };

/** A small field of an expedition, whose mine is out of range at first. */
export const LESSON: Lesson = {
  settings: positionSettings(
    {
      game: 'minefield',
      width: 9,
      height: 5,
      mines: 6,
      rows: ['00001????', '00012????', '0001?????', '1122?2???', '?????????'],
      robot: { x: 0, y: 1, health: FULL_HEALTH },
      roaches: [
        { x: 7, y: 1, health: 2, kind: 'common' },
        { x: 8, y: 1, health: 2, kind: 'common' },
        { x: 8, y: 2, health: 2, kind: 'common' },
      ],
      wave: 1,
      kills: 0,
      expedition: {
        difficulty: 'easy',
        range: upgradedRange([]),
        nests: [{ ...nest, kind: 'common', countdown: 5, period: 6 }],
        upgrades: [],
        uses: {},
        offer: [],
        scanned: [],
      },
    },
    {
      mineCells: [
        [5, 0],
        [mine.x, mine.y],
        [8, 3],
        [1, 4],
        [3, 4],
        [6, 4],
      ],
    },
  ),
  clue,
  mine,
  satisfied,
  safe: { x: 4, y: 3 },
  steps: [
    { name: 'deduce', actions: ['flag 4 2'], look: clue },
    { name: 'walk', actions: ['right', 'right'], look: mine },
    { name: 'open', actions: ['open 4 3'], look: satisfied },
    { name: 'lure', actions: ['wait'], look: mine },
    { name: 'shoot', actions: ['shoot 4 2'], look: nest },
  ],
};
