import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { onBoard, playAll, randomMatch, thrownProblem } from '../../../../../test/matches.ts';
import { rawvf, replayGame, WON } from '../../../../../test/replay-files.ts';
import { hasShared, sharedPath } from '../../../../../test/shared.ts';
import { PathWriter, pathEvents } from '../../../../core/pointer-path.ts';
import { openFile } from '../../../../library/open-file.ts';
import { Match } from '../../../../records/match.ts';
import { playedGame } from '../../../../records/played-game.ts';
import { mines } from '../../game.ts';
import { exportReplay } from './export-replay.ts';

const actionList = ({ entries }) => entries.flatMap(({ action }) => action ?? []);
const timedActions = ({ entries }) => entries.flatMap(({ ms, action }) => (action ? `${ms} ${action}` : []));

function facts(record) {
  const { position, outcome, score, reveal, clicks } = playedGame(record);
  const ended = outcome === 'stopped' ? 'unfinished' : outcome;
  return {
    rows: position.rows,
    outcome: ended,
    score,
    mineCells: reveal.mineCells,
    ...(clicks && { clicks }),
  };
}

describe.each(['rawvf', 'evf'] as const)('%s', (format) => {
  function roundTrip(record) {
    const { bytes, omissions } = exportReplay(record, format, 1755421503000);
    return { read: openFile(`a.${format}`, bytes).records[0], omissions };
  }

  test('random games with undo, hints and early flags end as they first ended', () => {
    let exported = 0;
    for (let seed = 0; seed < 60; seed++) {
      const { record } = randomMatch(mines, `export ${seed}`, 25);
      const { rows, outcome } = facts(record);
      if (outcome !== 'lost' && !/\d/.test(rows.join(''))) continue;
      const { read, omissions } = roundTrip(record);
      const expected = facts(record);
      // A flag that was undone counts in the record's score, but a replay leaves it out.
      const { flaggedMines: _, ...withoutFlags } = expected.score;
      const score = omissions.includes('undo') ? withoutFlags : expected.score;
      expect(facts(read), `${seed}`).toMatchObject({ ...expected, score });
      if (!actionList(record).some((action) => ['undo', 'hint', 'stop'].includes(action)))
        expect(omissions).toEqual(['no-path']);
      exported++;
    }
    expect(exported).toBeGreaterThan(40);
  });

  test('a game by keys keeps its date, its early flags and a long pause', () => {
    let now = 0;
    const match = onBoard('..*..*.', { now: () => now });
    playAll(match, 'flag 2 0', 'open 0 0');
    now = 200_123;
    playAll(match, 'open 3 0');
    now += 700;
    match.pause();
    const { read } = roundTrip(match.record);
    expect(timedActions(read)).toEqual(['0 flag 2 0', '0 open 0 0', '200123 open 3 0']);
    expect(playedGame(read).seconds).toBe(200.823);
    expect(read.header.date).toBe('2025-08-17T09:05:03.000Z');
  });

  test('a start cell, undo, hints and play after a loss are said', () => {
    const match = onBoard('S.*..*.');
    match.noteHint();
    playAll(match, 'open 4 0', 'undo', 'open 3 0', 'open 5 0', 'undo', 'open 6 0');
    const { read, omissions } = roundTrip(match.record);
    expect(actionList(read)).toEqual(['open 0 0', 'open 3 0', 'open 5 0']);
    expect(omissions).toEqual(['start-cell', 'hints', 'undo', 'after-ending', 'no-path']);
  });

  test("a race's survived mines become flags, and a chord over one opens the rest by clicks", () => {
    const race = Match.start(mines, { ...onBoard('S.../..../.*.*/....').settings, mode: 'race' });
    playAll(race, 'flag 0 2', 'chord 1 1', 'open 3 2', 'chord 2 2');
    const { read, omissions } = roundTrip(race.record);
    expect(actionList(read).join()).toBe('open 0 0,flag 0 2,flag 1 2,open 2 2,flag 3 2,chord 2 2');
    expect(omissions).toContain('survived-mines');
  });

  test("a replay keeps its own presses and its pointer's path", () => {
    const [record] = openFile('', rawvf(WON)).records;
    const { read, omissions } = roundTrip(record);
    expect([read.entries, omissions]).toEqual([record.entries, []]);
  });

  test('clicks that other programs read differently are made anew, the wasted ones too', () => {
    const script =
      'lc 0 0, lr 0 0, mv 9 9, rc 2 0, rr 2 0, rc 0 0, rr 0 0, lc 1 1, lr 1 1, sc 2 1, lr 2 1, mc 3 3, mr 3 3, lc 0 3, lr 0 3';
    const [record] = openFile('', rawvf(replayGame('..*./..../..../.*..', script), 'SuperClick: On')).records;
    const { read } = roundTrip(record);
    expect([facts(read), timedActions(read)]).toEqual([facts(record), timedActions(record)]);
    expect(pathEvents(read.entries)).toContainEqual(expect.objectContaining({ kind: 'move', x: 4, y: 4 }));
  });

  test('a touch clicks where the finger was, and wasted clicks with no place still count', () => {
    const path = new PathWriter();
    path.add(900, 'touch', 3.25, 0.75);
    const entries = [
      { ms: 0, action: 'open 0 0' },
      { ms: 900, action: 'open 3 0', clicks: { left: 4, right: 1, chord: 1 }, ...path.take() },
    ];
    const record = { header: onBoard('..*..*.').header, entries };
    const { read, omissions } = roundTrip(record);
    expect([facts(read), omissions]).toEqual([facts(record), []]);
    expect(pathEvents(read.entries).at(-1)).toMatchObject({ ms: 900, kind: 'left-up', x: 3.25, y: 0.75 });
  });

  test.runIf(hasShared)("other programs' real replays come back move for move", () => {
    for (const name of readdirSync(sharedPath('formats/samples')).filter((file) => /(vf|rmv)$/.test(file))) {
      const [record] = openFile(name, readFileSync(sharedPath(`formats/samples/${name}`))).records;
      const { read } = roundTrip(record);
      expect([facts(read), timedActions(read)], name).toEqual([facts(record), timedActions(record)]);
    }
  });
});

test('both formats are written as other programs need them', () => {
  let now = 0;
  const match = onBoard('.*.', { now: () => now });
  playAll(match, 'open 0 0');
  now = 1500;
  playAll(match, 'open 2 0');
  const { record } = match;
  expect(`${Buffer.from(exportReplay(record, 'rawvf', 1755421503000).bytes)}`.replaceAll('\n', '|')).toBe(
    'RawVF_Version: Rev6|Program: Petak|Player: Anonymous|Timestamp: 1755421503|' +
      'Level: Custom|Width: 3|Height: 1|Mines: 1|Marks: Off|' +
      'Time: 1.500|Mode: Classic|Board:|0*0|Events:|0.000 lc 1 1 (8 8)|0.000 lr 1 1 (8 8)|1.500 lc 3 1 (40 8)|1.500 lr 3 1 (40 8)|',
  );
  const evf = [
    '04 90 00 01 03 0001 10 0000 0002 000005dc 5858 00000000000003e8 000000000016e748',
    Buffer.from('Petak\0Anonymous\0\0\0').toString('hex'),
    '0000 40 0000 020000080008 030000000000 ff05dc 020000200000 030000000000 00 0000',
  ];
  expect(Buffer.from(exportReplay(record, 'evf', 1).bytes).toString('hex')).toBe(
    evf.join('').replaceAll(' ', ''),
  );
});

test('what a format cannot hold at all is refused', () => {
  const refusal = ({ record }, format) => thrownProblem(() => exportReplay(record, format, 0)).code;
  const wide = onBoard(`S${'.'.repeat(254)}*`);
  expect(refusal(wide, 'evf')).toBe('too-large-for-evf');
  expect(openFile('', exportReplay(wide.record, 'rawvf', 0).bytes).records).toHaveLength(1);
  expect(refusal(onBoard('.*.'), 'rawvf')).toBe('replay-without-opening');
  const settings = mines.settingsFrom(
    { game: 'mines', width: 3, height: 1, mines: 1, rows: ['1??'] },
    { mineCells: [[1, 0]], hit: [], wrongFlags: [] },
  );
  expect(refusal(Match.start(mines, settings), 'rawvf')).toBe('replay-from-position');
});
