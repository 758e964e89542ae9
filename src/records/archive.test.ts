import { expect, test } from 'vitest';
import { GAMES } from '../games/list.ts';
import { exportArchive } from './export.ts';
import { importArchive } from './import.ts';
import { Match } from './match.ts';
import { formatRecord } from './record.ts';

function newStore(...records) {
  const games = new Map(records.map((record) => [record.header.id, record]));
  return {
    games,
    ids: async () => [...games.keys()],
    read: async (id) => games.get(id),
    add: async (record, summary) => {
      expect(summary.id).toBe(record.header.id);
      games.set(record.header.id, record);
      return 'saved';
    },
  };
}

const importText = (text, store, options = {}) => importArchive([Buffer.from(text)], store, options);

async function exported(store) {
  let text = '';
  for await (const piece of exportArchive(store)) text += piece;
  return text;
}

const newGame = () => Match.start(GAMES.mines, { width: 9, height: 9, mines: 10 }).record;
const flagged = ({ header, entries }, ...columns) => ({
  header,
  entries: [...entries, ...columns.map((x) => ({ ms: 0, action: `flag ${x} 0` }))],
});
const actionsIn = (store) =>
  [...store.games.values()].map(({ entries }) => entries.map(({ action }) => action?.[5]).join('')).sort();

test('a history moves whole, and importing it twice adds nothing', async () => {
  const source = newStore(flagged(newGame(), 1), flagged(newGame(), 2, 3));
  const target = newStore();
  const text = await exported(source);
  expect(await importText(text, target)).toMatchObject({ added: 2, known: 0, refused: [] });
  expect(await importText(text, target)).toMatchObject({ added: 0, known: 2 });
  expect(await exported(target)).toBe(text);
});

test('a continuation replaces a game, even one paused since, and an older state does not', async () => {
  const early = flagged(newGame(), 1);
  const store = newStore({ ...early, entries: [...early.entries, { ms: 5 }] });
  expect(await importText(formatRecord(flagged(early, 2)), store)).toMatchObject({ continued: 1 });
  expect(await importText(formatRecord(early), store)).toMatchObject({ known: 1 });
  expect(actionsIn(store)).toEqual(['12']);
});

test('a game that went two ways is kept twice, however often it goes back and forth', async () => {
  const start = flagged(newGame(), 1);
  const [here, there] = [newStore(flagged(start, 2)), newStore(flagged(start, 3))];
  expect(await importText(await exported(there), here)).toMatchObject({ diverged: 1 });
  const twin = newStore(flagged(start, 2));
  await importText(await exported(there), twin);
  expect(await twin.ids()).toEqual(await here.ids());

  await importText(await exported(here), there);
  await importText(await exported(there), here);
  expect([actionsIn(here), actionsIn(there)]).toEqual([
    ['12', '13'],
    ['12', '13'],
  ]);
  expect(await importText(formatRecord(flagged(start, 3, 4)), here)).toMatchObject({ continued: 1 });
  expect(actionsIn(here)).toEqual(['12', '134']);
});

test('damaged and newer records are named, and the rest come in', async () => {
  const records = [1, 2, 3, 4, 5].map((x) => flagged(newGame(), x));
  const texts = records.map(formatRecord);
  texts[1] = texts[1].slice(5);
  texts[2] = texts[2].replace('"petak":1', '"petak":2');
  texts[3] = texts[3].replace('flag 4', 'flag 44');
  const store = newStore();
  const { refused } = await importText(texts.join(''), store);
  expect(refused.map(({ line, id, problem }) => [line, id, problem.code])).toEqual([
    [3, records[1].header.id, 'not-a-record'],
    [5, records[2].header.id, 'newer-record'],
    [7, records[3].header.id, 'bad-entry'],
  ]);
  expect(actionsIn(store)).toEqual(['1', '5']);
});

test('a file with no game in it is refused, but an empty history is a history', async () => {
  await expect(importText('shopping\nmilk', newStore())).rejects.toHaveProperty(
    'problem.code',
    'not-a-history',
  );
  expect(await importText('', newStore())).toMatchObject({ added: 0 });
});

test('a torn end of the file is dropped, but a broken whole line is damage', async () => {
  const text = formatRecord(flagged(newGame(), 1, 2));
  const store = newStore();
  const { refused } = await importText(text.replace(/}\n$/, ',}\n'), store);
  expect(refused).toMatchObject([{ problem: { line: 3, cause: { code: 'not-json' } } }]);
  await importText(text.slice(0, -5), store);
  expect(actionsIn(store)).toEqual(['1']);
});
