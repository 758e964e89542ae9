// Gets Petak in each way that the docs give, outside the checkout, and uses it.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { serveApp } from './app-server.js';
import { node, npm, root } from './project.js';

const scratch = mkdtempSync(join(tmpdir(), 'petak-install-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

// Since npm 12, git URLs have to be allowed.
const INSTALL = ['install', '--no-audit', '--no-fund', '--allow-git=all'];
const GIT_URL = `git+${pathToFileURL(root)}`;

const PROGRAM = `import { Match } from 'petak';
import { minefield } from 'petak/minefield';
import { LEVELS, mines, solve } from 'petak/mines';
import { robot } from 'petak/robot';

const match = Match.start(mines, LEVELS.beginner);
match.play('open 4 4');
const chance: number = solve(match.position()).probability[4 * 9 + 4];
const wave: number = Match.start(minefield, {}).position().wave;
// @ts-expect-error The types are real: a robot's position has no rows.
Match.start(robot, { width: 3, height: 3 }).position().rows;
if (chance !== 0 || wave !== 1) throw new Error('The library gave a wrong answer.');`;

/** As copied from the browser's editor, so that the league needs the files that wrap such code. */
const STUDENT_BOT = `function play({ rows }) {
  const y = rows.findIndex((row) => row.includes('?'));
  return 'open ' + rows[y].indexOf('?') + ' ' + y;
}`;

/**
 * Runs npm as a user would, who has a data folder for each copy of Petak.
 * @param {string} cwd
 * @param {string[]} args
 */
function runNpm(cwd, args, input = '') {
  const env = { ...process.env, PETAK_HOME: `${cwd}-home`, LC_ALL: 'en_US.UTF-8' };
  const run = spawnSync(process.execPath, [`${process.env.npm_execpath}`, ...args], {
    cwd,
    env,
    input,
    encoding: 'utf8',
  });
  assert.equal(run.status, 0, run.stderr);
  return run;
}

/**
 * Plays, trains, races and runs a league with one copy of Petak.
 * @param {string} cwd
 * @param {string[]} launch the arguments that make npm start Petak
 * @param {string} packageFolder
 */
async function checkFeatures(cwd, launch, packageFolder) {
  const petak = (/** @type {string} */ args, input = '') =>
    runNpm(cwd, [...launch, ...args.split(' ')], input).stdout;
  const json = (/** @type {string} */ args, input = '') =>
    petak(`${args} --json`, input)
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));

  assert.match(petak('mines 3 0', 'hint\n1 1\n'), /You win/);
  assert.equal(json('arena robot --games 20')[0].games, 20);

  const [{ safe }] = json('puzzles --count 1 --tier numbers --seed a');
  assert.equal(json('train --tier numbers --seed a', `${safe[0].join(' ')}\n`)[1].status, 'right');

  const server = await serveApp([], packageFolder);
  assert.match(await (await fetch(`${server.url}sw.js`)).text(), /index\.html/);
  const { standings } = json(`race ${server.url} room --name Ana --bot best --pace 0 --players 1`).at(-1);
  assert.deepEqual([standings[0].name, standings[0].outcome], ['Ana', 'won']);
  server.close();

  writeFileSync(join(cwd, 'student.js'), STUDENT_BOT);
  const table = json('league mines student.js greedy --level beginner --games 20 --timeout 60000');
  assert.deepEqual(
    table.map(({ bot, games, faults }) => [bot, games, faults]),
    [
      ['greedy', 20, []],
      ['student.js', 20, []],
    ],
  );
}

async function checkClone() {
  const clone = join(scratch, 'clone');
  execFileSync('git', ['clone', '--quiet', root, clone]);
  const first = runNpm(clone, ['start', '--', 'robot', '10', '10'], 'stop\n');
  assert.match(first.stderr + first.stdout, /Building.*Robot health: 200/s);
  assert.doesNotMatch(runNpm(clone, ['start']).stderr, /Installing|Building/);
  await checkFeatures(clone, ['start', '--silent', '--'], clone);
}

/**
 * @param {string} name
 * @param {string} source
 */
async function checkPackage(name, source) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{"type":"module"}');
  npm([...INSTALL, source], folder);
  await checkFeatures(folder, ['exec', '--no', '--', 'petak'], join(folder, 'node_modules/petak'));
  writeFileSync(join(folder, 'program.ts'), PROGRAM);
  node(
    [join(root, 'node_modules/typescript/bin/tsc'), '--strict', '--module', 'nodenext', 'program.ts'],
    folder,
  );
  node(['program.js'], folder);
}

function checkGlobal() {
  const prefix = join(scratch, 'global');
  npm([...INSTALL, '--global', '--install-links', '--prefix', prefix, GIT_URL], scratch);
  const modules = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules');
  node([join(modules, 'petak/dist/cli/main.js'), 'generate', '--level', 'beginner'], scratch);
}

npm(['pack', '--silent', '--pack-destination', scratch]);
const tarball = join(scratch, readdirSync(scratch)[0]);
npm(['exec', '--no', '--', 'publint', '--strict', tarball]);
await checkPackage('tarball', tarball);
await checkPackage('git', GIT_URL);
checkGlobal();
await checkClone();
console.log('From the tarball, a git URL and a fresh clone, Petak plays, trains, races and runs a league.');
