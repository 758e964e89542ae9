import { describe, expect, test } from 'vitest';
import { onBoard, playAll, randomMatch } from '../../../../test/matches.ts';
import { evf, rawvf, replayGame } from '../../../../test/replay-files.ts';
import { cellAt, neighbours } from '../../../core/grid.ts';
import { Random } from '../../../core/random.ts';
import { openFile } from '../../../library/open-file.ts';
import { Match } from '../../../records/match.ts';
import { matchAt, playedGame } from '../../../records/played-game.ts';
import { minesReviewWords } from '../../../text/mines/review.ts';
import { mines } from '../game.ts';
import { layMines } from '../layout.ts';
import { boardSettings } from '../settings.ts';
import { analyse } from '../solver/analyse.ts';
import { analyseNear } from './analysis-window.ts';
import { MoveGrader } from './move-grader.ts';
import { reviewMines } from './review.ts';

const reviewGame = (record) => reviewMines(playedGame(record));
const formatVerdict = (review) => minesReviewWords.en.verdict(review);
const listGrades = (review) => review.moves.map(({ grade }) => grade);

function after(rows, ...actions) {
  const match = onBoard(rows);
  playAll(match, ...actions);
  return reviewGame(match.record);
}

/** Every set of mines that fits a position. */
function listLayouts(position) {
  const shown = [...position.rows.join('')];
  const covered = [...shown.keys()].filter((cell) => !/\d/.test(shown[cell]));
  const choose = (from, count) =>
    count === 0
      ? [[]]
      : from.flatMap((cell, at) => choose(from.slice(at + 1), count - 1).map((rest) => [cell, ...rest]));
  const fits = (layout) =>
    shown.every(
      (mark, cell) =>
        !/\d/.test(mark) ||
        neighbours(position, cell).filter((other) => layout.includes(other)).length === Number(mark),
    );
  return { covered, shown, layouts: choose(covered, position.mines).filter(fits) };
}

test('grades and risks agree with counting layouts, through flags, chords and undo', () => {
  const seen = new Set();
  for (let seed = 0; seed < 250; seed++) {
    const random = new Random(String(seed), 'player');
    const match = Match.start(
      mines,
      { width: 4, height: 4, mines: 2 + random.below(3), firstClick: 'safe' },
      { seed: `${seed}` },
    );
    for (let turn = 0; turn < 150; turn++) {
      const verb = random.pick(['open', 'flag', 'flag', 'chord', 'chord', 'chord', 'chord']);
      match.play(
        random.below(50) || match.outcome !== 'unfinished'
          ? `${verb} ${random.below(4)} ${random.below(4)}`
          : 'undo',
      );
    }
    const [first, ...moves] = reviewGame(match.record).moves.filter(
      ({ action }) => !action.startsWith('flag'),
    );
    expect(first.grade).toBe('safe');
    for (const move of moves) {
      const before = matchAt(match.record, move.entry).position();
      const { covered, shown, layouts } = listLayouts(before);
      const cell = move.cell[1] * 4 + move.cell[0];
      const isChord = move.action.startsWith('chord');
      const targets = isChord ? neighbours(before, cell).filter((other) => shown[other] === '?') : [cell];
      const countRisk = (cells) =>
        layouts.filter((layout) => cells.some((one) => layout.includes(one))).length / layouts.length;
      const risk = countRisk(targets);
      const hadSafe = covered.some((one) => countRisk([one]) === 0);
      const grade = risk === 0 ? /safe/ : risk === 1 ? /blunder/ : hadSafe ? /needless/ : /best|poor/;
      expect(move.grade, `seed ${seed}`).toMatch(grade);
      expect(move.risk, `seed ${seed}`).toBeCloseTo(risk, 9);
      if (move.betterCell)
        expect(countRisk([move.betterCell[1] * 4 + move.betterCell[0]])).toBeCloseTo(move.betterRisk, 9);
      seen.add(`${move.grade} ${isChord}`);
    }
  }
  expect(seen.size).toBeGreaterThanOrEqual(9);
});

describe('the verdict', () => {
  test('calls a lost coin toss bad luck', () => {
    const review = after('*..S/....', 'open 0 0');
    expect(review).toMatchObject({ avoidable: false, guesses: 1, survival: 0.5, keyMoments: [0] });
    expect(formatVerdict(review)).toMatch(/bad luck.*50\.0%/);
  });

  test('judges a move by what was seen, not by how it went', () => {
    const [won, lost] = ['....S/*....', '*...S/.....'].map((rows) => after(rows, 'open 0 0'));
    expect([won.outcome, lost.outcome]).toEqual(['won', 'lost']);
    expect(listGrades(won)).toEqual(listGrades(lost));
  });

  test('names the safe cell of a needless guess, and why it was safe', () => {
    const match = onBoard('S.*..*.');
    playAll(match, 'open 3 0', 'open 5 0');
    const review = reviewGame(match.record);
    expect(review.moves[1]).toMatchObject({ grade: 'needless-guess', better: 'open 4 0', risk: 0.5 });
    expect(review.survival).toBeCloseTo(0.75 * 0.5);
    expect(formatVerdict(review)).toMatch(/was avoidable.*\(4, 0\)/);
    const lines = minesReviewWords.en.move(review.moves[1], matchAt(match.record, 1).position());
    expect(lines.join(' ')).toMatch(/The 1 at \(3, 0\) already has its mine at \(2, 0\)/);
  });

  test('says why the cell of a blunder was a mine', () => {
    const match = onBoard('S.*..*.');
    playAll(match, 'open 2 0');
    const [move] = reviewGame(match.record).moves;
    expect(minesReviewWords.en.move(move, matchAt(match.record, 0).position()).slice(0, 2)).toEqual([
      'The numbers proved a mine at (2, 0).',
      expect.stringMatching(/^The 1 at \(1, 0\) touches only .* \(2, 0\) is a mine/),
    ]);
  });

  test('blames a wrong flag for the chord that trusted it', () => {
    const review = after('.*./.../.../S..', 'flag 0 0', 'chord 0 1');
    expect(listGrades(review)).toEqual(['wrong-flag', 'blunder']);
    expect(formatVerdict(review)).toMatch(/avoidable.*wrong flag at \(0, 0\)/);
  });
});

test('a first click is safe only where something protected it', () => {
  const game = replayGame('*.../....', 'lc 3 0, lr 3 0');
  const imported = (name, bytes) => listGrades(reviewGame(openFile(name, bytes).records[0]));
  expect(imported('a.evf', evf(game))).toEqual(['safe']);
  expect(imported('a.evf', evf(game, { mode: 1 }))).toEqual(['best-guess']);
  expect(imported('a.rawvf', rawvf(replayGame('*.../....', 'lc 0 0, lr 0 0')))).toEqual(['best-guess']);
  expect(after('*.../....', 'open 3 0')).toMatchObject({ guesses: 1, survival: 7 / 8 });
});

test('opening a cell again after undo takes no more luck, and a review stops at the first ending', () => {
  const review = after('S.*..*.', 'open 3 0', 'undo', 'open 3 0', 'open 2 0', 'undo', 'open 4 0');
  expect(review).toMatchObject({ outcome: 'lost', guesses: 1, survival: 0.75, left: 3 });
});

test('finds the longest pauses', () => {
  let now = 0;
  const match = onBoard('.*.*.*.*.', { now: () => now });
  for (const [x, wait] of [
    [0, 9000],
    [2, 700],
    [4, 100],
    [6, 4000],
  ]) {
    now += wait;
    playAll(match, `open ${x} 0`);
  }
  expect(reviewGame(match.record).pauses).toEqual([
    { move: 3, ms: 4000 },
    { move: 1, ms: 700 },
  ]);
});

test('any game gets a review that is plain data, with words in both languages', () => {
  for (let seed = 0; seed < 80; seed++) {
    const { record } = randomMatch(mines, `${seed}`);
    const review = reviewGame(record);
    expect(JSON.parse(JSON.stringify(review))).toEqual(review);
    for (const words of [minesReviewWords.en, minesReviewWords.id]) {
      const moves = review.moves.map((move) => words.move(move, matchAt(record, move.entry).position()));
      expect([words.verdict(review), words.brief(review), words.figures(review), moves].join()).not.toMatch(
        /undefined|NaN|Infinity/,
      );
    }
  }
});

test('what a review carries from move to move changes no grade, with craters and undo too', () => {
  let [guesses, cratersWithOpenings] = [0, 0];
  for (let seed = 0; seed < 30; seed++) {
    const random = new Random(`${seed}`);
    const board = { width: 7, height: 6, layout: layMines(42, 9, [0], random), start: [0, 0] };
    const match = Match.start(mines, { ...boardSettings(board), mode: 'race' });
    for (let click = 0; click < 150 && match.outcome === 'unfinished'; click++) {
      const verb = random.pick(['open', 'flag', 'chord', 'chord', 'chord']);
      match.play(random.below(30) ? `${verb} ${random.below(7)} ${random.below(6)}` : 'undo');
    }
    const { moves } = reviewGame(match.record);
    for (const [index, { action, before, events }] of [...playedGame(match.record).moves].entries()) {
      const [verb] = action.split(' ');
      if (verb === 'flag') continue;
      const { grade, risk, better } = new MoveGrader().grade(before, verb, moves[index].cell);
      expect(moves[index]).toMatchObject({
        grade,
        risk: expect.closeTo(risk, 12),
        ...(better && { better }),
      });
      guesses += Number(grade.endsWith('-guess'));
      cratersWithOpenings += Number(events.length > 1);
    }
  }
  expect(guesses).toBeGreaterThan(100);
  expect(cratersWithOpenings).toBeGreaterThan(5);
});

describe('on a large board', () => {
  function midGame(width, height) {
    const match = Match.start(mines, { width, height, mines: (width * height) / 5 }, { seed: 'large' });
    const random = new Random('large', 'clicks');
    for (let click = 0; click < (width * height) / 8; click++) {
      match.play(`open ${random.below(width)} ${random.below(height)}`);
      if (match.outcome === 'lost') match.play('undo');
    }
    return match.position();
  }

  test.each([
    [60, 45],
    [200, 3],
  ])('what nearby numbers prove holds on all of %ix%i', (width, height) => {
    const position = midGame(width, height);
    const { probability } = analyse(position);
    let proved = 0;
    for (let cell = 0; cell < width * height; cell += 23) {
      const area = analyseNear(position, cellAt(position, cell));
      for (const index of [...area.analysis.safe, ...area.analysis.mines]) {
        const [x, y] = area.cellAt(index);
        if (probability[y * width + x] !== area.analysis.probability[index])
          expect.fail(`(${x}, ${y}) from ${cell}`);
        proved++;
      }
    }
    expect(proved).toBeGreaterThan(100);
  });

  test('a grader out of budget says so, and still tells safe moves from mines', () => {
    const position = midGame(60, 45);
    const { safe, mines: proved, probability } = analyse(position);
    const grader = new MoveGrader(0);
    const gradeAt = (cell) => grader.grade(position, 'open', cellAt(position, cell)).grade;
    expect(safe.slice(0, 40).filter((cell) => gradeAt(cell) === 'safe').length).toBeGreaterThan(35);
    expect(proved.slice(0, 40).filter((cell) => gradeAt(cell) === 'blunder').length).toBeGreaterThan(35);
    expect(gradeAt(probability.findIndex((chance) => chance > 0 && chance < 1))).toBe('needless-guess');
    expect(grader.exact).toBe(false);
  });
});

test.each([
  [0.1, /the best guess was \(2, 0\), with 10.0%\.$/],
  [0.1999, /\(2, 0\) was just as risky, but more likely to lead to a win/],
  [0.25, /\(2, 0\) was riskier, at 25.0%, but more likely to lead to a win/],
])('a poor guess of 20%% says what made one of %d better', (betterRisk, sentence) => {
  const move = {
    action: 'open 0 0',
    cell: [0, 0],
    grade: 'poor-guess',
    risk: 0.2,
    betterCell: [2, 0],
    betterRisk,
  };
  expect(minesReviewWords.en.move(move).join(' ')).toMatch(sentence);
});
