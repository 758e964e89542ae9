import { describe, expect, test } from 'vitest';
import { fittingLayouts, scatteredPosition } from '../../../../test/mines-positions.ts';
import { cellAt, cellIndex, neighbours } from '../../../core/grid.ts';
import { Random } from '../../../core/random.ts';
import { Match } from '../../../records/match.ts';
import { matchAt, playedGame } from '../../../records/played-game.ts';
import { mines } from '../game.ts';
import { minesHint } from '../hint/hint.ts';
import { PATTERN_TIERS, PATTERNS } from '../patterns/catalogue.ts';
import { classifyPosition } from '../patterns/classify.ts';
import { orientCell } from '../patterns/orientations.ts';
import { reviewMines } from '../review/review.ts';
import { analyse } from '../solver/analyse.ts';
import { dailyPuzzle, generatePuzzle } from './generate.ts';
import { findMistakes, turnedPuzzle } from './mistakes.ts';
import { makePuzzle } from './puzzle.ts';
import { PuzzleSession } from './session.ts';
import { judgeAnswer, layoutWithMine } from './verdict.ts';

const cellsShowing = (position, pattern) =>
  [...position.rows.join('')].flatMap((mark, cell) => (pattern.test(mark) ? [cell] : []));
const indices = (position, cells) => cells.map((cell) => cellIndex(position, cell));

function expectFits(position, mineCells) {
  const laid = indices(position, mineCells);
  const marks = position.rows.join('');
  expect(new Set(laid).size).toBe(position.mines);
  for (const cell of cellsShowing(position, /\d/)) {
    expect(laid).not.toContain(cell);
    expect(neighbours(position, cell).filter((other) => laid.includes(other))).toHaveLength(
      Number(marks[cell]),
    );
  }
}

/** It fits a phone, is what it says, has only true flags, and has no 0 beside a covered cell, as in real play. */
function expectSound({ position, tier, pattern, answers }) {
  const analysis = analyse(position);
  expect(Math.max(position.width, position.height)).toBeLessThanOrEqual(9);
  expect(classifyPosition(position)).toMatchObject({ tier, pattern });
  expect(analysis.safe).toEqual(tier === 'guessing' ? [] : indices(position, answers));
  expect(analysis.mines).toEqual(expect.arrayContaining(cellsShowing(position, /F/)));
  const besideZeros = cellsShowing(position, /0/).flatMap((cell) => neighbours(position, cell));
  expect(cellsShowing(position, /\D/).filter((cell) => besideZeros.includes(cell))).toEqual([]);
}

describe('the generator', () => {
  test.each(PATTERNS)('reaches $name', ({ name, tier }) => {
    const puzzle = generatePuzzle({ pattern: name }, 'test');
    expect(puzzle).toMatchObject({ tier, pattern: name });
    expectSound(puzzle);
  });

  test.each(PATTERN_TIERS)('makes different puzzles of %s, each again from its seed', (tier) => {
    const puzzles = Array.from({ length: 15 }, (_, seed) => generatePuzzle({ tier }, `${seed}`));
    puzzles.forEach(expectSound);
    expect(new Set(puzzles.map((puzzle) => puzzle.tier))).toEqual(new Set([tier]));
    expect(new Set(puzzles.map(({ position }) => position.rows.join())).size).toBe(15);
    expect(generatePuzzle({ tier }, '3')).toEqual(puzzles[3]);
  });

  test.each([500, 900, 1300, 1700, 2100])('comes near a rating of %i', (rating) => {
    for (let seed = 0; seed < 6; seed++) {
      const puzzle = generatePuzzle({ rating, noGuess: true }, `${seed}`);
      expect(Math.abs(puzzle.rating - rating)).toBeLessThan(200);
      expect(puzzle.tier).not.toBe('guessing');
    }
  });

  test('never changes a daily puzzle', () => {
    expect(['2027-01-01', '2027-01-04'].map((day) => dailyPuzzle(day).position.rows.join(' '))).toEqual([
      '??101??? ??112??? ?212F2?? ???????? ???????? ???????? ???22221 ???10000',
      '002F???? 112FFF2? F112322? 1100013? 000001F? 1110023? 1F2102F? 12F102F?',
    ]);
  });
});

/** How many of these layouts perfect play wins, after opening a cell. */
function winsAfter(position, layouts, cell, closed) {
  const rest = closed.filter((other) => other !== cell);
  const number = (layout) => neighbours(position, cell).filter((other) => layout[other]).length;
  const survived = layouts.filter((layout) => !layout[cell]);
  const groups = [...new Set(survived.map(number))].map((shown) =>
    survived.filter((layout) => number(layout) === shown),
  );
  const best = (group) => {
    const free = rest.find((other) => group.every((layout) => !layout[other]));
    if (group.length === 1) return 1;
    return Math.max(
      ...(free === undefined ? rest : [free]).map((next) => winsAfter(position, group, next, rest)),
    );
  };
  return groups.reduce((sum, group) => sum + best(group), 0);
}

describe('judging', () => {
  test('agrees with every layout, and with perfect play where a guess is needed', () => {
    const kinds = new Set();
    for (let seed = 0; seed < 120; seed++) {
      const { position } = scatteredPosition({ width: 3 + (seed % 2), height: 3, mines: 3 }, 0.45, `${seed}`);
      const covered = cellsShowing(position, /\?/);
      const puzzle = covered.length <= 8 && makePuzzle(position);
      if (!puzzle) continue;
      const layouts = fittingLayouts(position);
      const isGuess = covered.every((cell) => layouts.some((layout) => layout[cell]));
      const wins = covered.map((cell) => (isGuess ? winsAfter(position, layouts, cell, covered) : 0));
      for (const [at, cell] of covered.entries()) {
        const mined = layouts.filter((layout) => layout[cell]).length;
        const isRight = isGuess ? wins[at] === Math.max(...wins) : mined === 0;
        const wrong = mined === layouts.length ? 'mine' : isGuess ? 'poor-guess' : 'unproved';
        const { kind } = judgeAnswer(puzzle, cellAt(position, cell));
        expect(kind, `seed ${seed}, cell ${cell}`).toBe(isRight ? 'right' : wrong);
        kinds.add(kind);
      }
      if (isGuess) expect(puzzle.winChance).toBeCloseTo(Math.max(...wins) / layouts.length);
    }
    expect(kinds.size).toBe(4);
  });

  test.each(PATTERN_TIERS.slice(0, 4))('shows a fitting layout for each wrong cell of %s', (tier) => {
    const puzzle = generatePuzzle({ tier }, 'layouts');
    const { position } = puzzle;
    const wrong = cellsShowing(position, /\D/).filter(
      (cell) => !indices(position, puzzle.answers).includes(cell),
    );
    for (const cell of wrong.map((index) => cellAt(position, index))) {
      const { layout } = judgeAnswer(puzzle, cell);
      expect(layout).toContainEqual(cell);
      expectFits(position, layout);
    }
  });

  test('scatters the mines that no number touches, as on a real board', () => {
    const rows = ['1???????', ...Array(7).fill('????????')];
    const layout = layoutWithMine({ game: 'mines', width: 8, height: 8, mines: 13, rows }, [7, 7]);
    expect(new Set(layout.map(([, y]) => y)).size).toBeGreaterThanOrEqual(6);
  });

  test('takes one answer, and counts no flag or refusal as one', () => {
    const results = [];
    const puzzle = makePuzzle({ game: 'mines', width: 3, height: 2, mines: 2, rows: ['???', '121'] });
    const session = new PuzzleSession(puzzle, (result) => results.push(result));
    const codes = ['0 1', '9 9', 'chord 1 1', 'tandai 1 0', '1 0', 'f 1 0', '(1, 0)', '0 0'].map(
      (text) => session.play(text)?.code,
    );
    session.giveUp();
    expect(codes.filter(Boolean)).toEqual(['already-open', 'off-board', 'unknown-action', 'flagged']);
    expect(results).toEqual([{ solved: true, answer: 'open 1 0' }]);
  });
});

describe('mistakes', () => {
  /** Follows hints for a while, a move every 300 ms, and then does what `last` says. */
  function playThen(seed, last) {
    let now = 0;
    const match = Match.start(mines, { width: 16, height: 16, mines: 45 }, { seed, now: () => now });
    for (let move = 0; move < 25 && match.outcome === 'unfinished'; move++) {
      now += 300;
      match.play(minesHint(match.position()).action);
    }
    const position = match.position();
    const { wait = 300, cell } = last(position, analyse(position));
    if (match.outcome !== 'unfinished' || cell === undefined || analyse(position).safe.length === 0)
      return undefined;
    now += wait;
    match.play(`open ${cellAt(position, cell).join(' ')}`);
    return match.record;
  }

  test.each([
    ['blunder', (_, analysis) => ({ cell: analysis.mines[0] })],
    [
      'needless-guess',
      (_, { probability }) => ({ cell: probability.findIndex((risk) => risk > 0.3 && risk < 1) }),
    ],
    ['pause', (_, analysis) => ({ cell: analysis.safe.at(-1), wait: 9000 })],
  ])('a %s becomes a sound puzzle, and good moves none', (cause, last) => {
    const records = Array.from({ length: 8 }, (_, seed) => playThen(`${seed}`, last)).filter(Boolean);
    expect(records.length).toBeGreaterThan(3);
    for (const record of records) {
      const game = playedGame(record);
      const found = findMistakes(game);
      expect(found).toMatchObject([{ cause, move: reviewMines(game).moves.length - 1 }]);
      expectSound(found[0].puzzle);
      expect(findMistakes(playedGame(matchAt(record, record.entries.length - 1).record))).toEqual([]);
    }
  });

  test('any wild game gives sound puzzles, and at most five', () => {
    let count = 0;
    for (let seed = 0; seed < 60; seed++) {
      const random = new Random(`${seed}`);
      const [width, height] = [1 + random.below(14), 6 + random.below(9)];
      const match = Match.start(
        mines,
        { width, height, mines: Math.ceil((width * height) / 7) },
        { seed: `${seed}` },
      );
      while (match.outcome === 'unfinished')
        match.play(`${random.pick(['open', 'open', 'flag'])} ${random.below(width)} ${random.below(height)}`);
      const found = findMistakes(playedGame(match.record));
      expect(found.length).toBeLessThanOrEqual(5);
      for (const { puzzle } of found) expectSound(puzzle);
      count += found.length;
    }
    expect(count).toBeGreaterThan(40);
  });

  test('a turned puzzle has the turned answers', () => {
    const { position, answers, tier } = generatePuzzle({ tier: 'numbers' }, 'turn');
    for (let orientation = 1; orientation < 8; orientation++) {
      const turned = turnedPuzzle(position, orientation);
      expect(turned.tier).toBe(tier);
      expect(turned.answers.toSorted()).toEqual(
        answers.map((cell) => orientCell(position, cell, orientation)).toSorted(),
      );
    }
  });
});
