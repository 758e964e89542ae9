import type { PlayedGame } from '../../../core/coach.ts';
import { checkPosition } from '../check-position.ts';
import { toLayout } from '../layout.ts';
import { orient } from '../patterns/orientations.ts';
import type { MinesReview } from '../review/review.ts';
import { reviewMines } from '../review/review.ts';
import type { MinesTypes } from '../types.ts';
import { cutOutPuzzle } from './cut-out.ts';
import { MAX_PUZZLE_SIDE, makePuzzle, type Puzzle } from './puzzle.ts';

export type MistakeCause = 'blunder' | 'needless-guess' | 'pause';

/** A moment of a game, as a puzzle. */
export interface Mistake {
  readonly cause: MistakeCause;
  /** Its index among the moves of the game's review. */
  readonly move: number;
  readonly puzzle: Puzzle;
}

/** Of a review's pauses, the longest few make puzzles, if they lost this much. */
const LONG_PAUSE_MS = 2000;
const MOST_PAUSES = 3;
/** Keeps one careless game from filling the queue of puzzles. */
const MOST_PER_GAME = 5;
/** Work limits: how many moments of one game are tried, and the largest board that is looked at. */
const MOST_TRIED = 12;
const MAX_CELLS = 10_000;

/** The blunders, needless guesses and long pauses of a game that make a puzzle, in the order of play. */
export function findMistakes(game: PlayedGame<MinesTypes>): Mistake[] {
  const { settings, reveal } = game;
  if (settings.width * settings.height > MAX_CELLS) return [];
  const review = reviewMines(game);
  const causes = findCauses(review);
  if (causes.size === 0) return [];
  const layout = toLayout(settings, reveal.mineCells);

  const mistakes = new Map<string, Mistake>();
  let move = 0;
  for (const { before } of game.moves) {
    const cause = causes.get(move);
    const puzzle = cause && cutOutPuzzle(before, layout, review.moves[move].cell);
    // Several moves may have missed the same thing.
    if (cause && puzzle)
      mistakes.set(JSON.stringify(puzzle.deductions.at(-1) ?? move), { cause, move, puzzle });
    move++;
  }
  return [...mistakes.values()].sort((a, b) => a.move - b.move).slice(-MOST_PER_GAME);
}

function findCauses({ moves, slowMoves }: MinesReview): Map<number, MistakeCause> {
  const long = slowMoves
    .filter(({ lostMs }) => lostMs >= LONG_PAUSE_MS)
    .sort((a, b) => b.lostMs - a.lostMs)
    .slice(0, MOST_PAUSES)
    .map(({ entry }) => [moves.findIndex((move) => move.entry === entry), 'pause'] as const);
  const errors = moves.flatMap(({ grade }, move) =>
    grade === 'blunder' || grade === 'needless-guess' ? [[move, grade] as const] : [],
  );
  return new Map<number, MistakeCause>([...long, ...errors.slice(-MOST_TRIED)]);
}

/** A stored puzzle's position as a puzzle again, turned or mirrored. Throws a `PetakError` if it is no position. */
export function turnedPuzzle(stored: unknown, orientation: number): Puzzle | undefined {
  const { game, width, height, mines, rows } = checkPosition(stored);
  if (Math.max(width, height) > MAX_PUZZLE_SIDE) return undefined;
  return makePuzzle(orient({ game, width, height, mines, rows }, orientation));
}
