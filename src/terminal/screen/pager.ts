import { lineWidth, type StyledLine, span, wrap } from './text.ts';
import { ACCENT } from './theme.ts';

const MARK_WIDTH = ' Tab 10/10 ▼'.length;

/** The mark needs the end of a page's last row, so a row that is too long for that starts the next page. */
function paginate(lines: readonly StyledLine[], width: number, height: number): StyledLine[][] {
  const rows = lines.flatMap((line) => wrap(line, height > 1 ? width : width - MARK_WIDTH));
  const pages: StyledLine[][] = [];
  while (rows.length > 0) {
    const isCrowded = lineWidth(rows[height - 1] ?? []) > width - MARK_WIDTH;
    pages.push(rows.splice(0, isCrowded && height > 1 ? height - 1 : height));
  }
  return pages;
}

/** Shows a text that is longer than its room a page at a time. Another text starts at its first page. */
export class Pager {
  #text = '';
  #page = 0;

  turn(): void {
    this.#page++;
  }

  /** The rows of the page on show. The last ends in the key that turns it. */
  rows(lines: readonly StyledLine[], width: number, height: number): StyledLine[] {
    const text = lines.flatMap((line) => line.map((part) => part.text)).join('');
    const pages = paginate(lines, width, height);
    this.#page = text === this.#text ? this.#page % pages.length : 0;
    this.#text = text;
    const mark = { text: `Tab ${this.#page + 1}/${pages.length} ▼`, style: ACCENT, key: 'tab' };
    return Array.from({ length: height }, (_, i) => {
      const row = pages[this.#page][i] ?? [];
      const end = i === height - 1 ? [mark] : [];
      return [...row, span(' '.repeat(Math.max(0, width - lineWidth([...row, ...end])))), ...end];
    });
  }
}
