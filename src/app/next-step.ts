import type { Review } from '../core/coach.ts';
import type { NewGameRequest } from '../core/game.ts';
import type { Lesson, Syllabus } from '../games/course.ts';
import { PUZZLE_GAME } from '../games/jobs.ts';
import { type GameName, gameByName } from '../games/list.ts';
import { harderGame, isCourseGame, lessonAfter } from '../games/next-games.ts';
import type { Summary } from '../records/summary.ts';
import { type DailyBoard, dailyBoards, dailyDay } from './daily/days.ts';
import type { Played } from './daily/describe.ts';
import type { TrainingMode } from './training/puzzle-sources.ts';
import { dailyPuzzleResult } from './training/results.ts';

/** What the player has just come to the end of. */
export type Finished =
  | { readonly kind: 'game'; readonly game: Summary; review(): Promise<Review> }
  | { readonly kind: 'review'; readonly game: Summary; readonly review: Review }
  | { readonly kind: 'lesson'; readonly syllabus: Syllabus }
  | { readonly kind: 'puzzles'; readonly mode: TrainingMode; readonly hasMissedToSee: boolean };

export type NextStep =
  | { readonly kind: 'again' | 'review' | 'course' | 'rated' | 'mistakes' | 'missed' }
  | { readonly kind: 'continue'; readonly id: string }
  | { readonly kind: 'harder'; readonly game: GameName; readonly request: NewGameRequest }
  | { readonly kind: 'daily-board'; readonly board: DailyBoard }
  | { readonly kind: 'daily-puzzle'; readonly day: string }
  | { readonly kind: 'lesson'; readonly lesson: Lesson };

export interface Player {
  /** Called only where the choice depends on it, since a long history is slow to read. */
  readPlayed(): Promise<Played>;
  /** Whether the day's boards are those for a small screen. */
  readonly small: boolean;
}

/** With this many wins of a game, a player is no longer a beginner at it. */
const BEGINNER_WINS = 3;

/** The one best thing to do next, which an end screen offers before all others. */
export async function chooseNextStep(finished: Finished, player: Player): Promise<NextStep> {
  switch (finished.kind) {
    case 'game':
      return (await afterGame(finished.game, finished.review, player)) ?? { kind: 'again' };
    case 'review':
      return (await afterReview(finished.game, finished.review, player)) ?? { kind: 'again' };
    case 'lesson': {
      const lesson = lessonAfter(finished.syllabus, (await player.readPlayed()).attempts);
      return lesson ? { kind: 'lesson', lesson } : { kind: 'rated' };
    }
    case 'puzzles': {
      const { mode, hasMissedToSee } = finished;
      // A streak's one miss was explained as it ended the run. Storm leaves no time for that.
      if (mode.kind === 'storm' && hasMissedToSee) return { kind: 'missed' };
      if (mode.kind === 'storm' || mode.kind === 'streak') return { kind: 'again' };
      const daily = mode.kind === 'daily' && restOfDay(mode.day, await player.readPlayed(), player);
      return daily || { kind: 'rated' };
    }
  }
}

async function afterGame(
  game: Summary,
  review: () => Promise<Review>,
  player: Player,
): Promise<NextStep | undefined> {
  const day = dailyDay(game);
  if (day) return restOfDay(day, await readWith(game, player), player);
  const winsBefore = async () =>
    (await player.readPlayed()).games.filter(
      (other) => other.id !== game.id && other.game === game.game && other.outcome === 'won',
    );
  if (game.outcome === 'won' && !game.assisted) {
    const request = harderGame(game.game, game.level);
    if (request) return { kind: 'harder', game: game.game, request };
    const finishesLesson =
      isCourseGame(game) &&
      !(await winsBefore()).some(({ level, assisted }) => level === game.level && !assisted);
    return finishesLesson ? { kind: 'course' } : undefined;
  }
  const isBeginnersLoss =
    game.outcome === 'lost' && isForBeginners(game) && (await winsBefore()).length < BEGINNER_WINS;
  const wasAvoidable = isBeginnersLoss && (await review()).moves.at(-1)?.severity === 'mistake';
  return wasAvoidable ? { kind: 'review' } : undefined;
}

async function afterReview(game: Summary, review: Review, player: Player): Promise<NextStep | undefined> {
  const played = await player.readPlayed();
  // A game from a link is somebody else's, and is not in the history.
  if (!played.games.some(({ id }) => id === game.id)) return undefined;
  if (game.resumable) return { kind: 'continue', id: game.id };
  const day = dailyDay(game);
  const daily = day && restOfDay(day, played, player);
  if (daily) return daily;
  // The review has just gone over a single mistake, and as a puzzle it would only repeat that.
  const mistakes = review.moves.filter(({ severity }) => severity === 'mistake');
  return game.game === PUZZLE_GAME && mistakes.length > 1 ? { kind: 'mistakes' } : undefined;
}

function isForBeginners(summary: Summary): boolean {
  const game = gameByName(summary.game);
  return (
    summary.game === PUZZLE_GAME && (summary.level === game.level(game.presets[0]) || isCourseGame(summary))
  );
}

/** The history with a game that has only just ended, and so may not be stored yet. */
async function readWith(game: Summary, player: Player): Promise<Played> {
  const { games, attempts } = await player.readPlayed();
  return { games: [game, ...games.filter(({ id }) => id !== game.id)], attempts };
}

/** The first of a day's boards, or its puzzle, that is still to be finished. */
function restOfDay(day: string, { games, attempts }: Played, { small }: Player): NextStep | undefined {
  const board = dailyBoards(day, games, small).find(
    ({ goes }) => goes.length === 0 || goes[0].outcome === 'unfinished',
  );
  if (board) return { kind: 'daily-board', board };
  return dailyPuzzleResult(attempts, day) ? undefined : { kind: 'daily-puzzle', day };
}
