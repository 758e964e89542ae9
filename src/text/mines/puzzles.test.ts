import { expect, test } from 'vitest';
import { makePuzzle } from '../../games/mines/puzzles/puzzle.ts';
import { judgeAnswer } from '../../games/mines/puzzles/verdict.ts';
import { verdictLines } from './puzzles.ts';

test('a guess that is as risky as the best is told why it is worse', () => {
  // Every cell has the same risk, but the number in the middle cannot tell one end from the other.
  const puzzle = makePuzzle({ game: 'mines', width: 3, height: 1, mines: 1, rows: ['???'] });
  const [yours] = verdictLines(puzzle, judgeAnswer(puzzle, [1, 0]), 'en');
  expect(yours).toBe('Yours is just as risky, but tells you less.');
});
