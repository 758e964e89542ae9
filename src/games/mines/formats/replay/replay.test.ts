import { describe, expect, test } from 'vitest';
import { thrownProblem } from '../../../../../test/matches.ts';
import {
  avf,
  evf,
  evfs,
  mvf,
  rawvf,
  replayFiles,
  replayGame,
  rmv,
  WON,
} from '../../../../../test/replay-files.ts';
import { openFile } from '../../../../library/open-file.ts';
import { playedGame } from '../../../../records/played-game.ts';
import { formatRecord, parseRecord } from '../../../../records/record.ts';
import { reviewRecord } from '../../../../records/review.ts';
import { extractBoard } from '../extract-board.ts';
import { bitPlaces } from './mvf.ts';

const importRecord = (name, bytes) => openFile(name, bytes).records[0];
const refusal = (name, bytes) => thrownProblem(() => openFile(name, bytes));

function attempt(name, bytes) {
  try {
    return importRecord(name, bytes);
  } catch (error) {
    return error;
  }
}

function played(name, bytes) {
  const record = importRecord(name, bytes);
  const { outcome, seconds, clicks } = playedGame(record);
  const actions = record.entries.flatMap(({ action }) => action ?? []).join(', ');
  return { outcome, seconds, actions, clicks: [clicks.left, clicks.right, clicks.chord] };
}

const ROWS = '..*./..../..../.*..';
const OPENED = 'lc 0 0, lr 0 0';
const script = (steps, header) => played('a.rawvf', rawvf(replayGame(ROWS, steps), header));

describe.each(Object.entries(replayFiles(WON)))('%s', (name, bytes) => {
  test('gives the game that was written', () => {
    const { seconds, ...game } = played(name, bytes);
    expect(game).toEqual({
      outcome: 'won',
      actions: 'open 0 0, flag 2 0, chord 1 1, chord 2 1, open 0 3',
      clicks: [2, 1, 2],
    });
    // The oldest MVF has no final release, so it ends at the last press.
    expect(seconds).toBe(name.startsWith('old') ? 1 : 1.1);
    expect(extractBoard(openFile(name, bytes)).layout).toEqual(WON.layout);
  });

  test('becomes a record that reads back, with its date and no name', () => {
    const record = importRecord(name, bytes);
    expect(parseRecord(formatRecord(record))).toEqual(record);
    expect(importRecord(name, bytes)).toEqual(record);
    expect(formatRecord(record)).not.toMatch(/cret/);
    const hasDate = !/^old|rawvf/.test(name);
    expect(record.header.date).toBe(hasDate ? '2025-08-17T09:05:03.000Z' : '1970-01-01T00:00:00.000Z');
  });

  test.skipIf(name.endsWith('rawvf'))('cut anywhere, is refused or still whole', () => {
    const whole = importRecord(name, bytes);
    for (let length = 0; length < bytes.length; length++) {
      const read = attempt(name, bytes.subarray(0, length));
      if (read.problem) expect(read.problem.code, `at ${length}`).toMatch(/cut-file|empty-file|damaged-file/);
      else expect(read, `at ${length}`).toEqual(whole);
    }
  });
});

describe('the mouse', () => {
  test.each([
    ['left, right, left up', 'lc 1 1, rc 1 1, lr 1 1, rr 1 1'],
    ['left, right, right up', 'lc 1 1, rc 1 1, rr 1 1, lr 1 1'],
    ['right, left, left up', 'rc 1 1, lc 1 1, lr 1 1, rr 1 1'],
    ['the middle button', 'mc 1 1, mr 1 1'],
    ['Shift', 'sc 1 1, lr 1 1'],
    ['both at once', 'lc 1 1, cc 1 1, lr 1 1, rr 1 1'],
  ])('chords once with %s', (_, steps) => {
    expect(script(`${OPENED}, rc 2 0, rr 2 0, ${steps}`)).toMatchObject({
      actions: 'open 0 0, flag 2 0, chord 1 1',
      clicks: [1, 1, 1],
    });
  });

  test('counts wasted clicks, but not releases off the board', () => {
    const wasted = 'lc 0 0, lr 0 0, rc 0 0, rr 0 0, mc 1 1, mr 1 1';
    const off = 'lc 3 3, lr -0.75 3, lc 3 3, lr 4 3, mc 1 1, mr 1 4';
    expect(script(`${OPENED}, ${wasted}, ${off}`)).toEqual({
      outcome: 'unfinished',
      seconds: 1.2,
      actions: 'open 0 0',
      clicks: [2, 1, 1],
    });
  });

  test('takes a first release for a click, and stops at the end of the game', () => {
    expect(script('lr 0 0, lc 2 0, lr 2 0, lc 3 3, lr 3 3')).toMatchObject({
      outcome: 'lost',
      seconds: 0.2,
      clicks: [2, 0, 0],
    });
  });

  test('a question mark does not protect a cell, and a flag does', () => {
    const twice = 'rc 3 3, rr 3 3, rc 3 3, rr 3 3';
    const steps = `${twice}, rc 3 3, rr 3 3, lc 3 3, lr 3 3`;
    const marked = 'flag 3 3, flag 3 3, open 3 3';
    expect(script(steps).actions).toBe('flag 3 3, flag 3 3, flag 3 3');
    expect(script(steps, 'QuestionMarks: ON').actions).toBe(marked);
    expect(script(`mt 0 0, ${steps}`).actions).toBe(marked);
    expect(played('a.avf', avf(replayGame(ROWS, steps), { marks: true })).actions).toBe(marked);
    expect(played('a.rmv', rmv(replayGame(ROWS, steps), { marks: true, ending: 17 })).actions).toBe(marked);
  });

  test('SuperClick chords with a left click', () => {
    const steps = `${OPENED}, rc 2 0, rr 2 0, lc 1 1, lr 1 1`;
    expect(script(steps, 'SuperClick: On')).toMatchObject({
      actions: 'open 0 0, flag 2 0, chord 1 1',
      clicks: [1, 1, 1],
    });
    expect(script(steps).clicks).toEqual([2, 1, 0]);
  });

  test('EVF has flags before the start, and buttons that only changed', () => {
    const game = replayGame(ROWS, 'pf 2 0, l 0 0, l 0 0, m 1 1, m 1 1, r 1 3, r 1 3');
    expect(played('a.evf', evf(game))).toMatchObject({
      actions: 'flag 2 0, open 0 0, chord 1 1, flag 1 3',
      clicks: [1, 2, 1],
    });
  });

  test('RMV has flags before the start, short moves, and lost and abandoned games', () => {
    const lost = rmv(replayGame(ROWS, 'lr 0 0, lc 2 0, lr 2 0'), { ending: 15, preflags: [[1, 3]] });
    expect(played('a.rmv', lost)).toMatchObject({ outcome: 'lost', actions: 'flag 1 3, open 0 0, open 2 0' });
    const left = rmv(replayGame(ROWS, 'lr 0 0'), { ending: 17, extra: [28, 250, 0xf1, 28, 250, 0x1f] });
    expect(played('a.rmv', left)).toMatchObject({ outcome: 'unfinished', seconds: 0.5 });
  });
});

test('an MVF keeps its own time', () => {
  expect(played('a.mvf', mvf(WON, { mark: '5', seconds: 1.11 })).seconds).toBe(1.11);
});

test('every MVF key gives a shuffle of all the bits', () => {
  const bits = Array.from({ length: 48 }, (_, bit) => bit).join();
  for (let key = 0; key < 65536; key += 7)
    if (
      bitPlaces(key, 6)
        .sort((a, b) => a - b)
        .join() !== bits
    )
      expect.fail(`key ${key}`);
});

test('a series gives each game, and names the one that is bad', () => {
  expect(openFile('a.evfs', evfs([evf(WON), evf(WON, { version: 2 })])).records).toHaveLength(2);
  const [good, bad] = [evf(WON), evf(WON).subarray(0, 30)];
  const problem = { code: 'cut-file', format: 'EVF' };
  const read = (bytes) => {
    const { records, refused } = openFile('a.evfs', bytes);
    return [records.length, refused];
  };
  expect(read(evfs([good, bad, good]))).toEqual([2, [{ game: 2, problem }]]);
  expect(read(evfs([good, good, good]).subarray(0, -30))).toEqual([2, [{ game: 3, problem }]]);
  expect(refusal('a.evfs', evfs([bad, bad]))).toEqual({ code: 'in-game', game: 1, cause: problem });
});

test("Arbiter's first click is found on a wide board, and past opaque bytes that look like one", () => {
  const wide = replayGame(`${'.'.repeat(20)}*${'.'.repeat(19)}`, 'lc 35 0, lr 35 0, lc 0 0, lr 0 0');
  expect(played('a.avf', avf(wide)).actions).toBe('open 35 0, open 0 0');
  expect(played('a.avf', avf(wide, { gap: [1, 0, 1, 9, 9] })).actions).toBe('open 35 0, open 0 0');
});

test('FreeSweeper times to the millisecond', () => {
  const events = WON.events.map((event, at) => ({ ...event, ms: event.ms + (at % 10) }));
  expect(played('a.fsvf', avf({ ...WON, events }, { free: true })).seconds).toBe(1.101);
});

test("LlamaSweeper's openings clear the flags in their way, with no click", () => {
  const game = replayGame('......*', 'rc 2 0, rr 2 0, rc 4 0, rr 4 0, rc 6 0, rr 6 0, lc 0 0, lr 0 0');
  expect(played('a.rawvf', rawvf(game)).outcome).toBe('unfinished');
  expect(played('a.rawvf', rawvf(game, 'Program: LlamaSweeper'))).toMatchObject({
    outcome: 'won',
    actions: 'flag 2 0, flag 4 0, flag 6 0, flag 2 0, flag 4 0, open 0 0',
    clicks: [1, 3, 0],
  });
});

test("the master parser's output reads as the replay that it was made from", () => {
  const rewritten = `${Buffer.from(rawvf(WON))}`
    .replace('Board:', 'RAW_3BV: 9     \nRAW_ZiNi:      ')
    .replaceAll(')\n', ')\nCell opened (Number 1) 1 3\n0.500 Solved 3BV: 2 of 9\n0.500 sx (3 4)\n');
  expect(importRecord('', rewritten)).toEqual(importRecord('', rawvf(WON)));
});

test("EVF's cell and metric events are passed over", () => {
  const extra = [
    [108, 1, 0, 0],
    [200, 1, 39, 16, new Array(8).fill(7)],
    [201, 1, 39, 16, 65, 0],
  ];
  expect(importRecord('a.evf', evf(WON, { extra }))).toEqual(importRecord('a.evf', evf(WON)));
});

test('only a loss in a mode that adds mines is reviewed with that doubt', async () => {
  const lost = replayGame(ROWS, 'lc 0 0, lr 0 0, lc 2 0, lr 2 0');
  const doubt = async (name, bytes) =>
    (await reviewRecord(parseRecord(formatRecord(importRecord(name, bytes))))).mineMayBeAdded;
  expect(await doubt('a.evf', evf(lost, { mode: 6 }))).toBe(true);
  expect(await doubt('a.rmv', rmv(lost, { mode: 7, ending: 15 }))).toBe(true);
  expect(await doubt('a.evf', evf(lost, { mode: 8 }))).toBeUndefined();
  expect(await doubt('a.evf', evf(WON, { mode: 6 }))).toBeUndefined();
});

test('formats with a signature need no extension', () => {
  for (const bytes of [rmv(WON), mvf(WON, { mark: '6' }), rawvf(WON)])
    expect(played('-', bytes).outcome).toBe('won');
});

test('a game on a known board counts as assisted', () => {
  for (const record of [
    importRecord('a.evf', evf(WON, { mode: 1 })),
    importRecord('a.rmv', rmv(WON, { mode: 1 })),
  ])
    expect(record.header).toMatchObject({ retry: true, settings: { firstClick: 'any' } });
});

const LOST = replayGame(ROWS, `${OPENED}, lc 2 0, lr 2 0`);
const edited = (from, to) => Buffer.from(Buffer.from(rawvf(WON)).toString().replace(from, to));

test.each(
  [
    ['a.evf', evf(WON, { mode: 11 }), { code: 'unknown-rules' }],
    ['a.evf', evf(WON, { extra: [109] }), { damage: 'event' }],
    ['a.rmv', rmv(WON, { mode: 11 }), { code: 'unknown-rules' }],
    ['a.rawvf', rawvf(WON, 'Autoflag: On'), { code: 'unknown-rules', rules: 'AutoFlag' }],
    ['a.evf', evf(WON, { version: 5 }), { code: 'unknown-version', version: 5 }],
    ['a.rmv', rmv(WON, { version: 3 }), { code: 'unknown-version', version: 3 }],
    ['a.rmv', avf(WON), { damage: 'header' }],
    ['a.evf', evf(WON, { size: 0 }), { damage: 'cell-size' }],
    ['a.evf', evf(WON, { extra: [50] }), { damage: 'event' }],
    ['a.avf', avf(WON, { codes: { rc: 2 } }), { damage: 'event' }],
    ['a.avf', avf({ ...WON, mines: [[4, 0]] }), { damage: 'mine-off-board' }],
    ['a.avf', avf({ ...WON, mines: [...WON.mines, WON.mines[0]] }), { damage: 'mine-twice' }],
    ['a.avf', avf(LOST, { bbbv: 15 }), { damage: 'bbbv' }],
    ['a.evf', evf({ ...WON, mines: [] }), { damage: 'mine-count' }],
    ['a.evf', evf(LOST, { summary: 0x80 }), { damage: 'result' }],
    ['a.rmv', rmv(LOST), { damage: 'result' }],
    ['a.rawvf', rawvf(WON, 'Mines: 3'), { damage: 'mine-count' }],
    ['a.rawvf', rawvf(replayGame(ROWS, OPENED), 'Time: 9.5'), { code: 'cut-file' }],
    ['a.rawvf', rawvf(WON).subarray(0, -4), { code: 'cut-file' }],
    ['a.rawvf', edited('Height: 4', 'Height: 999'), { code: 'cut-file' }],
    ['a.rawvf', edited('Height: 4', 'Height: 3'), { damage: 'row', line: 9 }],
    ['a.rawvf', edited('Width: 4', 'Width: 99999'), { code: 'bad-side' }],
    ['a.rawvf', edited('(8 8)', '(8'), { damage: 'event', line: 11 }],
    ['a.rawvf', edited(' lr ', ' lx '), { code: 'unknown-event', event: 'lx', line: 12 }],
    ['a.avf', new Uint8Array(), { code: 'empty-file' }],
    ['a.bin', avf(WON), { code: 'unknown-format' }],
    ['a.avf', new Uint8Array(32 * 1024 * 1024 + 1), { code: 'file-too-large' }],
  ].map(([name, bytes, problem]) => [name, problem, bytes]),
)('%s is refused with %o', (name, problem, bytes) => {
  expect(refusal(name, bytes)).toMatchObject(problem);
});
