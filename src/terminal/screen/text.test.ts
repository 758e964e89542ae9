import { expect, test } from 'vitest';
import { hangingRows, lineWidth, plainText, span, wrap } from './text.ts';

const rows = (text, width) =>
  wrap([span(text)], width).map((row) =>
    row
      .map((part) => part.text)
      .join('')
      .trimEnd(),
  );

test('a command stays on one line, unless the line is too short for that', () => {
  const text = 'Stop the server and run "petak web --lan". Then join.';
  expect(rows(text, 40)).toEqual(['Stop the server and run', '"petak web --lan". Then join.']);
  expect(rows(text, 10).filter((row) => row.length > 10)).toEqual([]);
});

test('no row is wider than asked, counting the space after its last word', () => {
  const line = [span('one two  three '), span('four (3, 4) five')];
  for (let width = 6; width < 32; width++) {
    const wrapped = wrap(line, width);
    expect(Math.max(...wrapped.map(lineWidth))).toBeLessThanOrEqual(width);
    expect(wrapped.map(plainText).join(' ').replace(/ +/g, ' ')).toBe('one two three four (3, 4) five');
  }
});

test('a last column wraps under itself, or goes below the others where it has no room', () => {
  const line = 'Path  467  How far the mouse went, in cells';
  expect(hangingRows(line, 36).map(plainText)).toEqual([
    'Path  467  How far the mouse went,',
    '           in cells',
  ]);
  expect(hangingRows(line, 26).map(plainText)).toEqual([
    'Path  467',
    '  How far the mouse went,',
    '  in cells',
  ]);
});
