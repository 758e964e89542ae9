import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { onBoard, playAll, thrownProblem } from '../../test/matches.ts';
import { MAX_PATH_LENGTH, PathWriter, pathEvents, pathLength, withoutPath } from '../core/pointer-path.ts';
import { Random } from '../core/random.ts';
import { MAX_PATH_EVENTS } from '../games/mines/formats/replay/replay.ts';
import { openFile } from '../library/open-file.ts';
import { packRecord, unpackRecord } from './link.ts';
import { Match } from './match.ts';
import { formatRecord, parseRecord } from './record.ts';
import { reviewRecord } from './review.ts';

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
const FIXTURE = read('test/fixtures/mines-pointer-v1.jsonl');
const described = ({ entries }) => pathEvents(entries).map(({ ms, kind, x, y }) => `${ms} ${kind} ${x} ${y}`);

test('the fixture reads as it was written', () => {
  expect(described(parseRecord(FIXTURE))).toEqual([
    '0 left-up 0.5 0.5',
    '16 move 1.5 0.25',
    '32 move -0.5 0.25',
    '200 right-down 2.5 0.5',
    '250 right-up 2.5 0.5',
    '400 left-down 1.5 0.5',
    '450 left-up 1.5 0.5',
    '450 wasted-left 1.5 0.5',
    '900 touch 3.5 0.5',
  ]);
});

test('any events come back from any pieces, in any units', () => {
  const random = new Random('path');
  for (let round = 0; round < 200; round++) {
    const units = 1 + random.below(255);
    const writer = new PathWriter(units);
    const [entries, events] = [[], []];
    const place = () => (random.below(2 ** (1 + random.below(18))) - 40) / units;
    for (let ms = 0, left = random.below(40); left > 0; left--) {
      ms += random.below(2 ** random.below(24));
      const kind = random.pick(['move', 'move', 'left-down', 'both-down', 'touch', 'wasted-chord']);
      const event = { ms, kind, x: place(), y: place(), entry: entries.length };
      writer.add(ms, kind, event.x, event.y);
      events.push(event);
      if (random.below(4) === 0) entries.push({ ms, ...writer.take() });
    }
    expect(pathEvents([...entries, { ms: 0, ...writer.take() }])).toEqual(events);
  }
});

test('a changed path is refused by its line, or reviewed like any other', async () => {
  const random = new Random('damage');
  const counts = { refused: 0, read: 0 };
  const record = parseRecord(FIXTURE);
  for (let round = 0; round < 400; round++) {
    const at = random.below(record.entries.length);
    const letters = [...record.entries[at].pointer];
    const added = Array.from({ length: random.below(12) }, () => random.pick([...'AABCNQg/+9z= é']));
    letters.splice(random.below(letters.length), random.below(4), ...added);
    const entries = record.entries.with(at, { ...record.entries[at], pointer: letters.join('') });
    let changed = record;
    try {
      changed = parseRecord(formatRecord({ ...record, entries }));
    } catch (error) {
      expect(error.problem).toEqual({ code: 'on-line', line: at + 2, cause: { code: 'damaged-path' } });
      counts.refused++;
      continue;
    }
    const { path, wastedClicks } = await reviewRecord(changed);
    expect(path).toBeLessThan(1000);
    expect(wastedClicks).toHaveLength(1);
    counts.read++;
  }
  expect(Math.min(counts.refused, counts.read)).toBeGreaterThan(20);
});

test('a game in play stops its path at the limit, and a longer one is refused', () => {
  const { header, entries } = parseRecord(FIXTURE);
  const long = { ms: 0, pointer: `Q${'BAA'.repeat(Math.floor((MAX_PATH_LENGTH - 1) / 3))}` };
  const match = Match.replay({ header, entries: [long] });
  match.notePointer('left-up', { x: 0.5, y: 0.5 });
  playAll(match, 'open 0 0');
  expect(pathLength(parseRecord(formatRecord(match.record)).entries)).toBe(long.pointer.length);
  const text = formatRecord({ header, entries: [long, ...entries] });
  expect(thrownProblem(() => parseRecord(text))).toEqual({ code: 'path-too-long', max: MAX_PATH_LENGTH });
});

test('a replay with too many events for a path is still read', () => {
  const moves = '1.0 mv (9 9)\n'.repeat(MAX_PATH_EVENTS);
  const text = `Width: 4\nHeight: 1\nBoard:\n0*00\n0.0 lr (8 8)\n${moves}2.0 lc (56 8)\n2.0 lr (56 8)\n`;
  const { entries } = openFile('a.rawvf', text).records[0];
  expect(entries.map(({ action, pointer }) => action + (pointer ?? ''))).toEqual(['open 0 0', 'open 3 0']);
});

test('moves count only while the clock runs, and at most one in 10 ms', () => {
  let now = 0;
  const match = onBoard('..*./..../.*..', { now: () => now });
  const moveAt = (time) => {
    now = time;
    match.notePointer('move', { x: 1, y: 1 });
  };
  moveAt(0);
  playAll(match, 'open 0 0');
  for (const time of [4, 8, 14, 20]) moveAt(time);
  match.pause();
  moveAt(500);
  playAll(match, 'flag 2 0');
  expect(described(match.record)).toEqual(['4 move 1 1', '14 move 1 1']);
});

test('a link holds no path', async () => {
  const record = parseRecord(FIXTURE);
  expect((await unpackRecord(await packRecord(record))).entries).toEqual(withoutPath(record.entries));
});

test('a replay is the game that the release stored for it, with a path', () => {
  const stored = parseRecord(
    read('test/fixtures/release-1.0.0/data/games/19700101-000000000-d33n9da2.jsonl'),
  );
  const { header, entries } = openFile('won.rawvf', read('examples/replays/won.rawvf')).records[0];
  expect(header.id).toBe(stored.header.id);
  expect(withoutPath(entries)).toEqual(stored.entries);
  expect(pathLength(entries)).toBeGreaterThan(0);
});
