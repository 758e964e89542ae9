import type { Problem } from './error.ts';
import { fail, toProblem } from './error.ts';
import type { NumberedLine } from './text-file.ts';
export type JsonProblem = { code: 'not-json' } | { code: 'on-line'; line: number; cause: Problem };

/** Reads one line of JSON Lines, and names the line in any problem. */
export function readLine<T>({ number, text }: NumberedLine, read: (data: unknown) => T): T {
  try {
    const data = parseJson(text);
    return data === undefined ? fail({ code: 'not-json' }) : read(data);
  } catch (error) {
    return fail({ code: 'on-line', line: number, cause: toProblem(error) });
  }
}

/** Undefined if the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Whether a line near the top begins a JSON object. A title may stand above it. */
export function looksLikeJson(text: string): boolean {
  return /^[ \t\ufeff]*\{/m.test(text.slice(0, 2000));
}
