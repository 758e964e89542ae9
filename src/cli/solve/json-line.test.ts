import { expect, test } from 'vitest';
import { jsonLine } from './json-line.ts';

test.each([0, 10_000, 10_001, 30_000])('lists of %i give the same line as JSON.stringify', (length) => {
  const chances = Array.from({ length }, (_, at) => 1 / (at + 1));
  const fields = { none: undefined, chances, best: 'é"', cells: chances.map((_, at) => [at, 0]), last: null };
  expect(Buffer.from(jsonLine(fields)).toString()).toBe(`${JSON.stringify(fields)}\n`);
});
