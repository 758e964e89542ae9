import { type StyledLine, span } from './text.ts';
import type { Colour, Theme } from './theme.ts';

const LETTERS = [
  ['█▀▀▄', '█▀▀ ', '▀   '],
  ['█▀▀▀', '█▀▀ ', '▀▀▀▀'],
  ['▀▀█▀▀', '  █  ', '  ▀  '],
  ['▄▀▀▄', '█▀▀█', '▀  ▀'],
  ['█ ▄▀', '█▀▄ ', '▀  ▀'],
];

/** The name in large letters, in the colours of the numbers 1 to 5. ASCII has no blocks to build it from. */
export function logo({ ascii, rich }: Theme): StyledLine[] {
  if (ascii) return [];
  const colours: Colour[] = [1, 2, 3, 4, 5];
  return [0, 1, 2].map((row) =>
    LETTERS.map((letter, i) => span(` ${letter[row]} `, { fg: rich ? colours[i] : 'accent' })),
  );
}
