// Installs Petak outside the checkout, as a user would, then plays it and compiles a program against it.
// From the tarball by default; with `-- git`, from a git URL of the last commit.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { node, npm, root } from './project.js';

const folder = mkdtempSync(join(tmpdir(), 'petak-package-'));
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));

let source = `git+${pathToFileURL(root)}`;
if (process.argv[2] !== 'git') {
  npm(['pack', '--silent', '--pack-destination', folder]);
  source = join(folder, readdirSync(folder)[0]);
  npm(['exec', '--no', '--', 'publint', '--strict', source]);
}
writeFileSync(join(folder, 'package.json'), '{"type":"module"}');
npm(['install', '--no-audit', '--no-fund', source], folder);

/** @param {string[]} args */
function petak(args, input = '') {
  const env = { ...process.env, PETAK_HOME: join(folder, 'home') };
  const command = [`${process.env.npm_execpath}`, 'exec', '--no', '--', 'petak', '--lang', 'en', ...args];
  return execFileSync(process.execPath, command, { cwd: folder, env, input, encoding: 'utf8' });
}
assert.match(petak(['mines', '3', '0'], '1 1\n'), /You win/);
assert.match(petak(['robot', '5', '5'], 'stop\n'), /Robot health: 200/);

writeFileSync(
  join(folder, 'program.ts'),
  `import { Match } from 'petak';
  import { LEVELS, mines } from 'petak/mines';
  import { robot } from 'petak/robot';

  const match = Match.start(mines, LEVELS.beginner);
  match.play('open 4 4');
  const row: string = match.position().rows[4];
  // @ts-expect-error The types are real: a robot's position has no rows.
  Match.start(robot, { width: 3, height: 3 }).position().rows;
  if (row[4] !== '0') throw new Error('The first click should open a 0.');`,
);
node(
  [join(root, 'node_modules/typescript/bin/tsc'), '--strict', '--module', 'nodenext', 'program.ts'],
  folder,
);
node(['program.js'], folder);
console.log('The installed package plays, and its library imports with types.');
