import { expect, test } from 'vitest';
import { Pager } from './pager.ts';
import { plainText, span } from './text.ts';

test('rows that fit the width are not broken again to make room for the mark', () => {
  const rows = ['a', 'b', 'c', 'd'].map((letter) => `${letter} `.repeat(15).trimEnd());
  const pager = new Pager();
  const page = () =>
    pager
      .rows(
        rows.map((row) => [span(row)]),
        30,
        3,
      )
      .map((row) => plainText(row).trim());
  expect(page()).toEqual([rows[0], rows[1], 'Tab 1/2 ▼']);
  pager.turn();
  expect(page()).toEqual([rows[2], rows[3], 'Tab 2/2 ▼']);
});
