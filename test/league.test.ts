import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { environment, isAlive, jsonLines, MAIN, newFolder, petak } from './petak.ts';

const CLOSE_IN = `({ robot, roach }) => {
  const [dx, dy] = [roach.x - robot.x, roach.y - robot.y];
  if (dx * dx + dy * dy <= 9) return 'shoot';
  return dx !== 0 ? (dx > 0 ? 'right' : 'left') : dy > 0 ? 'forward' : 'back';
}`;
const loop = (choose) => `createInterface({ input: process.stdin }).on('line', (line) => {
  const position = JSON.parse(line);
  if (position.status === 'playing') console.log((${choose})(position));
});\n`;
const commonJs = (choose = CLOSE_IN) => `const { createInterface } = require('readline');\n${loop(choose)}`;
const esModule = `import { createInterface } from 'node:readline';\n${loop(CLOSE_IN)}`;
const fromWindows = (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`;

function folderWith(files) {
  const folder = newFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

function league(cwd, args) {
  const { status, stdout, stderr } = petak(`league ${args} --json`, { cwd });
  expect(status, stderr).toBe(0);
  const rows = jsonLines(stdout);
  return { rows, stderr, byName: Object.fromEntries(rows.map((row) => [row.bot, row])) };
}

test('takes what students hand in, plays the games of the arena, and says what it passed over', () => {
  const cwd = folderWith({
    'package.json': '{"type":"module"}',
    'class/Siti Aminah.JS': fromWindows(commonJs()),
    'class/module.js': esModule,
    'class/pasted.js': fromWindows(`const play = ${CLOSE_IN};`),
    'class/UTF16.MJS': Buffer.from(fromWindows(esModule), 'utf16le'),
    'class/script': fromWindows(`#!/usr/bin/env node\n${commonJs()}`),
    'class/Budi/Command.TXT': fromWindows(`\n# Mine\n"${process.execPath}" program.txt.cjs \n\n`),
    'class/Budi/program.txt.cjs': commonJs(),
    'class/Dewi_file_/inner/main.mjs': "import './play.mjs';",
    'class/Dewi_file_/inner/play.mjs': esModule,
    'class/__MACOSX/._module.js': '\0\0',
    'class/notes.txt': 'Hello',
    'class/Bot.java': 'class Bot {}',
    'late/module.js': esModule,
  });
  const { rows, stderr } = league(cwd, 'robot 6 7 class late class/module.js --games 4 --seed s');
  const command = `"${process.execPath}" class/module.js`;
  const arena = petak([...'arena robot 6 7 --games 4 --seed s --json --bot-command'.split(' '), command], {
    cwd,
  });
  const { meanKills, interval, optimum } = JSON.parse(arena.stdout);

  expect(
    rows
      .map(({ bot }) => bot)
      .sort()
      .join(),
  ).toBe('Budi,Dewi_file_,Siti Aminah.JS,UTF16.MJS,class/module.js,late/module.js,pasted.js,script');
  for (const row of rows) {
    expect(row).toMatchObject({
      rank: 1,
      meanKills,
      interval,
      gap: { to: 'optimum', mean: meanKills - optimum },
    });
    expect([row.faultCounts, row.tiedWith.length]).toEqual([{}, 7]);
  }
  expect([...stderr.matchAll(/Skipped class.(\S+):/g)].map(([, name]) => name)).toEqual([
    '__MACOSX',
    'Bot.java',
    'notes.txt',
  ]);
});

test('ranks, measures from best, tells ties from gaps, and gives every game', () => {
  const { rows, byName } = league(
    newFolder(),
    'mines random greedy best --level beginner --games 40 --per-game',
  );
  const arena = petak('arena mines --level beginner --games 40 --bot random --versus best --json');
  expect(rows[2]).toMatchObject({
    bot: 'random',
    rank: 3,
    tiedWith: [],
    gap: JSON.parse(arena.stdout).difference,
  });
  expect(byName.greedy.tiedWith).toEqual(['best']);
  expect(byName.greedy.results.filter(({ score }) => score).length / 40).toBe(byName.greedy.winRate);
  expect(byName.greedy.results[39]).toMatchObject({ number: 40, seed: 'arena/40' });
});

test('bots that fail stop no other, and each gets its feedback and its row', () => {
  const cwd = folderWith({
    'bots/=good.js': commonJs(),
    'bots/007/command': 'one\ntwo',
    'bots/rare': '#!/usr/bin/env no-such-language',
    'bots/broken.js': 'this is no program',
    'bots/crashes.js': commonJs("() => { throw new Error('my bug'); }"),
    'bots/hangs.js': commonJs(`(p) => { while (p.robot.health < 200); return (${CLOSE_IN})(p); }`),
    'bots/illegal.js': commonJs("() => 'left'"),
  });
  const args = 'robot bots --games 11 --timeout 1000 --workers 3 --save out --csv table.csv';
  const { rows, byName, stderr } = league(cwd, args);
  expect(stderr).toBe('');
  expect(rows.map(({ bot, rank, games }) => [bot, rank, games])).toEqual([
    ['=good.js', 1, 11],
    ['illegal.js', 2, 11],
    ['crashes.js', 3, 10],
    ['hangs.js', 3, 3],
    ['007', null, 0],
    ['broken.js', null, 0],
    ['rare', null, 0],
  ]);
  expect(byName['hangs.js']).toMatchObject({ dropped: true, faultCounts: { timeout: 3 } });
  expect(byName['broken.js'].error).toContain('SyntaxError');
  expect(byName['broken.js'].error).not.toMatch(/node:internal|Node\.js v/);
  expect(byName.rare.error).toContain('needs no-such-language');
  expect(byName['007'].error).toMatch(/one line.*holds 2/);

  const read = (path) => readFileSync(join(cwd, path), 'utf8');
  expect(read('out/crashes.js/faults.txt')).toMatch(/^Game 1, seed "arena\/1".*my bug.*Robot health/s);
  expect(read('out/crashes.js/faults.txt')).not.toMatch(/node:internal|Node\.js v/);
  expect(readdirSync(join(cwd, 'out/illegal.js'))).toHaveLength(12);
  const csv = read('table.csv').split('\r\n');
  expect(csv[0]).toBe('\ufeffrank,bot,games,meanKills,low,high,gap,faults,tiedWith,error');
  expect(csv[1]).toMatch(/^1,'=good\.js,11,/);
  expect(csv[2]).toMatch(/^2,illegal\.js,11,0,0,0,-5\.0\d+,11,,$/);
  expect(csv[5]).toMatch(/^,'007,0,/);
  const table = petak('league robot greedy bots/rare --games 2', { cwd }).stdout;
  expect(table).toMatch(/^1 +greedy.*not ranked: rare\.\n$/ms);
});

test('an Indonesian table has decimal commas, in the terminal and in a spreadsheet', () => {
  const run = (more) => petak(`league robot greedy random --games 30 --lang id ${more}`).stdout;
  expect(run('')).toMatch(/^1 +greedy +\d,\d{3} +\d,\d{3} s\.d\. \d,\d{3} /m);
  expect(run('--csv -')).toMatch(/^1;greedy;30;"?\d,\d+"?;/m);
});

test.each([
  ['robot', /No bot was found/],
  ['robot notes.txt', /Skipped notes\.txt.*No bot was found/s],
  ['robot missing.py', /missing\.py.*no such file/],
  ['robot greedy --csv notes.txt', /would overwrite "notes\.txt"/],
  ['robot greedy --csv nowhere/table.csv', /cannot be written/],
  ['robot greedy --per-game', /Add --json/],
  ['robot greedy --versus-command exit', /could not be started/],
])('refuses league %s', (args, message) => {
  const { status, stdout, stderr } = petak(`league ${args}`, { cwd: folderWith({ 'notes.txt': 'Hello' }) });
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(message);
});

test.skipIf(process.platform === 'win32')('Ctrl-C prints the table so far, and ends every bot', async () => {
  const bot = (name) => `setInterval(() => {}, 1000);
    let moves = 0;
    ${commonJs(`(p) => { if (++moves === 100) require('fs').writeFileSync('${name}.pid', '' + process.pid); return (${CLOSE_IN})(p); }`)}`;
  const names = ['a', 'b', 'c'];
  const cwd = folderWith(Object.fromEntries(names.map((name) => [`${name}.js`, bot(name)])));
  const args = [MAIN, ...'league robot . --games 1000000 --workers 1'.split(' ')];
  const child = spawn(process.execPath, args, { cwd, env: environment() });
  let stdout = '';
  child.stdout.on('data', (chunk) => {
    stdout += chunk;
  });
  const pidFiles = names.map((name) => join(cwd, `${name}.pid`));
  const readPid = (file) => existsSync(file) && Number(readFileSync(file, 'utf8'));
  await expect.poll(() => pidFiles.every(readPid), { timeout: 60_000 }).toBe(true);
  child.kill('SIGINT');
  expect((await once(child, 'close'))[0]).toBe(130);
  expect(stdout).toMatch(/^Interrupted.*Games.*(^\d +[abc]\.js +\d+ .*){3}/ms);
  for (const file of pidFiles)
    await expect.poll(() => isAlive(readPid(file)), { timeout: 60_000 }).toBe(false);
});
