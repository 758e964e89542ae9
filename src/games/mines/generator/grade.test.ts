import { expect, test } from 'vitest';
import { thrownProblem } from '../../../../test/matches.ts';
import { ORIENTATIONS, safeByTier } from '../../../../test/mines-positions.ts';
import { cellIndex } from '../../../core/grid.ts';
import { Field } from '../field.ts';
import { GRADE_SIZES, GRADES } from '../grades.ts';
import { TIERS } from '../hint/types.ts';
import { mineCount } from '../layout.ts';
import { classifyPosition } from '../patterns/classify.ts';
import { orient } from '../patterns/orientations.ts';
import { COVERED } from '../position.ts';
import { levelKey, newBoardRequest } from '../settings.ts';
import { generateBoard } from './generate.ts';
import { prepareMines } from './prepare.ts';

const byClassifier = (position) => {
  const { tier, safe } = classifyPosition(position);
  return { tier, safe: safe.map((cell) => cellIndex(position, cell)) };
};

const byBruteForce = (position) => {
  const cells = safeByTier(position);
  const lowest = cells.findIndex((safe) => safe.length > 0);
  return { tier: TIERS[lowest], safe: cells[lowest] ?? [] };
};

/** Plays by the real rules, one round at a time. */
function countRounds({ width, height, layout, start }, nextRound) {
  const field = new Field({ width, height });
  const mines = mineCount(layout);
  const rounds = Object.fromEntries(TIERS.map((tier) => [tier, 0]));
  field.lay(layout);
  field.open([cellIndex(field, start)]);
  while (field.opened + mines < layout.length) {
    const { tier, safe } = nextRound({ game: 'mines', width, height, mines, rows: field.rows() });
    expect(safe).not.toEqual([]);
    rounds[tier]++;
    for (const cell of safe) if (field.shown[cell] === COVERED) field.open([cell]);
  }
  return rounds;
}

const FITS = {
  easy: (rounds) => rounds['two-numbers'] + rounds.numbers + rounds['mine-count'] === 0,
  medium: (rounds) => rounds['two-numbers'] >= 3 && rounds.numbers + rounds['mine-count'] === 0,
  hard: (rounds) => rounds['two-numbers'] >= 3 && rounds.numbers >= 1,
  evil: (rounds) => rounds.numbers >= 4,
};

test.each(GRADES)('%s boards of the usual size are of their grade', (grade) => {
  for (let seed = 0; seed < 4; seed++) {
    const board = generateBoard({ ...GRADE_SIZES[grade], grade }, `${seed}`);
    expect(mineCount(board.layout)).toBe(GRADE_SIZES[grade].mines);
    expect(countRounds(board, byClassifier)).toSatisfy(FITS[grade]);
  }
});

test.each(['easy', 'medium', 'hard'])(
  'small %s boards are of their grade by brute force, in all 8 orientations',
  (grade) => {
    const board = generateBoard({ width: 5, height: 4, mines: 5, grade }, 'small');
    const { width, height, layout, start } = board;
    const marks = [...layout].map((mine, cell) => (cell === cellIndex(board, start) ? 'S' : mine)).join('');
    const rows = marks.match(new RegExp(`.{${width}}`, 'g'));
    for (const orientation of ORIENTATIONS) {
      const turned = orient({ game: 'mines', width, height, mines: 5, rows }, orientation);
      const cells = turned.rows.join('');
      const first = cells.indexOf('S');
      const turnedBoard = {
        ...turned,
        layout: Uint8Array.from(cells, (mark) => Number(mark === '1')),
        start: [first % turned.width, Math.floor(first / turned.width)],
      };
      expect(countRounds(turnedBoard, byBruteForce)).toSatisfy(FITS[grade]);
    }
  },
);

test('a size with no board of the grade is refused', () => {
  const request = { width: 3, height: 3, mines: 1, grade: 'evil' };
  expect(thrownProblem(() => generateBoard(request, 'a'))).toEqual({ code: 'no-graded-board', ...request });
});

test('a graded game has statistics of its own, and the next game keeps its grade', () => {
  const settings = prepareMines({ ...GRADE_SIZES.medium, grade: 'medium' }, 'a');
  expect(levelKey(settings)).toBe('intermediate medium');
  expect(prepareMines(newBoardRequest(settings).settings, 'a')).toEqual(settings);
});
