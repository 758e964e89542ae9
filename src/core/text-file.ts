import { fail, PetakError } from './error.ts';

/** The most that any one board, position, replay or record may hold. */
export const MAX_FILE_BYTES = 32 * 1024 * 1024;

export type FileProblem =
  | { code: 'empty-file' }
  | { code: 'too-many-lines'; max: number }
  | { code: 'file-too-large'; megabytes: number }
  | { code: 'not-text' };

export function checkFileSize(bytes: number, limit = MAX_FILE_BYTES): void {
  if (bytes > limit) fail({ code: 'file-too-large', megabytes: limit / 1024 / 1024 });
}

/**
 * The encoding of a file that starts with these bytes. Without a BOM, UTF-16 shows by the zeros in its ASCII.
 * Written by hand because decoding libraries tell UTF-16 from UTF-8 only by a BOM, and Petak 1.0 read it without one.
 */
export function detectEncoding([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) return 'utf-16be';
  return 'utf-8';
}

/** Text as editors save it: UTF-8 or UTF-16, with or without a BOM. */
export function decodeText(bytes: Uint8Array): string {
  const text = new TextDecoder(detectEncoding(bytes)).decode(bytes);
  if (text.includes('\0')) fail({ code: 'not-text' });
  return text;
}

/** The text of some bytes, or undefined if they hold control characters that no text has. */
export function decodeIfText(bytes: Uint8Array): string | undefined {
  try {
    const text = decodeText(bytes);
    return /[^\P{Cc}\s\x7f-\x9f]/u.test(text.replaceAll('\x1a', '')) ? undefined : text;
  } catch (error) {
    if (error instanceof PetakError) return undefined;
    throw error;
  }
}

export interface NumberedLine {
  /** Counted from 1, as an editor shows it. */
  readonly number: number;
  readonly text: string;
}

/** Invisible characters come with pasting, BOMs with joining files, and Ctrl-Z with DOS editors. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: Ctrl-Z is one.
export const INVISIBLE = /[\u200b-\u200f\u2060\ufeff\x1a]/g;
const STRING_OR_INVISIBLE = new RegExp(`("(?:[^"\\\\]|\\\\.)*")|${INVISIBLE.source}`, 'g');

/** In a line of JSON the strings are data, such as a seed, and stay exactly as they are. */
function dropInvisible(line: string): string {
  const visible = line.replace(INVISIBLE, '');
  const isJson = visible.length < line.length && visible.trimStart().startsWith('{');
  return isJson ? line.replace(STRING_OR_INVISIBLE, '$1') : visible;
}

const LF = 10;
const CR = 13;

/** The lines that hold something, trimmed, under any line ending. `first` is the number of the text's first line. */
export function splitLines(text: string, first = 1): NumberedLine[] {
  const hasInvisible = text.search(INVISIBLE) >= 0;
  const lines: NumberedLine[] = [];
  for (let start = 0, number = first; start < text.length; number++) {
    let end = start;
    while (end < text.length && text.charCodeAt(end) !== LF && text.charCodeAt(end) !== CR) end++;
    const whole = text.slice(start, end);
    const line = (hasInvisible ? dropInvisible(whole) : whole).trim();
    if (line !== '') lines.push({ number, text: line });
    start = end + (text.startsWith('\r\n', end) ? 2 : 1);
  }
  return lines;
}

/** After a power cut, the end of a file that was not yet on disk can read as zero bytes. */
export function dropZeroTail(bytes: Uint8Array): Uint8Array {
  const length = bytes.findLastIndex((byte) => byte !== 0) + 1;
  // In UTF-16LE the last character's own high byte may be zero.
  return bytes.subarray(0, detectEncoding(bytes) === 'utf-16le' ? length + (length % 2) : length);
}

/** The lines of a text. They are counted first, since millions of tiny lines would fill the memory. */
export function limitedLines(text: string, max: number): NumberedLine[] {
  const starts = /[^\r\n]+/g;
  for (let count = 1; text.length > max && starts.test(text); count++) {
    if (count > max) fail({ code: 'too-many-lines', max });
  }
  return splitLines(text);
}
