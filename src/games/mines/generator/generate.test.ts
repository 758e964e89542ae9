import { describe, expect, test } from 'vitest';
import { thrownProblem } from '../../../../test/matches.ts';
import { cellAt, cellIndex } from '../../../core/grid.ts';
import { Random } from '../../../core/random.ts';
import { Field } from '../field.ts';
import { clearedBy, countAround, encodeLayout, layMines, mineCount } from '../layout.ts';
import { COVERED } from '../position.ts';
import { LEVELS } from '../settings.ts';
import { analyse } from '../solver/analyse.ts';
import { generateBoard } from './generate.ts';
import { Playthrough } from './playthrough.ts';
import { prepareMines } from './prepare.ts';
import { clearsWithoutGuess } from './solvable.ts';

/** Plays by the real rules, opening only what the exact solver proves from the position. */
function needsNoGuess({ width, height, layout, start }) {
  const field = new Field({ width, height });
  const mines = mineCount(layout);
  field.lay(layout);
  for (let safe = [cellIndex(field, start)]; safe.length > 0; ) {
    for (const cell of safe) if (field.shown[cell] === COVERED) field.open([cell]);
    safe = analyse({ game: 'mines', width, height, mines, rows: field.rows() }).safe;
  }
  return layout[cellIndex(field, start)] === 0 && field.opened + mines === layout.length;
}

const noGuess = (width, height, mines, seed) => generateBoard({ width, height, mines, noGuess: true }, seed);

test.each([
  [9, 9, 10, 100],
  [16, 16, 40, 40],
  [30, 16, 99, 20],
  [30, 16, 170, 20],
  [100, 100, 2000, 2],
  [9, 9, 35, 20],
  [9, 9, 60, 10],
  [9, 9, 72, 5],
  [9, 9, 80, 2],
  [4, 4, 8, 10],
  [3, 3, 1, 10],
  [1, 40, 6, 10],
  [200, 2, 60, 5],
  [1, 1, 0, 1],
])('%ix%i boards with %i mines need no guess', (width, height, mines, count) => {
  for (let seed = 0; seed < count; seed++) {
    const board = noGuess(width, height, mines, `${seed}`);
    expect(mineCount(board.layout)).toBe(mines);
    expect(needsNoGuess(board)).toBe(true);
  }
});

describe('no bias', () => {
  // Accepting too few boards would favour easy ones, so both verdicts are checked.
  test.each([
    [4, 4, 4, 600],
    [6, 5, 7, 600],
    [9, 9, 17, 400],
    [16, 16, 40, 100],
    [30, 16, 99, 60],
  ])(
    'a %ix%i draw with %i mines is accepted exactly when it needs no guess',
    (width, height, mines, count) => {
      const size = { width, height, mines };
      const random = new Random('draws');
      const verdicts = new Set();
      for (let i = 0; i < count; i++) {
        const cell = random.below(width * height);
        const layout = layMines(width * height, mines, clearedBy(size, 'opening', cell), random);
        const start = cellAt(size, cell);
        const verdict = clearsWithoutGuess(new Playthrough(size, layout, start));
        expect(verdict).toBe(needsNoGuess({ width, height, layout, start }));
        verdicts.add(verdict);
      }
      expect(verdicts.size).toBe(2);
    },
  );

  test.each(Object.keys(LEVELS))(
    'a %s board is the first draw that needs no guess, never a repaired one',
    (level) => {
      const size = LEVELS[level];
      const cells = size.width * size.height;
      for (const seed of ['a', 'b', 'c']) {
        const random = new Random(seed, 'no-guess');
        const draw = () => {
          const cell = random.below(cells);
          const layout = layMines(cells, size.mines, clearedBy(size, 'opening', cell), random);
          return { width: size.width, height: size.height, layout, start: cellAt(size, cell) };
        };
        let first = draw();
        while (!needsNoGuess(first)) first = draw();
        expect(generateBoard({ ...size, noGuess: true }, seed)).toEqual(first);
      }
    },
  );
});

test.each([
  [2, 2, 1],
  [9, 9, 79],
])('no %ix%i board with %i mines exists, and that is said', (width, height, mines) => {
  expect(thrownProblem(() => noGuess(width, height, mines, 'x'))).toEqual({
    code: 'no-board-found',
    width,
    height,
    mines,
  });
});

test('an ordinary board has the start that its first-click rule promises', () => {
  for (let seed = 0; seed < 50; seed++) {
    const [opening, safe, any] = ['opening', 'safe', 'any'].map((firstClick) =>
      generateBoard({ width: 5, height: 4, mines: 11, firstClick }, `${seed}`),
    );
    expect(countAround(opening, opening.layout)[cellIndex(opening, opening.start)]).toBe(0);
    expect(safe.layout[cellIndex(safe, safe.start)]).toBe(0);
    expect(any.start).toBeUndefined();
  }
});

describe('prepare', () => {
  test('gives no-guess settings their board, and leaves others alone', () => {
    const settings = prepareMines({ ...LEVELS.beginner, noGuess: true }, 'x');
    const { layout, start } = noGuess(9, 9, 10, 'x');
    expect(settings).toMatchObject({ noGuess: true, layout: encodeLayout(layout), start });
    expect(prepareMines(settings, 'y')).toBe(settings);
    expect(prepareMines(LEVELS.expert, 'y')).toBe(LEVELS.expert);
  });

  test('the daily boards are frozen, and depend on the level and the date only', () => {
    const daily = (level, date, seed) => {
      const { layout, start } = prepareMines({ ...LEVELS[level], daily: date }, seed);
      return `${start} ${layout}`;
    };
    const boards = (seed) =>
      ['2027-01-01', '2028-02-29'].flatMap((date) =>
        Object.keys(LEVELS).map((level) => daily(level, date, seed)),
      );
    expect(boards('one')).toEqual(boards('two'));
    expect(boards('one')).toMatchInlineSnapshot(`
      [
        "6,5 wAAEAAABAgGmAAA=",
        "6,8 WBAAhBBgAgQQIEAKAFEAYsCBABQUIBADJAAAIiAACAA=",
        "12,4 AsCTIhBACAEAAAABoEcFYGLICAEABACkQmDYSELAEDKICJUQiAkBkgAAMDAQAACAhAhjEgAmRQdAKAFA",
        "5,5 CAAUREAIAMAACAA=",
        "8,11 AAAATAAhIAQFMWFgiARJAQhgIAGAAAADQAAAACCElAE=",
        "10,8 ATEQCCAgQhCAgAiAKUBQAAEAICAAkQQlCoZgIIi4pIQ5RAACgCEcHhYhgTgCABQgAChoAAAsIAAYSFEh",
      ]
    `);
  });
});
