import { expect, test } from 'vitest';
import { span, wrap } from './text.ts';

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
