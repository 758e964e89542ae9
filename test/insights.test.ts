import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { formatRecord } from '../src/records/record.ts';
import { madeUpGames } from './made-up-player.ts';
import { jsonLines, newFile, newFolder, petak } from './petak.ts';
import { evf, evfs, WON } from './replay-files.ts';
import { start } from './screen.ts';
import { hasShared, sharedPath } from './shared.ts';

const SIZE = { width: 16, height: 12, mines: 38 };
const texts = madeUpGames(24, SIZE, { slow: { 'two-numbers': 900 } }).map(({ record }) =>
  formatRecord(record),
);
const archive = newFile('games.jsonl', texts.join(''));

function folderWith(records) {
  const folder = join(newFolder(), 'my games');
  mkdirSync(folder);
  for (const [at, text] of records.entries()) writeFileSync(join(folder, `${at}.jsonl`), text);
  return folder;
}

const home = { PETAK_HOME: newFolder() };
petak(['history', 'import', archive], { env: home });

test('the history, an export and a folder give the same figures, in any language', () => {
  const [stored] = jsonLines(petak('insights --json', { env: home }).stdout);
  expect(stored).toMatchObject({
    level: '16x12/38',
    games: 24,
    reasoning: expect.arrayContaining([expect.objectContaining({ tier: 'two-numbers' })]),
    advice: [{ topic: 'two-numbers', tier: 'two-numbers', text: expect.stringContaining('two numbers') }],
  });
  for (const source of [archive, folderWith(texts)]) {
    const [level] = jsonLines(petak(['insights', source, '--json', '--lang', 'id']).stdout);
    expect([level.time, level.advice[0].text]).toEqual([stored.time, stored.advice[0].text]);
  }
});

test('games are chosen by level, days, count and origin', () => {
  const count = (flags) => jsonLines(petak(`insights --json ${flags}`, { env: home }).stdout).at(0)?.games;
  expect(count('--level 16X12/38 --own --since 2025-1-5 --until 2025-01-10')).toBe(6);
  expect(count('--last 7')).toBe(7);
  expect(count('--imported')).toBeUndefined();
  expect(petak('insights --level mahir', { env: home }).stdout).toContain(
    'No finished game of Minesweeper fits',
  );
});

test.each([
  ['--since 2025-02-30', '--since takes a date'],
  ['--level hard', '--level must be beginner'],
  ['--own --imported', 'cannot go together'],
])('insights %s is refused', (flags, why) => {
  expect(petak(`insights ${flags}`)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(why),
  });
});

test('a bad file is named and stops nothing, a game given twice counts once, and few games are said to be few', () => {
  const folder = folderWith([texts[0], texts[0], texts[1]]);
  writeFileSync(join(folder, 'cut.avf'), 'x');
  const { status, stdout, stderr } = petak(['insights', folder]);
  expect([status, stderr]).toEqual([2, expect.stringContaining('cut.avf')]);
  expect(stdout).toMatch(/Games: 2 .*Too few games for advice.*Left out: 1 given twice/s);
});

test('a damaged game in a series or an export is named every time, and the others count', () => {
  const env = { PETAK_HOME: newFolder() };
  const series = newFile('games.evfs', evfs([evf(WON), evf(WON).slice(0, 30)]));
  const damaged = newFile('games.jsonl', texts[0].replace('"open ', '"opne ') + texts[1]);
  for (const _run of ['first', 'cached']) {
    const { status, stdout, stderr } = petak(['insights', series, damaged, '--json'], { env });
    expect([status, jsonLines(stdout).map(({ games }) => games)]).toEqual([2, [1, 1]]);
    expect([stderr.includes('games.evfs'), stderr.includes('games.jsonl')]).toEqual([true, true]);
  }
});

test('a new game costs only itself, and the cache can be damaged or deleted', () => {
  const env = { PETAK_HOME: newFolder() };
  const cache = join(env.PETAK_HOME, 'insights.cache');
  const file = newFile('games.jsonl', texts.slice(0, 11).join(''));
  const run = () => petak(['insights', file, '--json'], { env }).stdout;
  const examined = () => readFileSync(cache, 'utf8').match(/"verbs"/g).length;
  run();
  writeFileSync(file, texts.slice(0, 12).join(''));
  const whole = run();
  expect([jsonLines(whole)[0].games, examined()]).toEqual([12, 12]);
  const { size } = statSync(cache);
  expect([run(), statSync(cache).size]).toEqual([whole, size]);
  writeFileSync(cache, readFileSync(cache, 'utf8').replace('"gaps":[0,', '"gaps":[').slice(0, -50));
  expect(run()).toBe(whole);
  rmSync(cache);
  mkdirSync(cache);
  expect(petak(['insights', file, '--json'], { env })).toMatchObject({
    status: 0,
    stdout: whole,
    stderr: expect.stringMatching(/^The cache of insights could not be written[^\n]*\n$/),
  });
});

test('the commands that the advice gives can be pasted', () => {
  const { stdout } = petak(['insights', folderWith(texts)]);
  const [, file, move] = /petak review '(.*)' --move (\d+)/.exec(stdout);
  expect(petak(['review', file, '--move', move]).stdout).toContain(`Move ${move} of`);
  expect(stdout).toContain('petak train --tier two-numbers');
  expect(stdout).toMatch(/Time of a win +[▁-█]{2} /);
});

test('the full-screen page opens an example in the review, and comes back', async () => {
  const pty = await start('', { home: home.PETAK_HOME });
  await pty.press('i', 'Learn the two-number patterns');
  const [, move] = /1 2025-\S+ move (\d+)/.exec(pty.text);
  await pty.press('1', new RegExp(`\\b${move}(/| of )\\d+`));
  await pty.press('\x1b', 'What to work on');
  await pty.press('o', /Played in Petak.*Games: 24/s);
  await pty.press('o', 'No finished game');
  expect(await pty.quit()).toBe(0);
});

test.runIf(hasShared)("the halves of a real player's archive give the same advice", () => {
  const folder = newFolder();
  execFileSync('tar', ['xf', sharedPath('formats/archive.tar.xz'), '-C', folder]);
  const env = { PETAK_HOME: newFolder() };
  const levels = ['expert', 'intermediate'].map((level) =>
    readdirSync(folder)
      .filter((name) => name.startsWith(level))
      .sort(),
  );
  const halves = [
    (at, count) => at < count / 2,
    (at, count) => at >= count / 2,
    (at) => at % 2 === 0,
    (at) => at % 2 === 1,
  ];
  for (const isIn of halves) {
    const files = levels.flatMap((names) => names.filter((_, at) => isIn(at, names.length)));
    const found = jsonLines(petak(['insights', '--json', ...files], { env, cwd: folder }).stdout);
    const advice = ['wasted-clicks', 'travel', 'two-numbers'];
    expect(found.map((level) => level.advice.map(({ topic }) => topic))).toEqual([advice, advice]);
  }
});
