import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/**
 * Runs a Node script and exits if it fails. Its output goes to standard error, so that
 * `npm start --silent -- … --json` prints only JSON even when it has to build.
 * @param {string[]} args
 */
export function node(args, cwd = root) {
  const { status } = spawnSync(process.execPath, args, { cwd, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * Runs the npm that started this script. Calling its script directly needs no shell on Windows.
 * @param {string[]} args
 */
export function npm(args, cwd = root) {
  const script = process.env.npm_execpath;
  if (!script) throw new Error('Run this through npm, as listed under "scripts" in package.json.');
  node([script, ...args], cwd);
}

/**
 * A record of which inputs a step last ran on, so that it runs again only when they change.
 * @param {string} file
 * @param {string[]} inputs files and folders
 */
function stamp(file, inputs) {
  const path = join(root, file);
  const digest = () => {
    const hash = createHash('sha256');
    for (const input of inputs.flatMap((name) => filesIn(join(root, name)))) {
      hash.update(input.slice(root.length)).update(readFileSync(input));
    }
    return hash.digest('hex');
  };
  return { path, digest, isFresh: () => existsSync(path) && readFileSync(path, 'utf8') === digest() };
}

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesIn(path) {
  if (!existsSync(path) || path.endsWith('.test.ts')) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesIn(join(path, name)));
}

export const installed = stamp('node_modules/.petak-stamp', ['package-lock.json']);
export const built = stamp('dist/.stamp', [
  'src',
  'package-lock.json',
  'tsconfig.json',
  'tsconfig.build.json',
  'vite.config.js',
  'vite.cli.config.js',
]);

/** Installs the locked dependencies in this folder, whatever settings the npm that called passes down. */
export function install() {
  console.error('Installing what Petak needs…');
  const here = ['--global=false', '--location=project', '--prefix', root];
  npm(['ci', ...here, '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund']);
  writeFileSync(installed.path, installed.digest());
}
