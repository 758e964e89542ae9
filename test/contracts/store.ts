// What every `GameStore` must do. Each adapter's test runs this in its own environment.
import { expect, test } from 'vitest';
import { Autosaver } from '../../src/app/autosaver.ts';
import { deleteGame, restoreGames } from '../../src/app/delete-games.ts';
import { findGame, openLatest, openUnfinished, readHistory } from '../../src/app/history.ts';
import { stopLeftGame } from '../../src/app/leaving.ts';
import { withoutPath } from '../../src/core/pointer-path.ts';
import { exportArchive } from '../../src/records/export.ts';
import { importArchive, importRecords } from '../../src/records/import.ts';
import { Match } from '../../src/records/match.ts';
import { formatRecord } from '../../src/records/record.ts';
import { summarize } from '../../src/records/summary.ts';
import { onBoard, playAll } from '../matches.ts';

const newMatch = () => onBoard('*.*./..*./*...');
const actions = (record) => record.entries.flatMap(({ action }) => action ?? []);
const unexpected = (problem) => expect.unreachable(problem.code);
/** Long enough for a file's time to differ. */
const later = () => new Promise((resolve) => setTimeout(resolve, 20));

/** `newPlace` makes an empty place, with `open` for a store on it and `plant` to put any text in as a game. */
export function testStore(newPlace) {
  test('an empty store has no games', async () => {
    const store = newPlace().open();
    expect(await store.ids()).toEqual([]);
    expect(await store.read('nothing')).toBeUndefined();
    expect(await readHistory(store)).toEqual({ games: [], unfinished: undefined, unreadable: [] });
  });

  test('saves that are not awaited arrive in order, and another store reads them', async () => {
    const place = newPlace();
    const match = newMatch();
    const saver = new Autosaver(match, place.open(), { failed: unexpected });
    playAll(match, 'open 1 0', 'flag 0 0', 'undo', 'open 3 2');
    await saver.close();
    const other = place.open();
    expect(await other.read(match.header.id)).toEqual(match.record);
    expect((await readHistory(other)).games).toEqual([summarize(match)]);
    expect((await findGame(other, match.header.id.slice(-6))).position()).toEqual(match.position());
  });

  test('a game gains its pointer’s path from an import, and never loses it to one', async () => {
    const place = newPlace();
    const match = newMatch();
    match.notePointer('left-up', { x: 1.5, y: 0.5 });
    playAll(match, 'open 1 0');
    const { record } = match;
    const bare = { ...record, entries: withoutPath(record.entries) };
    const importOne = (one) => importRecords([one], place.open(), { warn: unexpected });
    await importOne(bare);
    expect(await importOne(record)).toMatchObject({ added: 0, known: 1, pathsAdded: 1 });
    expect(await importOne(record)).not.toHaveProperty('pathsAdded');
    expect(await importOne(bare)).toMatchObject({ known: 1 });
    const next = { ms: 9, action: 'flag 0 0' };
    expect(await importOne({ ...bare, entries: [...bare.entries, next] })).toMatchObject({ continued: 1 });
    expect(await place.open().ids()).toEqual([record.header.id]);
    expect((await place.open().read(record.header.id)).entries).toEqual([...record.entries, next]);
  });

  test('a deleted game is gone for every store, and comes back whole', async () => {
    const place = newPlace();
    const match = newMatch();
    playAll(match, 'open 1 0', 'flag 0 0');
    const store = place.open();
    await store.save(match.record);
    const record = await deleteGame(store, match.header.id);
    expect((await readHistory(place.open())).games).toEqual([]);
    expect(await deleteGame(store, match.header.id)).toBeUndefined();
    await restoreGames(store, [record], unexpected);
    expect(await place.open().read(match.header.id)).toEqual(match.record);
  });

  test('a game that a restart left behind is stopped, and an ended one is left alone', async () => {
    const store = newPlace().open();
    const [left, lost] = [newMatch(), newMatch()];
    playAll(left, 'open 1 0');
    playAll(lost, 'open 0 0');
    for (const match of [left, lost]) {
      await store.save(match.record);
      await stopLeftGame(store, match.header.id, unexpected);
    }
    expect(actions(await store.read(left.header.id))).toEqual(['open 1 0', 'stop']);
    expect(await store.read(lost.header.id)).toEqual(lost.record);
    expect((await readHistory(store)).unfinished).toBeUndefined();
  });

  test('stopping a game that was left does not make it the one played last', async () => {
    const store = newPlace().open();
    const [left, next] = [newMatch(), newMatch()];
    for (const match of [left, next]) {
      playAll(match, 'open 1 0');
      await store.save(match.record);
    }
    await stopLeftGame(store, left.header.id, unexpected);
    expect((await openLatest(store, unexpected)).header.id).toBe(next.header.id);
  });

  test('a game with no action can be resumed, and is not in the history', async () => {
    const store = newPlace().open();
    const match = newMatch();
    await store.save(match.record);
    expect(await store.ids()).toEqual([]);
    expect((await readHistory(store)).games).toEqual([]);
    expect((await openUnfinished(store, unexpected)).header).toEqual(match.header);
    expect(await openLatest(store, unexpected)).toBeUndefined();
  });

  test('the game played last comes first, and an ended one is not resumed', async () => {
    const store = newPlace().open();
    const [first, second] = [newMatch(), newMatch()];
    for (const [match, action] of [
      [first, 'open 1 0'],
      [second, 'open 1 0'],
      [first, 'stop'],
    ]) {
      playAll(match, action);
      await store.save(match.record);
      await later();
    }
    const { games, unfinished } = await readHistory(store);
    expect(games.map(({ id }) => id)).toEqual([first.header.id, second.header.id]);
    expect(unfinished.id).toBe(second.header.id);
  });

  test('a game that goes two ways is kept both ways', async () => {
    const place = newPlace();
    const here = newMatch();
    const copies = [];
    const saver = new Autosaver(here, place.open(), { failed: unexpected, copied: (id) => copies.push(id) });
    playAll(here, 'open 1 0');
    await saver.settled();
    const store = place.open();
    const there = await store.open(here.header.id);
    playAll(there, 'flag 0 0');
    expect(await store.save(there.record)).toBe('saved');
    playAll(here, 'flag 2 0', 'flag 2 1');
    await saver.close();
    expect(copies).toHaveLength(1);
    expect(actions(await store.read(here.header.id))).toEqual(['open 1 0', 'flag 0 0']);
    expect(actions(await store.read(copies[0]))).toEqual(['open 1 0', 'flag 2 0', 'flag 2 1']);
  });

  test('a pause in a game that was played on elsewhere makes no copy', async () => {
    const place = newPlace();
    const here = newMatch();
    const saver = new Autosaver(here, place.open(), { failed: unexpected, copied: unexpected });
    playAll(here, 'open 1 0');
    await saver.settled();
    const there = Match.replay(here.record);
    playAll(there, 'flag 0 0');
    await place.open().save(there.record);
    await saver.close();
    expect(await place.open().ids()).toEqual([here.header.id]);
    expect(await place.open().read(here.header.id)).toEqual(there.record);
  });

  test('a history imports once, and exports as it was', async () => {
    const store = newPlace().open();
    const match = newMatch();
    playAll(match, 'open 1 0', 'open 0 0');
    const text = formatRecord(match.record);
    expect(await importArchive([new TextEncoder().encode(text)], store, { warn: unexpected })).toMatchObject({
      added: 1,
    });
    expect(await importArchive([new TextEncoder().encode(text)], store, { warn: unexpected })).toMatchObject({
      added: 0,
      known: 1,
    });
    const exported = [];
    for await (const piece of exportArchive(store, unexpected)) exported.push(piece);
    expect(exported).toEqual([text]);
  });

  test('a newer record is named, never written over, and stops no other', async () => {
    const place = newPlace();
    const [newer, usual] = [newMatch(), newMatch()];
    for (const match of [newer, usual]) playAll(match, 'open 1 0');
    await place.plant(newer.header.id, formatRecord(newer.record).replace('"petak":1', '"petak":99'));
    const store = place.open();
    await store.save(usual.record);
    expect(await store.save(newer.record)).toBe('conflict');
    expect(await readHistory(store)).toMatchObject({
      games: [{ id: usual.header.id }],
      unreadable: [{ code: 'left-untouched', cause: { code: 'newer-record' } }],
    });
    await expect(store.open(newer.header.id)).rejects.toHaveProperty('problem');
  });
}
