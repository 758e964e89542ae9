import type { IBufferCell, Terminal } from '@xterm/headless';
import { rgbOf256 } from '../src/terminal/screen/theme.ts';

/** A terminal's default colours, and its first 16. */
const SCHEMES = {
  dark: {
    fg: '#dde3ea',
    bg: '#12161c',
    basic:
      '000000 f47067 57c76b e5c07b 2a5db0 d2a8ff 4fc9dd cccccc 767676 ff8a80 7ee787 f9f1a5 79b8ff f0b6ff 8be9fd ffffff',
  },
  light: {
    fg: '#24292f',
    bg: '#ffffff',
    basic:
      '000000 cf222e 1a7f37 c9a400 0550ae 8250df 0e7490 d0d0d0 57606a ff6b6b 4ad466 f5e050 54aeff e29bff 56e0f0 ffffff',
  },
};

/** Terminals draw these themselves, so that they join up. */
const SHAPES: Readonly<Record<string, string>> = {
  '█': 'linear-gradient(currentColor 0 0)',
  '▀': 'linear-gradient(currentColor 50%, transparent 0)',
  '▄': 'linear-gradient(transparent 50%, currentColor 0)',
  '━': 'linear-gradient(transparent 38%, currentColor 0 62%, transparent 0)',
};

export const STYLE = `<style>
  body { margin: 0; }
  main { display: inline-grid; grid-template-columns: auto auto; gap: 14px; }
  pre { margin: 0; padding: 12px; border-radius: 10px; font: 15px/18px 'DejaVu Sans Mono', Menlo, Consolas, monospace; }
  pre div { display: flex; }
  i { width: 9px; height: 18px; font-style: normal; }
</style>`;

/** What a terminal shows, as HTML. */
export function drawPicture(terminal: Terminal, scheme: keyof typeof SCHEMES): string {
  const { fg, bg, basic } = SCHEMES[scheme];
  const colour = (isDefault: boolean, isRgb: boolean, value: number, usual: string) => {
    if (isDefault) return usual;
    if (isRgb) return `#${value.toString(16).padStart(6, '0')}`;
    return value < 16 ? `#${basic.split(' ')[value]}` : `rgb(${rgbOf256(value)})`;
  };
  const draw = (cell: IBufferCell) => {
    const pair = [
      colour(cell.isFgDefault(), cell.isFgRGB(), cell.getFgColor(), fg),
      colour(cell.isBgDefault(), cell.isBgRGB(), cell.getBgColor(), bg),
    ];
    const [ink, paper] = cell.isInverse() ? pair.reverse() : pair;
    const char = cell.getChars() || ' ';
    const style = [
      `color:${cell.isDim() ? `color-mix(in srgb, ${ink} 58%, ${paper})` : ink}`,
      `background:${SHAPES[char] ?? ''} ${paper}`,
      cell.isBold() ? 'font-weight:bold' : '',
      cell.isUnderline() ? 'text-decoration:underline' : '',
    ];
    return `<i style="${style.join(';')}">${SHAPES[char] ? '' : `&#${char.codePointAt(0)};`}</i>`;
  };
  const { active } = terminal.buffer;
  const rows = Array.from({ length: terminal.rows }, (_, y) => {
    const cells = Array.from({ length: terminal.cols }, (_, x) =>
      active.getLine(active.baseY + y)?.getCell(x),
    );
    return `<div>${cells.map((cell) => (cell ? draw(cell) : '')).join('')}</div>`;
  });
  return `<pre style="background:${bg}">${rows.join('')}</pre>`;
}
