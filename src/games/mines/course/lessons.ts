import type { BoardGrade } from '../grades.ts';
import { PATTERN_TIERS, type PatternName } from '../patterns/catalogue.ts';
import type { BoardSize } from '../settings.ts';

export const UNITS = [...PATTERN_TIERS, 'graded'] as const;
export type Unit = (typeof UNITS)[number];

export type PageName =
  'goal' | 'numbers' | 'found' | 'flags' | 'chords' | 'touching' | 'routine' | 'difference' | 'endgame';

/** What is shown unasked: nothing, where to look, or the whole reasoning. */
export type Help = 'none' | 'look' | 'proof';

/** One screen of a lesson. */
export type Part =
  | { readonly kind: 'page'; readonly page: PageName }
  | { readonly kind: 'example'; readonly pattern: PatternName }
  | { readonly kind: 'first-cell' }
  | { readonly kind: 'puzzle'; readonly pattern: PatternName; readonly help: Help }
  | {
      readonly kind: 'board';
      readonly board: BoardSize & { grade: BoardGrade };
      readonly help: Help;
      readonly chords?: true;
    }
  | { readonly kind: 'game'; readonly grade: BoardGrade };

const page = (name: PageName): Part => ({ kind: 'page', page: name });
const puzzle = (pattern: PatternName, help: Help): Part => ({ kind: 'puzzle', pattern, help });
const game = (grade: BoardGrade): Part[] => [{ kind: 'game', grade }];
const board = (side: number, mines: number, grade: BoardGrade, help: Help, chords?: true): Part => ({
  kind: 'board',
  chords,
  board: { width: side, height: side, mines, grade },
  help,
});

/** An example and a guided puzzle for each pattern, then unguided puzzles that do not name their pattern. */
const teach = (...patterns: PatternName[]): Part[] => [
  ...patterns.flatMap((pattern): Part[] => [{ kind: 'example', pattern }, puzzle(pattern, 'look')]),
  ...(patterns.length > 1 ? patterns : [...patterns, ...patterns]).map((pattern) => puzzle(pattern, 'none')),
];

/** In the order of the course. Names are stored and linked to, so they never change. */
const ENTRIES = [
  [
    'opening',
    'one-number',
    [
      page('goal'),
      { kind: 'first-cell' },
      page('numbers'),
      page('found'),
      puzzle('all-found', 'proof'),
      puzzle('all-found', 'look'),
      puzzle('all-found', 'none'),
    ],
  ],
  [
    'flags',
    'one-number',
    [page('flags'), board(5, 3, 'easy', 'proof'), puzzle('all-mines', 'look'), puzzle('all-mines', 'none')],
  ],
  ['chords', 'one-number', [page('chords'), board(6, 4, 'easy', 'proof', true), board(6, 5, 'easy', 'none')]],
  ['easy-board', 'one-number', game('easy')],
  ['1-1', 'two-numbers', [page('touching'), ...teach('1-1', '1-1-plus')]],
  ['1-2', 'two-numbers', teach('1-2', '1-2-plus')],
  ['1-2-1', 'two-numbers', teach('1-2-1', '1-2-2-1')],
  ['reducing', 'two-numbers', teach('reduced-1-1', 'reduced-1-2')],
  ['reduced-1-2-1', 'two-numbers', teach('reduced-1-2-1')],
  ['holes', 'two-numbers', teach('hole', 'triangle')],
  [
    'stuck',
    'two-numbers',
    [page('routine'), page('difference'), board(5, 4, 'medium', 'look'), board(6, 6, 'medium', 'none')],
  ],
  ['medium-board', 'two-numbers', game('medium')],
  ['corners', 'numbers', teach('1-3-1-corner', '2-2-2-corner')],
  ['splits', 'numbers', teach('split-2', 't-shape')],
  ['chains', 'numbers', teach('several-numbers', 'chain')],
  ['counting', 'mine-count', teach('counting')],
  ['cases', 'mine-count', teach('cases')],
  ['endgame', 'mine-count', [page('endgame'), board(6, 6, 'hard', 'look'), board(6, 6, 'hard', 'none')]],
  ['50-50', 'guessing', teach('50-50')],
  ['best-guess', 'guessing', teach('best-guess')],
  ['hard-board', 'graded', game('hard')],
  ['evil-board', 'graded', game('evil')],
] as const satisfies [name: string, unit: Unit, parts: readonly Part[]][];

export type LessonName = (typeof ENTRIES)[number][0];

export interface Lesson {
  readonly name: LessonName;
  readonly unit: Unit;
  readonly parts: readonly Part[];
  /** The patterns that it has the player solve alone. */
  readonly patterns: readonly PatternName[];
  /** Set if the lesson is a real game of this grade. */
  readonly grade?: BoardGrade;
}

/** A lesson, or the test that skips lessons. */
export type Syllabus = Lesson | 'test';

export const LESSONS: readonly Lesson[] = ENTRIES.map(([name, unit, listed]) => {
  const parts: readonly Part[] = listed;
  const alone = parts.flatMap((part) => (part.kind === 'puzzle' && part.help === 'none' ? part.pattern : []));
  const grade = parts.find((part) => part.kind === 'game')?.grade;
  return { name, unit, parts, patterns: [...new Set(alone)], grade };
});

export function findLesson(name: string): Lesson | undefined {
  return LESSONS.find((lesson) => lesson.name === name);
}
