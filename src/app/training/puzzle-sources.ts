import type { Mistake, Puzzle, PuzzleRequest } from '../../games/jobs.ts';
import type { Attempt } from '../../records/attempt.ts';
import type { Summary } from '../../records/summary.ts';
import type { AttemptLog } from '../attempt-log.ts';
import type { Services } from '../start-game.ts';
import { dueMistakes, newMistakes } from './mistakes.ts';
import { playerRating } from './rating.ts';
import { wasRated } from './results.ts';

/** What to train. Its `kind` is that of the attempts that it records. */
export type TrainingMode =
  | { readonly kind: 'rated' | 'storm' | 'streak' | 'mistake' }
  | ({ readonly kind: 'practice' } & Pick<PuzzleRequest, 'tier' | 'pattern'>)
  | { readonly kind: 'daily'; readonly day: string };

export interface TrainingServices extends Services {
  /** It must have been loaded. */
  readonly attemptLog: AttemptLog;
}

export interface PuzzleItem {
  readonly puzzle: Puzzle;
  /** The `subject` of its attempt, if it has one of its own. */
  readonly subject?: string;
  /** For a mistake: the game that it is from, or that it was missed before. */
  readonly origin?:
    | ({ readonly kind: 'game'; readonly summary: Summary } & Pick<Mistake, 'cause' | 'move'>)
    | { readonly kind: 'repeat' };
}

/** Storm and Streak start here, and climb with each puzzle. */
const FIRST_RATING = 450;
const RATING_STEPS = { storm: 35, streak: 50 };
const TOP_RATING = 2300;

/** It changes with each rated answer. The key of the first sets one player's puzzles apart from another's. */
function ratedSeed(attempts: readonly Attempt[]): string {
  const rated = attempts.filter(({ kind }) => kind === 'rated');
  return `rated/${rated.at(0)?.key ?? ''}/${rated.length}`;
}

/**
 * The puzzles of a mode, in order, from number `first` on. Only the daily puzzle and the mistakes come to an end.
 * Without a seed, a rated puzzle follows from the log, so it is the same on every visit until it is answered.
 */
export async function* puzzleSource(
  mode: TrainingMode,
  services: TrainingServices,
  { seed, first }: { seed?: string; first: number },
  signal: AbortSignal,
): AsyncGenerator<PuzzleItem, void> {
  const { jobs, attemptLog } = services;
  if (mode.kind === 'daily') {
    yield { puzzle: await jobs.run('dailyPuzzle', [mode.day], signal), subject: mode.day };
    return;
  }
  if (mode.kind === 'mistake') {
    yield* dueMistakes(services, attemptLog.attempts.peek(), signal);
    yield* newMistakes(services, attemptLog.attempts.peek(), signal);
    return;
  }
  const { kind } = mode;
  const request = (index: number): PuzzleRequest => {
    if (mode.kind === 'practice') return { tier: mode.tier, pattern: mode.pattern };
    if (kind !== 'storm' && kind !== 'streak')
      return { rating: playerRating(attemptLog.attempts.peek()).rating };
    return { rating: Math.min(TOP_RATING, FIRST_RATING + index * RATING_STEPS[kind]), noGuess: true };
  };
  for (let index = first; ; index++) {
    const attempts = attemptLog.attempts.peek();
    const own = seed === undefined ? ratedSeed(attempts) : `${seed}/${index}`;
    const make = (from: string) => jobs.run('puzzle', [request(index), from], signal);
    let puzzle = await make(own);
    // A position that has been rated would not count again, so the log would lead to it for ever.
    for (let tries = 1; seed === undefined && wasRated(attempts, puzzle.position); tries++)
      puzzle = await make(`${own}/${tries}`);
    yield { puzzle };
  }
}
