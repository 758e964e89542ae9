import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { onBoard, playAll, randomMatch } from '../../../../test/matches.ts';
import { rawvf, replayGame } from '../../../../test/replay-files.ts';
import { hasShared, readShared, sharedPath } from '../../../../test/shared.ts';
import { pathEvents } from '../../../core/pointer-path.ts';
import { openFile } from '../../../library/open-file.ts';
import { playedGame } from '../../../records/played-game.ts';
import { playReplay } from '../formats/replay/play-replay.ts';
import { parseRawvf } from '../formats/replay/rawvf.ts';
import { CELL_SIZE, PATH_KINDS } from '../formats/replay/replay.ts';
import { mines } from '../game.ts';
import { gameCounters } from './counters.ts';
import { gamePace, solvedAt } from './pace.ts';

const ROWS = '..*./..../..../.*..';
const imported = (steps) => openFile('a.rawvf', rawvf(replayGame(ROWS, steps))).records[0];
const count = (record) => gameCounters(playedGame(record));

describe.skipIf(!hasShared)('real replays', () => {
  const expected = hasShared ? JSON.parse(readShared('formats/counters.json')) : {};
  test.each(Object.keys(expected))('%s has the counters that ms-toollib gives it', (name) => {
    const [record] = openFile(name, readFileSync(sharedPath(`formats/samples/${name}`))).records;
    const counters = count(record);
    for (const [field, value] of Object.entries(expected[name])) {
      if (!value) expect(counters[field], field).toBe(value);
      else expect(Math.abs(counters[field] / value - 1), field).toBeLessThan(0.001);
    }
    expect(counters.wastedClicks.filter(({ cell, button }) => !cell && button !== 'right')).toEqual([]);
  });
});

const WASTEFUL = 'lc 0 0, lr 0 0, lc 1 0, lr 1 0, mc 1 1, mr 1 1, rc 0 1, rr 0 1, rc 2 0, rr 2 0';

test('wasted clicks have their time and cell, or without a path only their number', () => {
  const record = imported(WASTEFUL);
  expect(count(record).wastedClicks).toEqual([
    { entry: 1, ms: 200, button: 'left', cell: [1, 0] },
    { entry: 1, ms: 400, button: 'chord', cell: [1, 1] },
    { entry: 1, ms: 600, button: 'right', cell: [0, 1] },
  ]);
  expect(count(record).path).toBe(1 + 1 + 1 + Math.sqrt(5));
  const bare = count({ ...record, entries: record.entries.map(({ pointer, ...entry }) => entry) });
  expect(bare.wastedClicks).toEqual(
    ['left', 'right', 'chord'].map((button) => ({ entry: 1, ms: 700, button })),
  );
  expect(bare.path).toBeNull();
});

test('a record gives back the mouse events that it was made from', () => {
  const replay = parseRawvf(new TextDecoder().decode(rawvf(replayGame(ROWS, WASTEFUL))));
  const { entries } = imported(WASTEFUL);
  const kinds = new Map(Object.entries(PATH_KINDS).map(([kind, name]) => [name, kind]));
  const events = pathEvents(entries)
    .filter(({ kind }) => kinds.has(kind))
    .map(({ ms, kind, x, y }) => ({
      ms,
      kind: kinds.get(kind),
      x: Math.floor(x * CELL_SIZE),
      y: Math.floor(y * CELL_SIZE),
    }));
  expect(playReplay({ ...replay, events }).actions).toEqual(entries);
});

test('an opening that clears a flag costs no click', () => {
  const steps = 'rc 0 1, rr 0 1, lc 0 0, lr 0 0';
  const replay = parseRawvf(new TextDecoder().decode(rawvf(replayGame(ROWS, steps))));
  const { actions } = playReplay({ ...replay, openingClearsFlags: true });
  expect(actions.map(({ action }) => action)).toEqual(['flag 0 1', 'flag 0 1', 'open 0 0', undefined]);
  expect(count({ ...imported(steps), entries: actions })).toMatchObject({
    left: 1,
    right: 1,
    wastedClicks: [],
  });
});

test('a flag is used only by a chord beside it while it stands, and a mine is flagged usefully once', () => {
  const match = onBoard(ROWS);
  playAll(match, 'open 0 0', 'flag 2 0', 'flag 2 0', 'flag 1 3', 'flag 3 3', 'flag 2 0', 'chord 1 1');
  expect(count(match.record)).toMatchObject({
    unusedFlags: [
      { entry: 1, cell: [2, 0] },
      { entry: 3, cell: [1, 3] },
      { entry: 4, cell: [3, 3] },
    ],
    effectiveClicks: 4,
    correctness: 4 / 7,
    flagsPlaced: 3,
    noFlag: false,
    stnb: null,
  });
});

test('a game with nothing solved has no ratio that divides by it', () => {
  const match = onBoard(ROWS);
  playAll(match, 'open 2 0');
  const nothing = { throughput: null, rqp: null, qg: null, estimatedSeconds: null, bbbvPerSecond: null };
  expect(count(match.record)).toMatchObject({ ...nothing, effectiveClicks: 0, ioe: 0, noFlag: true });
});

test('the pace ends at the solved 3BV, whatever was undone', () => {
  for (let seed = 0; seed < 150; seed++) {
    const game = playedGame(randomMatch(mines, `pace ${seed}`).record);
    expect(gamePace(game), `seed ${seed}`).toHaveLength(game.score.solvedBbbv ?? 0);
  }
});

test('the pace says when each unit of 3BV was solved', () => {
  const pace = gamePace(playedGame(imported('lc 0 0, lr 0 0, lc 3 0, lr 3 0, lc 3 3, lr 3 3')));
  expect(pace).toEqual([0, 200, 400]);
  expect([0, 199, 200, 999].map((ms) => solvedAt(pace, ms))).toEqual([1, 1, 2, 3]);
});
