// What release 1.0.0 stored, and a program written against it. Nothing here knows Petak's insides.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { jsonLines, newFolder, petak } from './petak.ts';
import { Pty } from './pty.ts';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const RELEASE = join(ROOT, 'test/fixtures/release-1.0.0');
const read = (...path) => readFileSync(join(...path), 'utf8');

const HISTORY = jsonLines(read(RELEASE, 'history.jsonl'));
const EXPORT = read(RELEASE, 'export.jsonl');
const POSITIONS = jsonLines(read(RELEASE, 'positions.jsonl'));

function setTimes(home) {
  for (const [name, seconds] of Object.entries(JSON.parse(read(RELEASE, 'times.json')))) {
    utimesSync(join(home, name), seconds, seconds);
  }
}

/** A copy of the release's data folder. Its index holds only while the files have their times. */
function dataFolder(prepare = setTimes) {
  const home = newFolder();
  cpSync(join(RELEASE, 'data'), home, { recursive: true });
  prepare(home);
  return home;
}

/** The output of a command that must succeed without a warning. */
function run(home, args, input = '') {
  const { status, stdout, stderr } = petak(args, { input, env: { PETAK_HOME: home } });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return stdout;
}

const listHistory = (home) => jsonLines(run(home, 'history --json'));

const readRecords = (home) =>
  ['new-game.jsonl', ...readdirSync(join(home, 'games')).map((name) => join('games', name))]
    .sort()
    .map((name) => [name, read(home, name)]);

describe('the data folder of 1.0.0', () => {
  test.each([
    ['with its index', setTimes],
    ['with an index that copying made stale', () => {}],
    ['without its index', (home) => rmSync(join(home, 'index.jsonl'))],
  ])('lists and exports as it did, and no record changes, %s', (_, prepare) => {
    const home = dataFolder(prepare);
    expect(listHistory(home)).toMatchObject(HISTORY);
    expect(run(home, 'history export -')).toBe(EXPORT);
    // This time from the index that the first listing left.
    expect(listHistory(home)).toMatchObject(HISTORY);
    expect(readRecords(home)).toEqual(readRecords(join(RELEASE, 'data')));
    expect(existsSync(join(home, 'damaged'))).toBe(false);
  });

  test.each(POSITIONS.filter(({ id }) => id))(
    'resumes $id and plays on',
    ({ id, position, action, after }) => {
      const home = dataFolder();
      const resume = (input) => jsonLines(run(home, ['resume', id, '--json'], input));
      expect(resume(`${action}\n`)).toMatchObject([position, after]);
      expect(resume('')).toMatchObject([after]);
      const file = join('games', `${id}.jsonl`);
      const stored = read(RELEASE, 'data', file);
      expect(read(home, file).slice(0, stored.length)).toBe(stored);
      expect(listHistory(home).map((game) => game.id)).toEqual(HISTORY.map((game) => game.id));
    },
  );

  test('resumes the game that had no action yet, and plays on', () => {
    const home = dataFolder();
    const { position, action, after } = POSITIONS.find(({ id }) => !id);
    expect(jsonLines(run(home, 'resume --json', `${action}\n`))).toMatchObject([position, after]);
    const [{ id }] = jsonLines(read(RELEASE, 'data/new-game.jsonl'));
    expect(listHistory(home)).toMatchObject([...HISTORY, { id, resumable: true }]);
  });

  test('gives the menu its last entry, custom size and both switches', async () => {
    const pty = new Pty([], { home: dataFolder() });
    onTestFinished(async () => void (await pty.quit()));
    await pty.until('q quit');
    expect(pty.text).toMatch(/> 4 +Custom.* 12x7, 9 mines/);
    expect(pty.text).toContain('[x] No-guess');
    expect(pty.text).toMatch(/^\p{ASCII}*$/u);
  });
});

describe('the exports of 1.0.0', () => {
  test("the terminal's imports whole, and exports to the same bytes", () => {
    const home = newFolder();
    run(home, ['history', 'import', join(RELEASE, 'export.jsonl')]);
    expect(listHistory(home)).toMatchObject(HISTORY);
    expect(run(home, 'history export -')).toBe(EXPORT);
  });

  test("the terminal's adds nothing to the folder that it came from", () => {
    const home = dataFolder();
    run(home, 'history import -', EXPORT);
    expect(readRecords(home)).toEqual(readRecords(join(RELEASE, 'data')));
  });

  test("the browser's imports whole, and exports to the same bytes", () => {
    const home = newFolder();
    const exported = read(RELEASE, 'browser-export.jsonl');
    run(home, 'history import -', exported);
    expect(run(home, 'history export -')).toBe(exported);
  });
});

describe('a program written against 1.0.0', () => {
  // It lies inside the package, so `petak` names the built library, through the package's exports.
  const program = join(RELEASE, 'program.ts');
  function node(...args) {
    const options = { cwd: ROOT, encoding: 'utf8', timeout: 100_000 };
    const { status, stdout, stderr } = spawnSync(process.execPath, args, options);
    return { status, output: stdout + stderr };
  }

  test('passes the strict type checker', () => {
    const flags = [
      ...'--ignoreConfig --noEmit --strict --module nodenext --target es2023 --types node'.split(' '),
      '--skipDefaultLibCheck',
    ];
    expect(node('node_modules/typescript/bin/tsc', ...flags, program)).toEqual({ status: 0, output: '' });
  });

  test('prints what it printed', () => {
    expect(node('--import', 'tsx', program)).toEqual({ status: 0, output: read(RELEASE, 'program.txt') });
  });
});
