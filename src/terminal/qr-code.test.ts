import { stripVTControlCharacters } from 'node:util';
import { encode } from 'uqr';
import { expect, test } from 'vitest';
import { qrLines } from './qr-code.ts';

test.each([true, false])('the lines hold every square of the code (colour: %s)', (colour) => {
  const text = 'http://192.168.1.20:7382/#/race/abcdefghjk';
  const squares = qrLines(text, colour)
    .map(stripVTControlCharacters)
    .flatMap((line) => ['▀█', '▄█'].map((ink) => [...line].map((glyph) => ink.includes(glyph) === colour)));
  const { data, size } = encode(text, { border: 2 });
  expect(squares.slice(0, size)).toEqual(data);
});
