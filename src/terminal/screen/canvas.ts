import type { Point, Size } from '../../core/grid.ts';
import { lineWidth, type StyledLine } from './text.ts';
import type { Style, Theme } from './theme.ts';

/** Latin, Greek and Cyrillic letters, which take one column. */
const NARROW_LETTER = /[À-ɏΆ-ҁҊ-ԯḀ-ỿ]/;

/** Every glyph beyond Latin letters that a screen may use, and what stands for it in ASCII. None is an emoji. */
const GLYPHS = new Map(
  '─- │| ╭+ ╮+ ╰+ ╯+ ━= ┃# █# ✓+ ▀" ▁_ ▂_ ▃. ▄_ ▅- ▆= ▇= ■# ·. •* ×x …~ ►> ◄< ▲^ ▼v ←< →> ↑^ ↓v ○o ●O −- –- —- ’\' “" ”" ≈~ ≤< ≥> ²2'
    .split(' ')
    .map(([glyph, ascii]) => [glyph, ascii]),
);

const RESET = '\x1b[0m';

/** A screenful of styled characters, each one column wide. It is drawn afresh, and only its changes are sent. */
export class Canvas implements Size {
  readonly width: number;
  readonly height: number;
  readonly theme: Theme;
  readonly #chars: string[];
  readonly #styles: string[];
  readonly #keys = new Map<number, string>();

  constructor({ width, height }: Size, theme: Theme) {
    this.width = width;
    this.height = height;
    this.theme = theme;
    this.#chars = new Array<string>(width * height).fill(' ');
    this.#styles = new Array<string>(width * height).fill(RESET);
  }

  /** Writes text from a place on. What falls outside is cut off. */
  put(x: number, y: number, text: string, style?: Style, key?: string): void {
    if (y < 0 || y >= this.height) return;
    // Most of a board is blank, and leaving out the colour of no glyph halves what a scroll sends.
    const needed = style?.bg && !style.inverse && text.trim() === '' ? { ...style, fg: undefined } : style;
    const sequence = needed ? this.theme.sequence(needed) : RESET;
    for (let i = Math.max(0, -x); i < text.length && x + i < this.width; i++) {
      const at = y * this.width + x + i;
      this.#chars[at] = this.#printable(text[i]);
      this.#styles[at] = sequence;
      if (key !== undefined) this.#keys.set(at, key);
    }
  }

  line(x: number, y: number, line: StyledLine): void {
    let left = x;
    for (const { text, style, key } of line) {
      this.put(left, y, text, style, key);
      left += text.length;
    }
  }

  lines(x: number, y: number, lines: readonly StyledLine[]): void {
    for (const [row, line] of lines.entries()) this.line(x, y + row, line);
  }

  /** Writes lines, each in the middle of its row. */
  centre(y: number, lines: readonly StyledLine[]): void {
    for (const [row, line] of lines.entries()) {
      this.line(Math.max(0, (this.width - lineWidth(line)) >> 1), y + row, line);
    }
  }

  /** The key that a click at this place stands for. */
  keyAt({ x, y }: Point): string | undefined {
    return x < this.width ? this.#keys.get(y * this.width + x) : undefined;
  }

  /** What turns a screen that shows `shown` into this one. Without `shown`, it clears the screen first. */
  changesFrom(shown: Canvas | undefined): string {
    const old = shown ?? new Canvas(this, this.theme);
    let output = shown ? '' : `${RESET}\x1b[2J`;
    let style = RESET;
    let next = -1;
    for (let at = 0; at < this.#chars.length; at++) {
      if (this.#chars[at] === old.#chars[at] && this.#styles[at] === old.#styles[at]) continue;
      const x = at % this.width;
      if (at !== next || x === 0) output += `\x1b[${(at - x) / this.width + 1};${x + 1}H`;
      if (this.#styles[at] !== style) output += this.#styles[at];
      style = this.#styles[at];
      output += this.#chars[at];
      next = at + 1;
    }
    return style === RESET ? output : output + RESET;
  }

  /** A path or a seed may hold anything, and a character of another width would shift the rest of its row. */
  #printable(char: string): string {
    if (char >= ' ' && char <= '~') return char;
    const ascii = GLYPHS.get(char);
    if (this.theme.ascii) return ascii ?? '?';
    return ascii !== undefined || NARROW_LETTER.test(char) ? char : '?';
  }
}
