import { encode } from 'uqr';

const BLACK_ON_WHITE = '\x1b[30;107m';
const RESET = '\x1b[0m';

/**
 * A QR code, two of its rows to a line. With `colour` it is black on white. Without, the light squares are drawn in
 * the terminal's ink, which suits a dark background.
 */
export function qrLines(text: string, colour: boolean): string[] {
  const { size, data } = encode(text, { border: 2 });
  const isInk = (x: number, y: number) => Number(y < size && data[y][x] === colour);
  return Array.from({ length: Math.ceil(size / 2) }, (_, row) => {
    const line = data[0].map((_, x) => ' ▀▄█'[isInk(x, 2 * row) + 2 * isInk(x, 2 * row + 1)]).join('');
    return colour ? BLACK_ON_WHITE + line + RESET : line;
  });
}
