import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, join, resolve, sep } from 'node:path';
import type { Launch } from '../../arena/bot-process.ts';
import { fail, PetakError } from '../../core/error.ts';
import type { RungName } from '../../games/ladders.ts';
import { errorCode } from '../../platform/node/disk.ts';
import type { SkipReason, StartError } from '../../text/league.ts';
import { inFile } from '../files.ts';
import { isCommandFile, type ProgramKind, prepareLaunch, programKind } from './programs.ts';

export interface Submission {
  /** The name of its file or folder, with as many folders before it as tell it from the others. */
  readonly name: string;
  readonly bot: RungName | Launch | StartError;
}

const SYSTEM = /^(\.|~\$)|^(__MACOSX|__pycache__|node_modules|venv|Thumbs\.db|desktop\.ini)$/i;
const ARCHIVE = /\.(zip|rar|7z|tar|gz|tgz)$/i;
const SOURCE = /\.(c|cc|cpp|cs|go|hs|jar|java|kt|lua|pas|php|pl|rb|rs|ts)$/i;
const MAIN = /^(bot|main)(\.\w+)?$/i;
/** An unpacked archive often holds one folder in another. A student's program is looked for this deep. */
const MAX_DEPTH = 3;

const byName = new Intl.Collator('en', { numeric: true }).compare;

function entries(folder: string): string[] {
  return readdirSync(folder)
    .sort(byName)
    .map((name) => join(folder, name));
}

interface Program {
  readonly file: string;
  readonly kind: ProgramKind;
}

/** Pipes and devices are no files: reading one could wait for ever. */
function programsIn(folder: string): Program[] {
  return entries(folder).flatMap((file) => {
    const isFile = !SYSTEM.test(basename(file)) && statSync(file, { throwIfNoEntry: false })?.isFile();
    const kind = isFile && programKind(file);
    return kind ? [{ file, kind }] : [];
  });
}

/** What starts one student's folder: its command file, its only program, or the one named `bot` or `main`. */
function mainProgram(folder: string, depth = 1): Program | SkipReason {
  const programs = programsIn(folder);
  const named = programs.filter(({ file }) => MAIN.test(basename(file)));
  const only = [programs, named].find(({ length }) => length === 1)?.[0];
  if (programs.length > 0) return programs.find(({ kind }) => kind === 'command') ?? only ?? 'many-programs';
  const inside = entries(folder)
    .filter((path) => depth < MAX_DEPTH && !SYSTEM.test(basename(path)))
    .filter((path) => statSync(path, { throwIfNoEntry: false })?.isDirectory())
    .map((path) => mainProgram(path, depth + 1))
    .filter((found) => found !== 'no-program');
  return inside.length > 1 ? 'many-programs' : (inside[0] ?? 'no-program');
}

function findProgram(path: string): Program | SkipReason {
  const stats = statSync(path);
  if (stats.isDirectory()) return mainProgram(path);
  const kind = stats.isFile() && programKind(path);
  if (kind) return { file: path, kind };
  return ARCHIVE.test(path) ? 'archive' : SOURCE.test(path) ? 'source' : 'not-a-program';
}

function readSubmission(path: string): Submission['bot'] | { skipped: SkipReason } {
  try {
    const found = findProgram(path);
    return typeof found === 'string' ? { skipped: found } : prepareLaunch(resolve(found.file), found.kind);
  } catch (error) {
    if (error instanceof PetakError) return { kind: 'bad-file', problem: error.problem };
    return { kind: 'unreadable', reason: errorCode(error) };
  }
}

/** A folder is one bot if it has a command file, and otherwise holds many. */
function expand(path: string): string[] {
  try {
    return statSync(path).isDirectory() && !entries(path).some(isCommandFile) ? entries(path) : [path];
  } catch (error) {
    const reason = ['EACCES', 'EPERM'].includes(errorCode(error)) ? 'denied' : 'missing';
    return fail(inFile(path, { code: 'cannot-read', reason }));
  }
}

/** The shortest end of a path that no other has. */
function distinctName(parts: readonly string[], all: readonly (readonly string[])[]): string {
  const end = (path: readonly string[], length: number) => path.slice(-length).join('/');
  let length = 1;
  const isTaken = () => all.some((other) => other !== parts && end(other, length) === end(parts, length));
  while (length < parts.length && isTaken()) length++;
  return end(parts, length);
}

/** The bots among files, folders and built-in names. One that is named twice plays once. */
export function findSubmissions(
  names: readonly string[],
  builtInNames: readonly RungName[],
  onSkipped: (path: string, reason: SkipReason) => void,
): Submission[] {
  const found = new Map<string, { parts: string[]; bot: Submission['bot'] }>();
  for (const name of names) {
    const builtIn = builtInNames.find(
      (known) => known === name.toLowerCase() && (known === name || !existsSync(name)),
    );
    if (builtIn) {
      found.set(builtIn, { parts: [builtIn], bot: builtIn });
      continue;
    }
    for (const path of expand(name)) {
      const absolute = resolve(path);
      if (found.has(absolute)) continue;
      const bot = SYSTEM.test(basename(absolute)) ? { skipped: 'system' as const } : readSubmission(path);
      if (typeof bot === 'object' && 'skipped' in bot) onSkipped(path, bot.skipped);
      else found.set(absolute, { parts: absolute.split(sep), bot });
    }
  }
  const all = [...found.values()].map(({ parts }) => parts);
  return [...found.values()].map(({ parts, bot }) => ({ name: distinctName(parts, all), bot }));
}
