import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { minefield } from '../src/games/minefield/game.ts';
import { openFile } from '../src/library/open-file.ts';
import { importArchive } from '../src/records/import.ts';
import { makeShareRecord, startSharedBoard } from '../src/records/link.ts';
import { Match } from '../src/records/match.ts';
import { formatRecord, parseRecord, withId } from '../src/records/record.ts';
import { folderPlace } from './folder-place.ts';
import { onBoard, playAll } from './matches.ts';
import { jsonLines, newFile, petak } from './petak.ts';
import { avf, rawvf, WON } from './replay-files.ts';

function newHome() {
  const place = folderPlace();
  const run = (args, input = '', env = {}) =>
    petak(args, { input, env: { PETAK_HOME: place.folder, ...env } });
  return { ...place, run, ids: () => jsonLines(run('history --json').stdout).map(({ id }) => id) };
}

function game(id, ...actions) {
  const match = onBoard('*.*./..*./*...', { seed: 's', now: () => 0 });
  playAll(match, ...actions);
  const { header, entries } = withId(match.record, id);
  return formatRecord({ header: { ...header, date: '2026-01-01T00:00:00.000Z' }, entries });
}

describe('an export', () => {
  test.each([
    'import { Match } from "petak";\n',
    '{"petak":"1.0.0"}\n',
    `const sample = \`\n${game('a', 'open 1 0')}\`;\n`,
  ])('never writes over a file that only mentions Petak: %#', (text) => {
    const file = newFile('bot.js', text);
    for (const flags of [[], ['--replace']])
      expect(newHome().run(['history', 'export', file, ...flags])).toMatchObject({ status: 2, stdout: '' });
    expect(readFileSync(file, 'utf8')).toBe(text);
  });

  test('keeps what only the file held: other games, longer ones, and newer ones', () => {
    const home = newHome();
    const [same, shorter, longer] = [
      game('a', 'open 1 0'),
      game('b', 'open 1 0'),
      game('b', 'open 1 0', 'stop'),
    ];
    const [other, newer] = [game('c', 'stop'), game('d', 'stop').replace('"petak":1', '"petak":9')];
    home.plant('a', same);
    home.plant('b', shorter);
    const file = newFile('backup.jsonl', same + longer + other + newer);
    const link = join(home.folder, 'link');
    symlinkSync(file, link);
    for (let round = 0; round < 2; round++) {
      expect(home.run(['history', 'export', link]).stdout).toBe(
        'Exported 2 games. Kept 3 games that only the file held.\n',
      );
      expect(readFileSync(file, 'utf8')).toBe(same + shorter + longer + other + newer);
    }
    home.run(['history', 'export', file, '--replace']);
    expect(readFileSync(file, 'utf8')).toBe(same + shorter);
  });

  test('from an empty or unreadable data folder leaves a backup whole', () => {
    const backup = game('a', 'stop');
    const file = newFile('backup.jsonl', backup);
    expect(newHome().run(['history', 'export', file]).stdout).toContain('Kept 1 game');
    const looped = newHome();
    symlinkSync('games', join(looped.folder, 'games'));
    expect(looped.run(['history', 'export', file, '--replace'])).toMatchObject({ status: 2, stdout: '' });
    expect(readFileSync(file, 'utf8')).toBe(backup);
    expect(readdirSync(join(file, '..'))).toEqual(['backup.jsonl']);
  });

  test('that leaves a game out says so, and fails', () => {
    const home = newHome();
    home.plant('a', game('a', 'stop').replace('"petak":1', '"petak":9'));
    const result = home.run(['history', 'export', join(home.folder, 'out.jsonl')]);
    expect(result).toMatchObject({ status: 1, stdout: expect.stringContaining('1 game could not be read') });
  });
});

describe('an import', () => {
  function* history(games, read = { games: 0 }) {
    for (; read.games < games; read.games++) yield Buffer.from(game(`g${read.games}`, 'stop'));
  }

  test('stores each game as it arrives, and can be cancelled', async () => {
    const [read, cancel, store] = [{ games: 0 }, new AbortController(), folderPlace().open()];
    const onProgress = ({ added }) => added === 3 && cancel.abort();
    const result = await importArchive(history(Infinity, read), store, { signal: cancel.signal, onProgress });
    expect(result).toMatchObject({ added: 3, stopped: 'cancelled', lastId: 'g2' });
    expect(read.games).toBeLessThan(6);
    expect(await store.ids()).toHaveLength(3);
  });

  test('reads the same however its bytes are cut', async () => {
    const bytes = Buffer.from(`\ufeffTitle\r\n${game('a', 'stop')}${game('b', 'open 1 0')}`, 'utf16le');
    const store = folderPlace().open();
    await importArchive(
      [...bytes].map((byte) => Uint8Array.of(byte)),
      store,
      {},
    );
    expect(formatRecord(await store.read('b'))).toBe(game('b', 'open 1 0'));
  });

  test('counts only what was stored when the disk refuses', () => {
    const home = newHome();
    writeFileSync(join(home.folder, 'games'), '');
    expect(home.run('history import -', game('a', 'stop'))).toMatchObject({
      status: 1,
      stdout: 'Added 0 games.\n',
    });
  });

  test('gives an id that Windows reserves another file name, and an old file of that name still opens', () => {
    const home = newHome();
    home.plant('con', game('con', 'stop'));
    home.run('history import -', game('nul', 'stop') + game('con', 'stop'));
    expect(readdirSync(join(home.folder, 'games'))).toEqual(['con.jsonl', 'nul_.jsonl']);
    expect(home.ids()).toEqual(['con', 'nul']);
  });
});

describe.each(['friday\u200e', '👨\u200d👩\u200d👧', '\ufeffa\u200b\x1a'])('the seed %j', (seed) => {
  const match = Match.start(minefield, {}, { seed });
  playAll(match, 'wait');
  // As Petak 1.0 wrote it, with nothing escaped.
  const written = [match.header, ...match.record.entries].map((line) => `${JSON.stringify(line)}\n`).join('');

  test('stays as it is', () => {
    for (const text of [written, formatRecord(match.record), `\u200b${written}`])
      expect(parseRecord(text)).toEqual(match.record);
  });

  test('comes back from being set aside', () => {
    const home = newHome();
    mkdirSync(join(home.folder, 'damaged'));
    writeFileSync(join(home.folder, 'damaged', `${match.header.id}.jsonl`), written);
    expect(jsonLines(home.run('resume --json').stdout)[0]).toMatchObject(match.position());
  });
});

test('a game that Petak 1.0 played on without the invisible part of its seed still opens', () => {
  const match = Match.start(minefield, {}, { seed: 'friday' });
  const { rows } = match.position();
  const other = Match.start(minefield, {}, { seed: 'friday\u200e' }).position().rows;
  const cell = [...rows.join('')].findIndex((mark, at) => mark === '?' && other.join('')[at] !== '?');
  playAll(match, `flag ${cell % 12} ${Math.floor(cell / 12)}`);
  const stored = { ...match.record, header: { ...match.header, seed: 'friday\u200e' } };
  expect(Match.replay(stored).position()).toEqual(match.position());
});

test.each([0, 7])(
  'a record that ends in zero bytes, after %i of a torn line, loses only that line',
  (torn) => {
    const whole = game('a', 'open 1 0', 'flag 0 0');
    const bytes = Buffer.concat([
      Buffer.from(whole + '{"ms":90,"action":"stop"}'.slice(0, torn)),
      Buffer.alloc(4000),
    ]);
    const [stored, imported] = [newHome(), newHome()];
    stored.plant('a', bytes);
    imported.run(['history', 'import', newFile('a.jsonl', bytes)]);
    for (const home of [stored, imported]) expect(home.run('history export -').stdout).toBe(whole);
    expect(openFile('a.jsonl', bytes).records.map(formatRecord)).toEqual([whole]);
    expect(stored.run('resume', 'stop\n').stderr).toBe('');
    expect(existsSync(join(stored.folder, 'damaged'))).toBe(false);
  },
);

test('resume takes the game played last after the clock has gone back', () => {
  const home = newHome();
  const resumed = () => jsonLines(home.run('resume --json').stdout)[0].width;
  const tomorrow = new Date(Date.now() + 86_400_000);
  home.plant('old', game('old', 'open 1 0'));
  home.run('mines 7 5', 'flag 0 0\n');
  for (const name of readdirSync(join(home.folder, 'games')))
    utimesSync(join(home.folder, 'games', name), tomorrow, tomorrow);
  home.run('mines 8 5', 'flag 0 0\n');
  expect(resumed()).toBe(8);
  home.run('mines 9 5');
  expect(resumed()).toBe(9);
});

test("an imported replay's board link starts from its first click", () => {
  const [record] = openFile('game.avf', avf(WON)).records;
  const first = record.entries.find(({ action }) => action?.startsWith('open')).action;
  const shared = startSharedBoard(makeShareRecord(Match.replay(record)));
  expect(`open ${shared.settings.start.join(' ')}`).toBe(first);
  expect(shared.header.seed).toMatch(/^board-/);
});

test('a date with no time zone shows as it was written, and a moment in local time', () => {
  const dateIn = (stamp) => {
    const home = newHome();
    const replay = `Timestamp: ${stamp}\n${Buffer.from(rawvf(WON))
      .toString()
      .replace(/^Timestamp:.*\n/m, '')}`;
    home.run(['history', 'import', newFile('game.rawvf', replay)]);
    return /\d{4}-\S+ \S+/.exec(home.run('history', '', { TZ: 'Asia/Jakarta' }).stdout)[0];
  };
  expect(dateIn('2020-05-01 22:30:00')).toBe('2020-05-01 22:30');
  expect(dateIn(Date.parse('2020-05-01T22:30Z') / 1000)).toBe('2020-05-02 05:30');
});
