import { expect, test } from 'vitest';
import { onBoard, playAll } from '../../../../test/matches.ts';
import { findPersonalBest } from '../../../app/personal-best.ts';
import { Random } from '../../../core/random.ts';
import { Match } from '../../../records/match.ts';
import { matchAt } from '../../../records/played-game.ts';
import { reviewRecord } from '../../../records/review.ts';
import { summarize } from '../../../records/summary.ts';
import { paceVerdict, stepNotes } from '../../../text/mines/speed.ts';
import { mines } from '../game.ts';
import { LEVELS } from '../settings.ts';
import { analyse } from '../solver/analyse.ts';
import { stepFindings } from './step-findings.ts';

/** Opens safe cells in a random order. `delay` gives each move's time from its number and its distance. */
function timedGame(seed, delay) {
  let now = 0;
  const random = new Random(seed);
  const match = Match.start(mines, LEVELS.intermediate, { seed, now: () => now });
  let [x, y] = [8, 8];
  for (let move = 1; match.play(`open ${x} ${y}`).ok; move++) {
    const { safe } = analyse(match.position());
    if (safe.length === 0) break;
    const cell = random.pick(safe);
    now += delay(move, Math.hypot((cell % 16) - x, (cell >> 4) - y));
    [x, y] = [cell % 16, cell >> 4];
  }
  return match.record;
}

test('a planted pause is found at its size, with the provable cell that was nearest', async () => {
  const record = timedGame('even', (move) => (move === 12 ? 2300 : 300));
  const review = await reviewRecord(record);
  expect(review.slowMoves).toMatchObject([{ entry: 12, ms: 2300, lostMs: 2000 }]);
  const [x, y] = review.moves[11].cell;
  const away = (cell) => Math.hypot((cell % 16) - x, (cell >> 4) - y);
  const { safe } = analyse(matchAt(record, 12).position());
  const { cell, distance } = review.slowMoves[0].nearestSafe;
  expect(safe).toContain(cell[1] * 16 + cell[0]);
  expect(distance).toBe(Math.min(...safe.map(away)));
  const notes = (hidesAnswer) => stepNotes(stepFindings(review, 12), review.moves[12], 'en', hidesAnswer);
  expect(notes(true)).toEqual(['This move took 2.30 s, which is 2.00 s more than usual.']);
  expect(notes(false)[0]).toContain('The pattern');
});

test('a long way to go is no pause', async () => {
  const review = await reviewRecord(timedGame('even', (_, cells) => (cells >= 2 ** 3.5 ? 1500 : 300)));
  expect(review.pauses.map(({ ms }) => ms)).toEqual([1500, 1500, 1500]);
  expect(review.slowMoves).toEqual([]);
});

test.each([
  ['1-2-1', '*.*/.../.S.', 'open 1 0'],
  ['50-50', '*./../../S.', 'open 1 0'],
])('a pause at a %s is named so', async (pattern, rows, action) => {
  const match = onBoard(rows);
  const { header } = match.record;
  const flags = [100, 200, 300, 400].map((ms) => ({ ms, action: 'flag 0 0' }));
  const { slowMoves } = await reviewRecord({ header, entries: [...flags, { ms: 3000, action }] });
  expect(slowMoves).toMatchObject([{ entry: 4, lostMs: 2500, pattern }]);
});

test('the best to compare with is the fastest other unassisted win, and a replay only for replays', () => {
  const match = Match.start(mines, LEVELS.beginner, { seed: 'own' });
  playAll(match, 'open 0 0');
  const win = (id, seconds, more = {}) => ({
    ...summarize(match),
    outcome: 'won',
    id,
    seed: id,
    seconds,
    ...more,
  });
  const own = [
    win(match.header.id, 1),
    win('helped', 2, { assisted: true }),
    win('lost', 3, { outcome: 'lost' }),
    win('expert', 4, { level: 'expert' }),
    win('best', 8),
    win('slow', 9),
  ];
  const replays = [7, 6].map((seconds) => win(`replay-${seconds}`, seconds, { imported: true, seed: '' }));
  const imported = { ...match.header, source: { format: 'avf', seconds: 1 } };
  expect(findPersonalBest(match.header, [...own, ...replays]).id).toBe('best');
  expect(findPersonalBest(imported, [...own, ...replays]).id).toBe('replay-6');
  expect(findPersonalBest(imported, own).id).toBe('best');
  expect(findPersonalBest(match.header, replays)).toBeUndefined();
});

test('a loss is compared at the share of the board that it reached', () => {
  const best = { pace: [0, 1000, 2000, 3000, 4000, 5000], bbbv: 6, seconds: 5 };
  expect(paceVerdict({ pace: [0, 3500], bbbv: 4, seconds: 9 }, best, 'en')).toBe(
    'With 50% solved, this game was 1.50 s behind the best game in the history, which took 5.00 s.',
  );
});
