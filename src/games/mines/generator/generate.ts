import { fail } from '../../../core/error.ts';
import { Random } from '../../../core/random.ts';
import type { BoardGrade } from '../grades.ts';
import type { FirstClick } from '../layout.ts';
import { type Board, type BoardSize, checkBoardSize } from '../settings.ts';
import { type Draft, randomDraft } from './draft.ts';
import { searchForGrade } from './grade-search.ts';
import { Playthrough } from './playthrough.ts';
import { Repair } from './repair.ts';
import { clearsWithoutGuess } from './solvable.ts';

export type GeneratorProblem =
  | { code: 'no-board-found'; width: number; height: number; mines: number }
  | { code: 'no-graded-board'; width: number; height: number; mines: number; grade: BoardGrade };

export interface BoardRequest extends BoardSize {
  /** What the start cell guarantees, unless the board is no-guess. Defaults to `opening`; `any` gives no start cell. */
  readonly firstClick?: FirstClick;
  readonly noGuess?: boolean;
  /** A no-guess board that needs this much reasoning. */
  readonly grade?: BoardGrade;
  /** A UTC date, as YYYY-MM-DD. That day's no-guess board is the same whatever the seed. */
  readonly daily?: string;
}

/** An expert board takes about ten draws, so at the three standard levels this limit is never reached in practice. */
const MAX_DRAWS = 1000;
/** The repair budget, as passes × cells: a few seconds on the largest board. */
const REPAIR_WORK = 30_000_000;
const MAX_PASSES = 20_000;
/** A board that still needs repair after this many passes is replaced by a new one. */
const PASSES_PER_BOARD = 200;

/** Makes a board from a seed. Throws a `PetakError` if it should need no guess and no such board is found. */
export function generateBoard(request: BoardRequest, seed: string): Board {
  const { width, height, mines, firstClick = 'opening', noGuess, grade, daily } = request;
  const size = { width, height, mines };
  checkBoardSize(size);
  if (daily !== undefined) return noGuessBoard(size, new Random(daily, 'daily', width, height, mines));
  if (grade) return gradedBoard(size, grade, new Random(seed, 'grade', grade));
  if (noGuess) return noGuessBoard(size, new Random(seed, 'no-guess'));
  const { layout, start } = randomDraft(size, firstClick, new Random(seed, 'board'));
  return { width, height, layout, ...(firstClick !== 'any' && { start }) };
}

function gradedBoard(size: BoardSize, grade: BoardGrade, random: Random): Board {
  const { layout, start } =
    searchForGrade(size, grade, random) ?? fail({ code: 'no-graded-board', ...size, grade });
  return { width: size.width, height: size.height, layout, start };
}

function noGuessBoard(size: BoardSize, random: Random): Board {
  const { layout, start } =
    drawUntilSolvable(size, random) ??
    drawAndRepair(size, random) ??
    fail({ code: 'no-board-found', ...size });
  return { width: size.width, height: size.height, layout, start };
}

/** Rejection sampling, so from a given start every no-guess board is equally likely. */
function drawUntilSolvable(size: BoardSize, random: Random): Draft | undefined {
  if (!isOftenSolvable(size)) return undefined;
  for (let draws = 0; draws < MAX_DRAWS; draws++) {
    const draft = randomDraft(size, 'opening', random);
    if (clearsWithoutGuess(new Playthrough(size, draft.layout, draft.start))) return draft;
  }
  return undefined;
}

/**
 * Estimates the number of forced guesses, which grows with the area and steeply with the density. Expert scores 0.9.
 */
function isOftenSolvable({ width, height, mines }: BoardSize): boolean {
  const cells = width * height;
  return cells <= 25 || (cells <= 2500 && cells * (mines / cells) ** 4 < 1.5);
}

function drawAndRepair(size: BoardSize, random: Random): Draft | undefined {
  const passes = Math.min(MAX_PASSES, REPAIR_WORK / (size.width * size.height));
  let draft = randomDraft(size, 'opening', random);
  for (let pass = 1; pass <= passes; pass++) {
    const playthrough = new Playthrough(size, draft.layout, draft.start);
    if (new Repair(playthrough, draft.clear, random).run()) return draft;
    draft =
      pass % PASSES_PER_BOARD
        ? { ...draft, layout: playthrough.layout() }
        : randomDraft(size, 'opening', random);
  }
  return undefined;
}
