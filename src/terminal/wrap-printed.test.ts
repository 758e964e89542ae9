import { expect, test } from 'vitest';
import { wrapPrinted } from './wrap-printed.ts';

test('a sentence breaks between words and keeps its indent, except in a pipe', () => {
  const text = 'Key moments\n  The number already has its mine, so the rest is safe.';
  expect(wrapPrinted(text, 40)).toBe(
    'Key moments\n  The number already has its mine, so\n  the rest is safe.',
  );
  expect(wrapPrinted(text, undefined)).toBe(text);
});

test.each([
  `0 |${' .'.repeat(30)}`,
  JSON.stringify({ error: 'The number already has its mine, so the rest is safe.' }),
  `Open the link: http://localhost/#${'a'.repeat(40)}`,
])('a board, JSON and a link stay whole: %s', (line) => {
  expect(wrapPrinted(line, 40)).toBe(line);
});
