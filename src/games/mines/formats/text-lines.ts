import { type NumberedLine, splitLines } from '../../../core/text-file.ts';
import { fail } from './problems.ts';

/** The lines of a text. They are counted first, since millions of tiny lines would fill the memory. */
export function limitedLines(text: string, max: number): NumberedLine[] {
  const starts = /[^\r\n]+/g;
  for (let count = 1; starts.test(text); count++) {
    if (count > max) fail({ code: 'too-many-lines', max });
  }
  return splitLines(text);
}
