import { type Cell, cellAt, cellIndex } from '../../../core/grid.ts';
import { Random } from '../../../core/random.ts';
import { includesCell, withMarks } from '../cells.ts';
import type { Deduction } from '../hint/types.ts';
import type { PatternName } from '../patterns/catalogue.ts';
import { classifyCell } from '../patterns/classify.ts';
import { findFiftyFifties } from '../patterns/fifty-fifties.ts';
import type { MinesPosition } from '../position.ts';
import { type Analysis, analyse } from '../solver/analyse.ts';
import type { Puzzle } from './puzzle.ts';

/** What an answer was worth, by what the player could see. No hidden layout is used, so luck plays no part. */
export interface Verdict {
  /** `unproved` could hold a mine, and `mine` must. */
  readonly kind: 'right' | 'unproved' | 'mine' | 'poor-guess' | 'gave-up';
  /** The cell that was opened. */
  readonly cell?: Cell;
  /** The right answer to show: the player's own, if it was one. */
  readonly answer: Cell;
  /** The proof of `answer`, and its pattern. Empty for a guess. */
  readonly deductions: readonly Deduction[];
  readonly pattern: PatternName;
  /** Every mine of a layout that fits all the numbers and the total, and has a mine at `cell`. */
  readonly layout?: readonly Cell[];
  /** The chance of a mine in each cell, row by row. */
  readonly probability: readonly number[];
}

/** Judges the opening of a covered cell, or with none giving up. */
export function judgeAnswer(puzzle: Puzzle, cell?: Cell): Verdict {
  const { position, answers, deductions, pattern } = puzzle;
  const analysis = analyse(position);
  const probability = [...analysis.probability];
  const shown = {
    cell,
    answer: deductions.at(-1)?.safe[0] ?? guessToShow(puzzle, analysis),
    deductions,
    pattern,
    probability,
  };
  if (!cell) return { ...shown, kind: 'gave-up' };
  if (includesCell(answers, cell)) {
    const isShown = includesCell(deductions.at(-1)?.safe ?? answers, cell);
    const own = isShown ? undefined : classifyCell(position, cell);
    return {
      ...shown,
      ...(own && { deductions: own.deductions, pattern: own.pattern }),
      kind: 'right',
      answer: cell,
    };
  }
  const isMine = probability[cellIndex(position, cell)] === 1;
  if (puzzle.tier === 'guessing' && !isMine) return { ...shown, kind: 'poor-guess' };
  return { ...shown, kind: isMine ? 'mine' : 'unproved', layout: layoutWithMine(position, cell) };
}

/** A cell of a 50/50, or else the safest of the best guesses. */
function guessToShow({ position, answers }: Puzzle, analysis: Analysis): Cell {
  const coinFlips = findFiftyFifties(position, analysis).flatMap(({ either }) => either);
  const risk = (cell: Cell) => analysis.probability[cellIndex(position, cell)];
  return (
    answers.find((cell) => coinFlips.includes(cellIndex(position, cell))) ??
    answers.reduce((safest, cell) => (risk(cell) < risk(safest) ? cell : safest))
  );
}

/** Lays one mine after another, each in the likeliest cell that is still in doubt. It marks them as craters, which the solver treats as known mines. */
export function layoutWithMine(position: MinesPosition, cell: Cell): Cell[] {
  const laid = [cellIndex(position, cell)];
  const random = new Random('layout', laid[0]);
  for (;;) {
    const { probability, mines } = analyse(withMarks(position, laid, '#'));
    const likeliest = Math.max(...probability.filter((chance) => chance < 1));
    if (likeliest === 0)
      return [...laid, ...mines].sort((a, b) => a - b).map((mine) => cellAt(position, mine));
    // Taking the first of equals would pack the mines that no number touches into the top rows.
    const equals = [...probability.keys()].filter((index) => probability[index] === likeliest);
    laid.push(equals[random.below(equals.length)]);
  }
}
