import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { inject } from 'vitest';
import { fixturePath } from './fixture.ts';

export const MAIN = fileURLToPath(new URL('../dist/cli/main.js', import.meta.url));

/** A new empty folder, removed after the run. */
export const newFolder = () => mkdtempSync(join(inject('scratch'), 'case-'));

export function newFile(name, content) {
  const path = join(newFolder(), name);
  writeFileSync(path, content);
  return path;
}

/** English, with a data folder of its own unless `more` names one. */
export const environment = (more = {}) => ({
  ...process.env,
  LC_ALL: 'en_US.UTF-8',
  PETAK_HOME: newFolder(),
  ...more,
});

/** Every daily board and puzzle differs, so a test that opens one adds this to the command's environment. */
export const FIXED_DATE = {
  NODE_OPTIONS: `--require ${JSON.stringify(fixturePath('shift-clock.cjs'))}`,
  CLOCK_SHIFT_MS: `${Date.parse('2026-03-01T12:00:00Z') - Date.now()}`,
};

/** Runs the built command to its end. `args` is a list, or a string split at spaces. */
export function petak(args, { input = '', env = {}, cwd = undefined } = {}) {
  const list = typeof args === 'string' ? args.split(' ').filter(Boolean) : args;
  const options = {
    input,
    cwd,
    env: environment(env),
    encoding: 'utf8',
    maxBuffer: 1 << 28,
    timeout: 100_000,
  };
  const { status, stdout, stderr } = spawnSync(process.execPath, [MAIN, ...list], options);
  return { status, stdout, stderr };
}

export const jsonLines = (text) =>
  text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));

/** A killed process whose parent has gone may stay a zombie where nothing reaps it, as in a container. */
export function isAlive(pid) {
  try {
    process.kill(pid, 0);
    return !existsSync('/proc/self') || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}
