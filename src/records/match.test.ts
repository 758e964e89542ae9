import { describe, expect, test } from 'vitest';
import { onBoard, playAll, randomMatch, replayedState, thrownProblem } from '../../test/matches.ts';
import { GAMES } from '../games/list.ts';
import { LEVELS } from '../games/mines/settings.ts';
import { Match } from './match.ts';
import { formatRecord, parseRecord } from './record.ts';

const GAMES_IN_ALL = Number(process.env.PETAK_STRESS_GAMES ?? 900);
const games = Object.values(GAMES);

test.each(games)(
  'random games of $name replay from their records to the same end',
  { timeout: 0 },
  (game) => {
    for (let seed = 0; seed < GAMES_IN_ALL / games.length; seed++) {
      const match = randomMatch(game, `${seed}`);
      const again = Match.replay(parseRecord(formatRecord(match.record)));
      expect(JSON.stringify(replayedState(again))).toBe(JSON.stringify(replayedState(match)));
    }
  },
);

test.each(games)('undo walks a game of $name back through every position', (game) => {
  for (let seed = 0; seed < 30; seed++) {
    const { header, entries } = randomMatch(game, `${seed}`).record;
    const match = Match.replay({ header, entries: [] });
    const seen = () => ({ ...match.position(), firstClick: undefined });
    const before = [];
    for (const entry of entries) {
      if (entry.action !== undefined && entry.action !== 'undo' && entry.action !== 'hint')
        before.push(seen());
      match.replayEntry(entry);
      if (entry.action === 'undo') expect(seen()).toEqual(before.pop());
    }
  }
});

test('undo after a loss plays on, assisted, and the loss stays the first ending', () => {
  const match = onBoard('.*.');
  playAll(match, 'open 0 0', 'open 1 0');
  expect(match.assisted).toBe(false);
  playAll(match, 'undo', 'open 2 0');
  expect([match.outcome, match.assisted, match.ending().outcome]).toEqual(['won', true, 'lost']);
  expect(match.play('undo').refusal.code).toBe('game-ended');
});

test('a retry is the same board, opened where the first click was', () => {
  const match = Match.start(GAMES.mines, LEVELS.expert);
  expect(match.retry().assisted).toBe(false);
  playAll(match, 'open 5 6');
  const retry = match.retry();
  expect([retry.position().rows, retry.assisted]).toEqual([match.position().rows, true]);
});

describe('records', () => {
  const match = Match.start(GAMES.mines, LEVELS.intermediate, { seed: 'record' });
  playAll(match, '(8, 8)', 'STOP');
  const text = formatRecord(match.record);
  const problemIn = (changed) => thrownProblem(() => Match.replay(parseRecord(changed)));

  test('store the one spelling of each action', () => {
    expect(match.record.entries.map(({ action }) => action)).toEqual(['open 8 8', 'stop']);
  });

  test('keep the layout, so the seed no longer matters', () => {
    expect(Match.replay(parseRecord(text.replace('"record"', '"other"'))).reveal()).toEqual(match.reveal());
  });

  test('drop a torn last line, and name a damaged earlier one', () => {
    expect(parseRecord(text.slice(0, -5)).entries).toHaveLength(1);
    expect(problemIn(text.replace('"open 8', 'open 8'))).toEqual({
      code: 'on-line',
      line: 2,
      cause: { code: 'not-json' },
    });
  });

  test('refuse an illegal action, a wrong layout and an unsafe id', () => {
    expect(problemIn(text.replace('open 8 8', 'open 80 8'))).toMatchObject({ code: 'bad-entry', entry: 1 });
    expect(problemIn(text.replace('"layout":"', '"layout":"AAAA')).code).toBe('bad-layout');
    expect(problemIn(text.replace('"id":"', '"id":"../')).cause.field).toBe('id');
  });

  test.each([
    ['"petak":1', '"petak":2'],
    ['"rules":1', '"rules":2'],
  ])('from a newer version are refused as such', (old, newer) => {
    expect(problemIn(text.replace(old, newer)).code).toBe('newer-record');
  });
});

test('a replay checks an opening that is undone at once, though it need not flood it', () => {
  const replay = (rows, ...actions) =>
    Match.replay({ header: onBoard(rows).header, entries: actions.map((action) => ({ ms: 0, action })) });
  const halves = replay('...*...', 'open 0 0', 'undo', 'open 6 0', 'undo', 'open 1 0');
  expect(halves.position().rows).toEqual(['001????']);
  expect(halves.assisted).toBe(true);
  expect(replay('...*...', 'open 0 0', 'open 3 0', 'undo').ending().outcome).toBe('lost');
  for (const [action, entry] of [
    ['open 6 0', 3],
    ['open 1 0', 2],
    ['open 7 0', 2],
  ])
    expect(thrownProblem(() => replay('...*...', 'open 0 0', action, 'undo'))).toMatchObject({ entry });
});
