import xterm from '@xterm/headless';
import { expect, test } from 'vitest';
import { Random } from '../../core/random.ts';
import { fieldTile, HIT, MINE, WRONG_FLAG } from '../games/mines/tiles.ts';
import { Canvas } from './canvas.ts';
import { rgbOf256, Theme } from './theme.ts';

const SIZE = { width: 12, height: 4 };

async function cellsAfter(output) {
  const terminal = new xterm.Terminal({ cols: SIZE.width, rows: SIZE.height, allowProposedApi: true });
  await new Promise((resolve) => terminal.write(output, resolve));
  return Array.from({ length: SIZE.width * SIZE.height }, (_, i) => {
    const cell = terminal.buffer.active.getLine(Math.floor(i / SIZE.width)).getCell(i % SIZE.width);
    return {
      char: cell.getChars() || ' ',
      fg: cell.getFgColor(),
      bg: cell.getBgColor(),
      bold: cell.isBold(),
    };
  });
}

test('sending only changes leaves the same screen as drawing it afresh', async () => {
  const random = new Random('canvas');
  const theme = new Theme(24, false, false);
  let shown: Canvas | undefined;
  let output = '';
  for (let frame = 0; frame < 30; frame++) {
    const canvas = new Canvas(SIZE, theme);
    for (let i = 0; i < 6; i++) {
      const style = random.pick([undefined, { bold: true }, { fg: 1, bg: 'open' }, { bg: 'cursor' }]);
      canvas.put(random.below(16) - 2, random.below(6) - 1, random.pick(['ab', '■ ■', 'long text']), style);
    }
    output += canvas.changesFrom(shown);
    shown = canvas;
    expect(await cellsAfter(output)).toEqual(await cellsAfter(canvas.changesFrom(undefined)));
    expect(canvas.changesFrom(canvas)).toBe('');
  }
});

test("people's text can neither steer the terminal nor shift a row", async () => {
  const canvas = new Canvas(SIZE, new Theme(1, false, false));
  canvas.put(0, 0, '\x1b[2J漢💣éЖễ|');
  const row = (await cellsAfter(canvas.changesFrom(undefined))).map(({ char }) => char).join('');
  expect(row.trim()).toBe('?[2J???éЖễ|');
});

/** As WCAG defines it, of the colour that a sequence sets: 38 for the glyph, 48 for the background. */
function luminance(sequence, layer) {
  const [, kind, ...parts] = new RegExp(`;${layer};(2|5);(\\d+)(?:;(\\d+);(\\d+))?`).exec(sequence);
  const rgb = kind === '2' ? parts.map(Number) : rgbOf256(Number(parts[0]));
  const [red, green, blue] = rgb.map((part) =>
    part <= 10 ? part / 3294 : ((part / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}
const contrast = (a, b) => (Math.max(a, b) + 0.05) / (Math.min(a, b) + 0.05);

test.each([
  [24, false],
  [24, true],
  [8, false],
  [8, true],
])('in %i-bit colour (light: %s) glyphs have 4.5:1 contrast, and states differ in grey', (depth, light) => {
  const theme = new Theme(depth, light, false);
  const grey = ({ style }, layer = 48) => luminance(theme.sequence(style), layer);
  const both = (char) => [0, 1].map((x) => fieldTile(char, x, 0, theme));
  for (const tile of [...[...'12345678F'].flatMap(both), MINE, HIT, WRONG_FLAG]) {
    expect(contrast(grey(tile), grey(tile, 38)), tile.text).toBeGreaterThanOrEqual(4.5);
  }
  const [open, covered] = [both('0'), both('?')];
  for (const a of open) for (const b of covered) expect(contrast(grey(a), grey(b))).toBeGreaterThan(1.7);
  for (const [a, b] of [open, covered]) expect(grey(a)).not.toBe(grey(b));
});
