import type { Command } from 'commander';
import { type Language, pickLanguage } from '../text/language.ts';

/** What every command obeys. */
export interface Context {
  readonly language: Language;
  readonly json: boolean;
  /** Asked for, or chosen because input or output is no terminal. */
  readonly plain: boolean;
}

/** Read ahead of the parser, whose help and errors already need it. The parser refuses a wrong `--lang`. */
export function chooseLanguage(args: readonly string[]): Language {
  const at = args.findLastIndex((arg) => arg === '--lang' || arg.startsWith('--lang='));
  const asked = at < 0 ? undefined : (args[at].split('=')[1] ?? args[at + 1]);
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  // Windows keeps its locale out of the environment.
  return pickLanguage([
    asked || LC_ALL || LC_MESSAGES || LANG || Intl.DateTimeFormat().resolvedOptions().locale,
  ]);
}

export function readContext(command: Command, language: Language): Context {
  const { json = false, plain = false } = command.optsWithGlobals<{ json?: boolean; plain?: boolean }>();
  const isTerminal = process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== 'dumb';
  return { language, json, plain: plain || json || !isTerminal };
}
