import { hangingRows, plainText } from './screen/text.ts';

/**
 * Breaks the sentences of printed text between words, where a terminal of `columns` would break them anywhere.
 * A pipe has no columns, and gets whole lines.
 */
export function wrapPrinted(text: string, columns: number | undefined): string {
  if (!columns) return text;
  return text
    .split('\n')
    .flatMap((line) => (isSentence(line, columns) ? hangingRows(line, columns).map(plainText) : line))
    .join('\n');
}

/** A board's row is no sentence. Nor is JSON or a line with a link, which must stay whole to be copied. */
function isSentence(line: string, columns: number): boolean {
  const hasLongWord = line.split(' ').some((word) => word.length > columns / 2);
  return /[a-z]{3}/.test(line) && !line.startsWith('{') && !hasLongWord;
}
