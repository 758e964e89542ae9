// How each kind of file that a student hands in is started.
import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, extname, join } from 'node:path';
import { compileFunction } from 'node:vm';
import * as v from 'valibot';
import type { Launch } from '../../arena/bot-process.ts';
import { botFile } from '../../arena/browser/bot-source.ts';
import { parseJson } from '../../core/json-lines.ts';
import { checkFileSize, decodeText, detectEncoding, splitLines } from '../../core/text-file.ts';
import { ifPossible } from '../../platform/node/disk.ts';
import type { StartError } from '../../text/league.ts';

export type ProgramKind = 'python' | 'javascript' | 'script' | 'binary' | 'batch' | 'command';

const WINDOWS = process.platform === 'win32';
const BY_EXTENSION: Readonly<Record<string, ProgramKind>> = {
  '.py': 'python',
  '.js': 'javascript',
  '.mjs': 'javascript',
  '.cjs': 'javascript',
  '.sh': 'script',
  ...(WINDOWS && { '.bat': 'batch', '.cmd': 'batch' }),
};
/** Windows hides extensions, so a file saved as `command.txt` is often `command.txt.txt`. */
const COMMAND_FILE = /^(command|cmd|run)(\.txt)*$/i;
/** Compiled code that is no program by itself. A Java class even begins like a macOS one. */
const LIBRARY = /\.(class|o|obj|so|dll|dylib|pyd|node)$/i;
/** The first bytes of an executable, in hex. */
const SIGNATURES = { elf: /^7f454c46/, darwin: /^(c[ef]faedfe|cafebabe)/, win32: /^4d5a[0-9a-f]{2}00/ };

/**
 * Runs a file as `python FILE` does, but with its folder last on the import path. Otherwise one student's `random.py`
 * would replace the standard module for the whole class.
 */
const RUN_PYTHON =
  "import sys; sys.path.append(sys.path.pop(0) if sys.path[0] == '' else ''); __file__ = sys.argv[0] = sys.argv.pop(); exec(compile(open(__file__, 'rb').read(), __file__, 'exec'))";

/** It fails in Python 2. */
const PRINT_PYTHON_PATH = 'import sys; sys.stdout.buffer.write(sys.executable.encode())';

function readHead(file: string): Buffer {
  const head = Buffer.alloc(8);
  const descriptor = fs.openSync(file, 'r');
  try {
    return head.subarray(0, fs.readSync(descriptor, head));
  } finally {
    fs.closeSync(descriptor);
  }
}

/** By name and content. The executable bit tells nothing: archives lose it, and memory sticks give it to every file. */
export function programKind(file: string): ProgramKind | undefined {
  const byExtension = BY_EXTENSION[extname(file).toLowerCase()];
  if (byExtension || LIBRARY.test(file)) return byExtension;
  const head = readHead(file);
  if (Object.values(SIGNATURES).some((start) => start.test(head.toString('hex')))) return 'binary';
  if (new TextDecoder(detectEncoding(head)).decode(head).startsWith('#!')) return 'script';
  return COMMAND_FILE.test(basename(file)) ? 'command' : undefined;
}

export function isCommandFile(path: string): boolean {
  return COMMAND_FILE.test(basename(path)) && fs.statSync(path).isFile() && programKind(path) === 'command';
}

/** `file` is an absolute path. The bot runs in that file's folder. */
export function prepareLaunch(file: string, kind: ProgramKind): Launch | StartError {
  const cwd = dirname(file);
  if (kind === 'batch') return { command: file, args: [], cwd };
  if (kind === 'binary') return binaryLaunch(file);
  checkFileSize(fs.statSync(file).size);
  const bytes = fs.readFileSync(file);
  const text = decodeText(bytes).replace(/\r\n?/g, '\n');

  if (kind === 'command') {
    const lines = splitLines(text).filter((line) => !line.text.startsWith('#'));
    if (lines.length === 1) return { command: lines[0].text, cwd };
    return { kind: 'command-lines', file: basename(file), lines: lines.length };
  }
  const [interpreter, ...flags] = kind === 'script' ? readShebang(text) : [kind];
  if (interpreter === 'javascript' || basename(interpreter) === 'node')
    return { command: process.execPath, args: [...flags, nodeFile(file, bytes, text)], cwd };
  if (/^python3?$/.test(basename(interpreter))) {
    const command = findPython();
    // Python reads BOMs and any line ending by itself, and the encoding that a file declares.
    const source = detectEncoding(bytes) === 'utf-8' ? file : cleanCopy(file, text);
    if (!command) return { kind: 'no-interpreter', name: 'Python 3' };
    return { command, args: [...flags, '-B', '-c', RUN_PYTHON, source], cwd };
  }
  const source = bytes.equals(Buffer.from(text)) ? file : cleanCopy(file, text);
  return { command: interpreter, args: [...flags, source], cwd };
}

/** The interpreter and its flags. One that is elsewhere on this computer than on the student's is found on the PATH. */
function readShebang(text: string): string[] {
  const words = (/^#!\s*(\S.*)/.exec(text)?.[1] ?? 'sh').trim().split(/\s+/);
  const [program = 'sh', ...flags] =
    basename(words[0]) === 'env' ? words.slice(words[1] === '-S' ? 2 : 1) : words;
  return [fs.existsSync(program) ? program : basename(program), ...flags];
}

function binaryLaunch(file: string): Launch | StartError {
  const native = SIGNATURES[WINDOWS ? 'win32' : process.platform === 'darwin' ? 'darwin' : 'elf'];
  if (!native.test(readHead(file).toString('hex'))) return { kind: 'other-system' };
  const canRun = WINDOWS || (fs.statSync(file).mode & 0o100) !== 0;
  return { command: canRun ? file : cleanCopy(file, fs.readFileSync(file)), args: [], cwd: dirname(file) };
}

let python: { command?: string } | undefined;

/** The interpreter's own path. A launcher such as pyenv's would cost time at each start, and obey a student's settings. */
function findPython(): string | undefined {
  if (python) return python.command;
  python = {};
  for (const name of ['python3', 'python', 'py']) {
    const { status, stdout } = spawnSync(name, ['-c', PRINT_PYTHON_PATH], { encoding: 'utf8' });
    if (status !== 0) continue;
    python.command = stdout || name;
    break;
  }
  return python.command;
}

/** Node picks ESM or CommonJS by the extension and the nearest package.json, which may be the teacher's. This picks by the code. */
function nodeFile(file: string, bytes: Buffer, text: string): string {
  const extension = extname(file);
  if (isEditorCode(text)) return cleanCopy(file, botFile(text), `${basename(file, extension)}.mjs`);
  const isModule = /^\.[cm]js$/i.test(extension) ? /m/i.test(extension) : !isCommonJs(text);
  const [type, wanted] = isModule ? ['module', '.mjs'] : ['commonjs', '.cjs'];
  const fits = extension === wanted || (extension === '.js' && (packageType(dirname(file)) ?? type) === type);
  // Node reads only UTF-8, and no shebang behind a BOM.
  const isPlain = detectEncoding(bytes) === 'utf-8' && !bytes.toString().startsWith('\ufeff#!');
  return fits && isPlain ? file : cleanCopy(file, text, basename(file, extension) + wanted);
}

/** Code copied out of the browser's editor, and not downloaded: it defines `play`, and nothing in it can read a position. */
function isEditorCode(text: string): boolean {
  const definesPlay = /^((async )?function|const|let|var) play\b/m.test(text);
  return definesPlay && !/^#!|\b(stdin|require|import)\b/.test(text);
}

/** It is only compiled, never run. */
function isCommonJs(text: string): boolean {
  try {
    compileFunction(text.replace(/^#!.*/, ''), ['exports', 'require', 'module', '__filename', '__dirname']);
    return true;
  } catch {
    return false;
  }
}

function packageType(folder: string): string | undefined {
  const file = join(folder, 'package.json');
  if (!fs.existsSync(file)) return dirname(folder) === folder ? undefined : packageType(dirname(folder));
  const parsed = v.safeParse(v.object({ type: v.string() }), parseJson(fs.readFileSync(file, 'utf8')));
  return parsed.success ? parsed.output.type : undefined;
}

/** What was handed in is never changed. A file that cannot run as it is gets a copy, with links to its neighbours. */
function cleanCopy(file: string, content: string | Buffer, name = basename(file)): string {
  const folder = fs.mkdtempSync(join(scratchFolder(), 'bot-'));
  fs.writeFileSync(join(folder, name), content, { mode: 0o700 });
  for (const neighbour of fs.readdirSync(dirname(file)))
    ifPossible(() => fs.symlinkSync(join(dirname(file), neighbour), join(folder, neighbour)));
  return join(folder, name);
}

let scratch: string | undefined;

function scratchFolder(): string {
  if (scratch) return scratch;
  const folder = fs.mkdtempSync(join(tmpdir(), 'petak-league-'));
  process.on('exit', () => ifPossible(() => fs.rmSync(folder, { recursive: true, force: true })));
  scratch = folder;
  return folder;
}
