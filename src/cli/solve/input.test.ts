import { expect, test } from 'vitest';
import { readInput } from './input.ts';

async function read(bytes, chunkSize) {
  const chunks = [];
  for (let at = 0; at < bytes.length; at += chunkSize) chunks.push(bytes.subarray(at, at + chunkSize));
  const parts = [];
  for await (const part of readInput(chunks)) parts.push(part);
  return parts;
}

const TEXT =
  'My positions\n\n{"a":"é}"}\n  {\n "b": [\n{"x":1}\n]\n}\n{"torn":\n{"width":1}\n{"open"\n{"c":3}\n```';
const VALUES = [
  { number: 3, text: '{"a":"é}"}' },
  { number: 4, text: '{\n"b": [\n{"x":1}\n]\n}' },
  { number: 9, text: '{"torn":' },
  { number: 10, text: '{"width":1}' },
  { number: 11, text: '{"open"' },
  { number: 12, text: '{"c":3}' },
];

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['a BOM and CRLF', Buffer.from(`\ufeff${TEXT.replaceAll('\n', '\r\n')}\r\n`)],
  ['CR', Buffer.from(TEXT.replaceAll('\n', '\r'))],
  ['UTF-16', Buffer.from(`\ufeff${TEXT.replaceAll('\n', '\r\n')}`, 'utf16le')],
  ['UTF-16BE without a BOM', Buffer.from(TEXT, 'utf16le').swap16()],
])('%s gives the same values and line numbers, however it arrives', async (_, bytes) => {
  for (const size of [1, 2, 7, 1000]) expect(await read(bytes, size)).toEqual(VALUES);
});

test('input that is no JSON is handed on whole', async () => {
  const bytes = Buffer.from(`[Expert]\n1x200x1\n${'?\n'.repeat(200)}`);
  expect(await read(bytes, 5)).toEqual([bytes]);
});

test('empty input and an endless line are refused', async () => {
  await expect(read(Buffer.from(' \n'), 1)).rejects.toHaveProperty('problem.code', 'no-position');
  const endless = Buffer.alloc(34 << 20, '{}\n{', 'utf8').fill('x', 4);
  await expect(read(endless, 1 << 20)).rejects.toHaveProperty('problem.code', 'position-too-large');
});
