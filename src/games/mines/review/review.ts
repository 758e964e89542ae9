import type { Move, PlayedGame, Review, ReviewedMove, Severity } from '../../../core/coach.ts';
import { type Cell, cellIndex } from '../../../core/grid.ts';
import { findHighlights } from '../../../core/highlights.ts';
import { TIE } from '../guess/safest.ts';
import type { Pattern, Tier } from '../hint/types.ts';
import type { Layout } from '../layout.ts';
import { toLayout } from '../layout.ts';
import type { BoardSize } from '../settings.ts';
import type { MinesTypes } from '../types.ts';
import { type BoardStatistics, boardStatistics } from './board-statistics.ts';
import { type Counters, gameCounters } from './counters.ts';
import { type MoveGrade, MoveGrader, type OpenGrade, resolveOpenMove } from './move-grader.ts';
import { gamePace, type Pace } from './pace.ts';
import { parsePlayedAction } from './played-action.ts';
import { findSlowMoves, type SlowMove } from './slow-moves.ts';

export type MinesGrade = OpenGrade | 'flag' | 'wrong-flag' | 'unflag';

/** A needless guess is named by the reasoning that it missed. */
export type MinesMistakeKind =
  'poor-guess' | 'blunder' | 'wrong-flag' | `missed-${Tier | Pattern | 'safe-cell'}`;

type Graded = Omit<MoveGrade, 'grade'> & { readonly grade: MinesGrade };

/** `value` is the chance of having survived every move up to and including this one. */
export interface MinesMove extends ReviewedMove, Graded {
  readonly grade: MinesGrade;
  readonly mistakeKind?: MinesMistakeKind;
  readonly cell: Cell;
  /** Set on the move that lost the game. */
  readonly exploded?: true;
  /** The wrong flags that a losing chord trusted. */
  readonly wrongFlags?: readonly Cell[];
}

/** The board's statistics are missing if the game ended before the mines were laid. */
export interface MinesReview
  extends Review<MinesMove>,
    BoardSize,
    Partial<Omit<BoardStatistics, keyof BoardSize>>,
    Counters {
  readonly game: 'mines';
  /** The same as `ioe`. */
  readonly efficiency: number | null;
  readonly pace: Pace;
  readonly slowMoves: readonly SlowMove[];
  readonly guesses: number;
  /** The chance of surviving all the guesses. */
  readonly survival: number;
  /** For a loss: whether its move was a blunder, or a guess made while a cell was safe. */
  readonly avoidable?: boolean;
  /** The game's program may have added the fatal mine, so the player may have seen other numbers and another total. */
  readonly mineMayBeAdded?: true;
}

const SEVERITIES: Readonly<Record<MinesGrade, Severity>> = {
  safe: 'fine',
  flag: 'fine',
  unflag: 'fine',
  'best-guess': 'notable',
  'wrong-flag': 'notable',
  'poor-guess': 'mistake',
  'needless-guess': 'mistake',
  blunder: 'mistake',
};

/** The moves are read several times. They are kept if their positions cannot hold more cells than this in all. */
const KEPT_CELLS = 20_000_000;

function withKeptMoves(game: PlayedGame<MinesTypes>): PlayedGame<MinesTypes> {
  const { settings, entries, moves } = game;
  return settings.width * settings.height * entries.length > KEPT_CELLS
    ? game
    : { ...game, moves: [...moves] };
}

export function reviewMines(played: PlayedGame<MinesTypes>): MinesReview {
  const game = withKeptMoves(played);
  const { settings, outcome, seconds, reveal } = game;
  const { width, height, start } = settings;
  const layout = toLayout(settings, reveal.mineCells);
  const isLaid = game.score.bbbv !== undefined;
  const { moves, guesses, survival, exact } = gradeMoves(game, isLaid ? layout : undefined);
  const counters = gameCounters(game);
  const last = moves.at(-1);
  return {
    game: 'mines',
    width,
    height,
    mines: settings.mines,
    ...(isLaid && boardStatistics({ width, height, layout, start })),
    outcome,
    seconds,
    ...counters,
    efficiency: counters.ioe,
    pace: gamePace(game),
    slowMoves: findSlowMoves(game, moves),
    guesses,
    survival,
    ...(last?.exploded && { avoidable: last.grade === 'blunder' || last.grade === 'needless-guess' }),
    ...(game.altered && { mineMayBeAdded: true }),
    exact,
    moves,
    ...findHighlights(moves, importance),
  };
}

/** The losing move comes first, then mistakes, then forced guesses and wrong flags; among equals, the riskiest. */
function importance({ severity, risk, exploded }: MinesMove): number {
  return severity === 'fine' ? 0 : (exploded ? 5 : severity === 'mistake' ? 3 : 1) + risk;
}

function gradeMoves(game: PlayedGame<MinesTypes>, layout: Layout | undefined) {
  const { settings } = game;
  const grader = new MoveGrader();
  const moves: MinesMove[] = [];
  /** Cells that were open once. Opening one again after an undo takes no luck. */
  const seen = new Uint8Array(settings.width * settings.height);
  let [guesses, survival] = [0, 1];
  let rows: readonly string[] | undefined;
  let isFirstClick = !settings.start;

  for (const move of game.moves) {
    const { entry, ms, action, before, after, events } = move;
    const { verb, cell } = parsePlayedAction(action);
    if (rows && rows !== before.rows) grader.forget();
    rows = after.rows;

    let graded: Graded;
    if (verb === 'flag') {
      const isWrong = layout?.[cellIndex(settings, cell)] === 0;
      graded = {
        grade: events[0].type === 'unflagged' ? 'unflag' : isWrong ? 'wrong-flag' : 'flag',
        risk: 0,
      };
    } else {
      graded =
        isFirstClick && isProtected(game, move)
          ? { grade: 'safe', risk: 0 }
          : grader.grade(before, verb, cell);
      isFirstClick = false;
    }
    const isGuess = graded.grade.endsWith('-guess');
    if (
      isGuess &&
      resolveOpenMove(before, verb, cell).targets.some((target) => !seen[cellIndex(settings, target)])
    ) {
      guesses++;
      // Thousands of guesses must not round to 0, which means certain death.
      survival = Math.max(survival * (1 - graded.risk), Number.MIN_VALUE);
    }
    const opened = events[0].type === 'opened' ? events[0].cells : [];
    for (const index of opened) seen[index] = 1;
    const exploded = events.at(-1)?.type === 'exploded';
    // In a race a mine leaves a crater, which the grader has to read.
    if (!exploded) grader.follow(before, after, opened);

    const wrongFlags = exploded ? game.reveal.chord?.wrongFlags : undefined;
    const mistakeKind = classifyMistake(graded);
    moves.push({
      entry,
      ms,
      action,
      cell,
      ...graded,
      severity: gradeSeverity(graded),
      ...(mistakeKind && { mistakeKind }),
      value: graded.grade === 'blunder' ? 0 : survival,
      ...(exploded && { exploded }),
      ...(wrongFlags && { wrongFlags }),
    });
  }
  return { moves, guesses, survival, exact: grader.exact };
}

function classifyMistake({ grade, deductions = [] }: Graded): MinesMistakeKind | undefined {
  if (grade === 'poor-guess' || grade === 'blunder' || grade === 'wrong-flag') return grade;
  if (grade !== 'needless-guess') return undefined;
  // The hardest step is the one that the player is likely to have missed.
  const step = deductions.findLast(({ rule }) => rule !== 'one-number') ?? deductions.at(-1);
  return `missed-${step?.pattern ?? step?.rule ?? 'safe-cell'}`;
}

/** A guess as safe as the best one, which would only have revealed less, is not counted as a mistake. */
function gradeSeverity({ grade, risk, betterRisk = 0 }: Graded): Severity {
  return grade === 'poor-guess' && risk <= betterRisk + TIE ? 'notable' : SEVERITIES[grade];
}

/** An imported game stores its board as fixed, but its program laid the mines around the first click. */
function isProtected({ imported, settings }: PlayedGame<MinesTypes>, { before }: Move<MinesTypes>): boolean {
  return (imported ? settings : before).firstClick !== 'any';
}
