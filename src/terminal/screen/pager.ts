import { lineWidth, type StyledLine, span, wrap } from './text.ts';
import { ACCENT } from './theme.ts';

const MARK_WIDTH = ' Tab 10/10 ▼'.length;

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
    const rows = lines.flatMap((line) => wrap(line, width - MARK_WIDTH));
    const pages = Math.ceil(rows.length / height);
    this.#page = text === this.#text ? this.#page % pages : 0;
    this.#text = text;
    const mark = { text: `Tab ${this.#page + 1}/${pages} ▼`, style: ACCENT, key: 'tab' };
    return Array.from({ length: height }, (_, i) => {
      const row = rows[this.#page * height + i] ?? [];
      const end = i === height - 1 ? [mark] : [];
      return [...row, span(' '.repeat(Math.max(0, width - lineWidth([...row, ...end])))), ...end];
    });
  }
}
