import { expect, test, vi } from 'vitest';
import { nearTheNest } from '../../test/expeditions.ts';
import { localJobs } from '../../test/jobs.ts';
import { onBoard } from '../../test/matches.ts';
import { minefield } from '../games/minefield/game.ts';
import { sweep } from '../games/minefield/sweep.ts';
import { robot } from '../games/robot/game.ts';
import { Match } from '../records/match.ts';
import { PlaySession } from './play-session.ts';

const open = (match, jobs = localJobs()) =>
  new PlaySession(match, jobs, (error) => expect.unreachable(error));
const oneTwoOne = (options) => onBoard('S../.../*.*/...', options);

test('the log loses a turn that is undone, and is the same after a reload', () => {
  const session = open(Match.start(robot, robot.presets[0], { seed: 'log' }));
  for (const action of ['right', 'forward', 'right', 'undo']) session.play(action);
  expect(session.log.value.map(([first]) => first.direction)).toEqual(['right', 'forward']);
  expect(open(Match.replay(session.match.record)).log.value).toEqual(session.log.value);
});

test('one undo takes back one gesture, and is stored as an undo for each of its actions', () => {
  const session = open(Match.start(minefield, nearTheNest(), { seed: 'undo' }));
  const position = () => session.view.value.position;
  const gestures = [
    () => ['flag 4 2', 'flag 5 0'],
    () => sweep(position()),
    () => ['left', 'left'],
    () => 'wait',
  ];
  const before = gestures.map((gesture) => {
    const start = position();
    session.playGesture(gesture());
    return start;
  });
  const played = session.match.stepCount;
  expect(played).toBeGreaterThan(5);
  for (const start of before.toReversed()) {
    session.play('u');
    expect(position()).toEqual(start);
  }
  expect(session.match.record.entries.filter(({ action }) => action === 'undo')).toHaveLength(played);

  for (const action of ['flag 4 2', 'left', 'left', 'undo']) session.play(action);
  expect(position().robot.x).toBe(1);
  expect(Match.replay(session.match.record).position()).toEqual(position());
});

test('a refusal shows until the next action, unless it is quiet', () => {
  const session = open(oneTwoOne());
  expect(session.play('open 0 0', { quiet: true })).toBe(false);
  expect(session.refusal.value).toBeUndefined();
  session.play('open 0 0');
  expect(session.refusal.value).toMatchObject({ code: 'already-open' });
  session.play('flag 0 2');
  expect(session.refusal.value).toBeUndefined();
});

test('the clock runs, and play goes on, only when no reason to pause is left', () => {
  let now = 0;
  const session = open(oneTwoOne({ now: () => now }));
  session.play('open 1 2');
  session.setPaused('player', true);
  session.setPaused('hidden', true);
  session.setPaused('hidden', false);
  now += 500;
  expect(session.play('flag 0 2')).toBe(false);
  session.setPaused('player', false);
  now += 70;
  expect([session.match.ms, session.play('flag 0 2')]).toEqual([70, true]);
});

test('each request gives the next level of one hint, even while it is being worked out', async () => {
  const jobs = localJobs();
  const session = open(oneTwoOne(), jobs);
  await Promise.all([session.hint(), session.hint()]);
  expect([session.view.value.hint.level, session.hasMoreHint, session.match.assisted]).toEqual([
    2,
    true,
    true,
  ]);
  await session.hint();
  await session.hint();
  expect([session.view.value.hint.level, session.hasMoreHint]).toEqual([3, false]);
  expect(session.hintLines('en').join(' ')).toContain('(1, 2)');
  expect(jobs.calls).toEqual(['hint']);
});

test('a hint that a move overtakes is never shown, and does not assist', async () => {
  const session = open(oneTwoOne());
  const asking = session.hint();
  session.play('flag 0 2');
  await asking;
  expect([session.view.value.hint, session.hintTask.running, session.match.assisted]).toEqual([
    undefined,
    false,
    false,
  ]);
});

test('the chances follow the game, and end with it', async () => {
  const session = open(oneTwoOne());
  session.toggleChances();
  await vi.waitFor(() => expect(session.view.value.chances.safe).toHaveLength(4), 60_000);
  expect(session.match.assisted).toBe(true);
  session.play('open 1 2');
  expect(session.view.value.chances).toBeUndefined();
  await vi.waitFor(() => expect(session.view.value.chances.safe).toHaveLength(3), 60_000);
  session.play('stop');
  expect([session.view.value.chances, session.chancesTask.running]).toEqual([undefined, false]);
});

test('a tutor can forbid an action, and hears of the others', () => {
  const session = open(oneTwoOne());
  const played = [];
  session.tutor = { allows: (action) => action.startsWith('f'), played: (action) => played.push(action) };
  for (const action of ['open 0 2', 'f 0 2']) session.play(action);
  expect(played).toEqual(['flag 0 2']);
});
