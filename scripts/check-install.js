// Gets Petak in each way that the docs give, outside the checkout, and uses it.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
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

/**
 * Runs npm as a user would, and gives all that it printed.
 * @param {string} cwd
 * @param {string[]} args
 */
function npmOutput(cwd, args, input = '') {
  const env = { ...process.env, PETAK_HOME: join(scratch, 'home'), LC_ALL: 'en_US.UTF-8' };
  const run = spawnSync(process.execPath, [`${process.env.npm_execpath}`, ...args], {
    cwd,
    env,
    input,
    encoding: 'utf8',
  });
  assert.equal(run.status, 0, run.stderr);
  return run.stderr + run.stdout;
}

function checkClone() {
  const clone = join(scratch, 'clone');
  execFileSync('git', ['clone', '--quiet', root, clone]);
  assert.match(
    npmOutput(clone, ['start', '--', 'robot', '10', '10'], 'stop\n'),
    /Building.*Robot health: 200/s,
  );
  assert.doesNotMatch(npmOutput(clone, ['start']), /Installing|Building/);
}

/**
 * @param {string} name
 * @param {string} source
 */
function checkPackage(name, source) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{"type":"module"}');
  npm([...INSTALL, source], folder);
  const petak = ['exec', '--no', '--', 'petak'];
  assert.match(npmOutput(folder, [...petak, 'mines', '3', '0'], 'hint\n1 1\n'), /You win/);
  assert.match(npmOutput(folder, [...petak, 'arena', 'robot', '--games', '20', '--json']), /meanKills/);
  assert.ok(existsSync(join(folder, 'node_modules/petak/dist/web/sw.js')));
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
checkPackage('tarball', tarball);
checkPackage('git', GIT_URL);
checkGlobal();
checkClone();
console.log('Petak plays from the tarball, a git URL and a fresh clone, and its library imports with types.');
