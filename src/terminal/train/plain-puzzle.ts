import { cellIndex } from '../../core/grid.ts';
import { verdictMarks } from '../../games/mines/puzzles/marks.ts';
import type { Puzzle } from '../../games/mines/puzzles/puzzle.ts';
import type { Verdict } from '../../games/mines/puzzles/verdict.ts';
import type { Language } from '../../text/language.ts';
import { proofLines } from '../../text/mines/proof.ts';
import { puzzleLabel, puzzleWords, verdictLines } from '../../text/mines/puzzles.ts';
import { drawChances } from '../games/mines/chances.ts';
import { minesView } from '../games/mines/plain.ts';
import { drawGrid } from '../plain/grid.ts';

const GLYPHS = { mine: '*', hit: 'X', safe: 'S', best: '!', chance: '.' };

export const plainBoard = (position: Puzzle['position']): string[] => drawGrid(minesView.grid(position));

/** A verdict line by line. A wrong answer gets the board again, with a layout or the chances. */
export function plainVerdict(puzzle: Puzzle, verdict: Verdict, language: Language): string[] {
  const { headings } = puzzleWords[language];
  return [
    `${headings[verdict.kind]}.`,
    ...(verdict.kind === 'right' ? [] : verdictBoard(puzzle, verdict, language)),
    ...verdictLines(puzzle, verdict, language, true),
    `${puzzleLabel(puzzle, language)}.`,
  ];
}

export function plainProof(
  { position }: Puzzle,
  { deductions, answer }: Verdict,
  language: Language,
): string[] {
  return deductions.length > 0 ? proofLines(position, deductions, language, { cell: answer }) : [];
}

function verdictBoard(puzzle: Puzzle, verdict: Verdict, language: Language): string[] {
  const { position, tier } = puzzle;
  const { layout, probability } = verdict;
  if (tier === 'guessing' && !layout)
    return drawChances(position, { probability, best: null, exact: true }, language, false);
  const marks = verdictMarks(puzzle, verdict);
  const grid = minesView.grid(position);
  const glyph = (x: number, y: number) => {
    const mark = marks.get(cellIndex(position, [x, y]));
    return mark ? GLYPHS[mark] : grid.glyph(x, y);
  };
  const { legend } = puzzleWords[language];
  const key = [...new Set(marks.values())].map((mark) => `${GLYPHS[mark]} ${legend[mark]}`);
  return [...drawGrid({ ...grid, glyph }), key.join('   ')];
}
