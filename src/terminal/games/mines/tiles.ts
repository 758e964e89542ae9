import { neighbours, type Size } from '../../../core/grid.ts';
import { type FieldPosition, isCovered } from '../../../games/mines/position.ts';
import { type Language, wholePercent } from '../../../text/language.ts';
import { minesScreenWords } from '../../../text/mines/screen.ts';
import { type StyledLine, span } from '../../screen/text.ts';
import { type Colour, DIM, type Theme } from '../../screen/theme.ts';
import type { Tile } from '../../screen/view.ts';

/** One of a pair of backgrounds, like a chessboard, so that cells can be counted without grid lines. */
export function checkered(
  colour: 'open' | 'covered' | 'reach' | 'target' | 'risky' | 'likely',
  x: number,
  y: number,
): Colour {
  return (x + y) % 2 === 0 ? colour : `${colour}Alt`;
}

export const MINE: Tile = { text: ' *', style: { bg: 'mine', fg: 'contrast', bold: true } };
export const HIT: Tile = { text: ' X', style: { bg: 'blast', fg: 'white', bold: true } };
export const PROVED_SAFE: Tile = { text: ' ✓', style: { bg: 'safe', fg: 'black' } };
export const PROVED_MINE: Tile = { text: ' *', style: { bg: 'deadly', fg: 'black' } };
export const WRONG_FLAG: Tile = { text: ' !', style: { bg: 'likely', fg: 'black', bold: true } };

/** A cell of a position's `rows`, two columns wide. With `bare`, a glyph shows what the background cannot. */
export function fieldTile(char: string, x: number, y: number, theme: Theme, bare = !theme.rich): Tile {
  if (char === '?')
    return { text: bare ? ' ■' : '  ', style: { bg: checkered('covered', x, y), fg: 'onCovered' } };
  if (char === 'F')
    return { text: theme.ascii ? ' F' : ' ►', style: { bg: 'flagged', fg: 'white', bold: true } };
  const bg = checkered('open', x, y);
  if (char === '0') return { text: bare ? ' ·' : '  ', style: { bg, fg: 'faint' } };
  if (char === '#') return { text: ' ○', style: { bg, fg: 5 } };
  return { text: ` ${char}`, style: { bg, fg: Number(char) as Colour, bold: true } };
}

/** The same glyph on a background that marks the cell. */
export function marked({ text }: Tile, bg: 'cursor' | 'clue'): Tile {
  return { text, style: { bg, fg: bg === 'clue' ? 'contrast' : 'black', bold: true } };
}

/** A chance of a mine in percent, in two digits. Only a certainty gets a sign instead. */
export function chanceTile(chance: number, x: number, y: number): Tile {
  if (chance === 0 || chance === 1) return chance === 0 ? PROVED_SAFE : PROVED_MINE;
  const text = String(wholePercent(chance)).padStart(2, '0');
  return { text, style: { bg: checkered(chance < 0.3 ? 'risky' : 'likely', x, y), fg: 'black' } };
}

/** A cell that is proved safe. A tick on a flag would read as praise. */
export const safeTile = (char: string): Tile => (char === 'F' ? WRONG_FLAG : PROVED_SAFE);

/** What the overlay of chances lays over a cell, if anything. A flag stays a flag unless it is proved wrong. */
export function overlayTile(
  position: FieldPosition,
  chances: { readonly probability: readonly number[] } | undefined,
  x: number,
  y: number,
): Tile | undefined {
  if (!chances || !isCovered(position, { x, y })) return undefined;
  const chance = chances.probability[y * position.width + x];
  if (position.rows[y][x] === 'F') return chance === 0 ? WRONG_FLAG : undefined;
  return chance === 0 || chance === 1 || touchesNumber(position, x, y) ? chanceTile(chance, x, y) : undefined;
}

export function overlayLegend(language: Language): StyledLine {
  const { safe, mine, chance, wrongFlag } = minesScreenWords[language].legend;
  return legend([
    [PROVED_SAFE, safe],
    [PROVED_MINE, mine],
    [chanceTile(0.25, 0, 0), chance],
    [WRONG_FLAG, wrongFlag],
  ]);
}

/** Tiles with what each means, for under the board. */
export function legend(entries: readonly (readonly [Tile, string])[]): StyledLine {
  return entries.flatMap(([tile, label], i) => [span(i > 0 ? '  ' : ''), tile, span(` ${label}`, DIM)]);
}

/** Whether a number says anything about this cell. The cells that none touches all have the same chance. */
function touchesNumber(position: Size & { rows: readonly string[] }, x: number, y: number): boolean {
  const { width, rows } = position;
  return neighbours(position, y * width + x).some((cell) =>
    /\d/.test(rows[Math.floor(cell / width)][cell % width]),
  );
}
