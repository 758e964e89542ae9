import { type Line, linesOf } from '../../../core/text-file.ts';
import { fail } from './problems.ts';

/** The lines of a text. They are counted first, since millions of tiny lines would fill the memory. */
export function limitedLines(text: string, max: number): Line[] {
  const starts = /[^\r\n]+/g;
  for (let count = 1; starts.test(text); count++) {
    if (count > max) fail({ code: 'too-many-lines', max });
  }
  return linesOf(text);
}
