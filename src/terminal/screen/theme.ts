/** On a dark background, on a light one, and among the 16 colours that every terminal has. */
type Shades = readonly [dark: number, light: number, basic: number];

/** The board brings its own backgrounds, so that its contrast does not depend on the terminal's. */
const BOARD_COLOURS = {
  open: [0x1a1f27, 0xfbf9f2, 0],
  openAlt: [0x20262f, 0xf1eee3, 0],
  covered: [0x5a6b84, 0x9db3d2, 4],
  coveredAlt: [0x516179, 0x92a9ca, 4],
  /** The ground that the robot's gun reaches. */
  reach: [0x1d4a4f, 0xbfe8df, 4],
  reachAlt: [0x1a4146, 0xb1e0d5, 4],
  /** The covered cells that it reaches, and those that a blast would cover. */
  target: [0x3f7f8c, 0x74b8c4, 7],
  targetAlt: [0x397581, 0x69aebb, 7],
  ember: [0x8a4420, 0xa8501c, 1],
  /** The background of a number that a hint points to. */
  clue: [0x8fd3ff, 0x1b4f9c, 6],
  /** The groups of cells in an explanation. */
  groupA: [0xe2bcff, 0xdab0fa, 5],
  groupB: [0xfff0b8, 0xf7e6a0, 7],
  groupC: [0x9ff0e6, 0x8ae3d8, 6],
  groupD: [0xffc2d6, 0xffb8cf, 3],
  cursor: [0xffd75f, 0xffc933, 3],
  safe: [0x7fdc8f, 0x74d488, 2],
  risky: [0xf2dcc8, 0xf9d9bd, 7],
  riskyAlt: [0xd9bfa7, 0xe8c19e, 7],
  likelyAlt: [0xdc9654, 0xe29447, 5],
  /** A mine that the end of the game has uncovered. */
  mine: [0xc9d1dc, 0x39414f, 5],
  likely: [0xf5b070, 0xf7ad63, 5],
  deadly: [0xf58a80, 0xf58a80, 1],
  blast: [0xc42b25, 0xc42b25, 1],
  robot: [0x5fd7ff, 0x075985, 6],
  roach: [0xffa657, 0x92400e, 3],
  flagged: [0x96343a, 0xb52a2a, 1],
  black: [0x10131a, 0x10131a, 0],
  white: [0xffffff, 0xffffff, 15],
  /** For a glyph on `clue`, `mine`, `robot` or `roach`. */
  contrast: [0x10131a, 0xffffff, 0],
  /** For a glyph on `covered`. */
  onCovered: [0xffffff, 0x10131a, 7],
  faint: [0x6b7686, 0x8f8c80, 7],
  1: [0x74b9ff, 0x1450c8, 14],
  2: [0x6fdc86, 0x116b26, 10],
  3: [0xff8a80, 0xc01c1c, 9],
  4: [0xcba6ff, 0x5b21b6, 13],
  5: [0xffb454, 0x8a3b00, 11],
  6: [0x5fdede, 0x006570, 6],
  7: [0xf2f2f2, 0x1a1a1a, 15],
  8: [0xb4bcc8, 0x555a63, 7],
} as const satisfies Record<string, Shades>;

/** Of 256 colours, the nearest would be the same for both squares of a chessboard. These differ: on dark, and on light. */
const CHECKERS: Partial<Record<Colour, readonly [number, number]>> = {
  open: [234, 231],
  openAlt: [235, 255],
  covered: [242, 249],
  coveredAlt: [241, 248],
  reach: [23, 158],
  reachAlt: [24, 152],
};

/** Words stand on the terminal's own background, in its own colours, which its owner chose to go with it. */
const TEXT_COLOURS = { accent: 6, good: 2, bad: 1, note: 5 } as const;

export type Colour = keyof typeof BOARD_COLOURS | keyof typeof TEXT_COLOURS;

export interface Style {
  readonly fg?: Colour;
  readonly bg?: Colour;
  readonly bold?: boolean;
  readonly dim?: boolean;
  readonly inverse?: boolean;
  readonly underline?: boolean;
}

/** Without colour, the backgrounds that carry a meaning become attributes. */
const MONOCHROME: Partial<Record<Colour, string>> = { cursor: ';7', clue: ';1;4', blast: ';1;7' };

/** The colours of the digits are named by numbers, which `Object.keys` would give as text. */
const COLOUR_NUMBERS = new Map<unknown, number>(
  [undefined, ...Object.keys({ ...BOARD_COLOURS, ...TEXT_COLOURS })].map((name, i) => [
    Number(name) || name,
    i,
  ]),
);

export const BOLD: Style = { bold: true };
export const DIM: Style = { dim: true };
export const ACCENT: Style = { fg: 'accent', bold: true };

export class Theme {
  /** Bits of colour: 1, 4, 8 or 24. */
  readonly depth: number;
  light: boolean;
  ascii: boolean;
  readonly #sequences = new Map<number, string>();

  constructor(depth: number, light: boolean, ascii: boolean) {
    this.depth = depth;
    this.light = light;
    this.ascii = ascii;
  }

  /** Whether there are shades enough to tell cells apart without a glyph in each. */
  get rich(): boolean {
    return this.depth >= 8;
  }

  /** The escape sequence that sets exactly this style. It is asked for every cell of every frame, so it is kept. */
  sequence(style: Style): string {
    const { fg, bg, bold, dim, inverse, underline } = style;
    const colours = COLOUR_NUMBERS.size * (COLOUR_NUMBERS.get(fg) ?? 0) + (COLOUR_NUMBERS.get(bg) ?? 0);
    const key =
      32 * colours +
      (bold ? 16 : 0) +
      (dim ? 8 : 0) +
      (inverse ? 4 : 0) +
      (underline ? 2 : 0) +
      Number(this.light);
    const known = this.#sequences.get(key);
    if (known !== undefined) return known;
    const sequence = this.#format(style);
    this.#sequences.set(key, sequence);
    return sequence;
  }

  #format({ fg, bg, bold, dim, inverse, underline }: Style): string {
    // Chances fill both columns of a cell. Where no shade parts them, every other one is underlined.
    const parted = !this.rich && (bg === 'riskyAlt' || bg === 'likelyAlt');
    const attributes =
      (bold ? ';1' : '') + (dim ? ';2' : '') + (underline || parted ? ';4' : '') + (inverse ? ';7' : '');
    if (this.depth < 4) return `\x1b[0${attributes}${(bg && MONOCHROME[bg]) ?? ''}m`;
    // Many terminals show bold black as grey.
    const shown = !this.rich && bg && bold ? attributes.slice(2) : attributes;
    return `\x1b[0${shown}${fg ? this.#code(fg, 30) : ''}${bg ? this.#code(bg, 40) : ''}m`;
  }

  #code(colour: Colour, base: number): string {
    if (isTextColour(colour)) return `;${base + TEXT_COLOURS[colour]}`;
    const [dark, light, basic] = BOARD_COLOURS[colour];
    if (!this.rich) return `;${basic < 8 ? base + basic : base + 52 + basic}`;
    const hex = this.light ? light : dark;
    const rgb = [hex >> 16, (hex >> 8) & 255, hex & 255];
    if (this.depth > 8) return `;${base + 8};2;${rgb.join(';')}`;
    return `;${base + 8};5;${CHECKERS[colour]?.[Number(this.light)] ?? nearestOf256(rgb)}`;
  }
}

function isTextColour(colour: Colour): colour is keyof typeof TEXT_COLOURS {
  return colour in TEXT_COLOURS;
}

const CUBE = [0, 95, 135, 175, 215, 255];

/** The red, green and blue of colours 16 to 255, which are the same in every terminal. */
export function rgbOf256(index: number): number[] {
  if (index >= 232) return new Array<number>(3).fill(8 + 10 * (index - 232));
  return [36, 6, 1].map((place) => CUBE[Math.floor((index - 16) / place) % 6]);
}

function nearestOf256(rgb: readonly number[]): number {
  const gap = (index: number) => rgbOf256(index).reduce((sum, part, i) => sum + (part - rgb[i]) ** 2, 0);
  return Array.from({ length: 240 }, (_, i) => i + 16).reduce((best, index) =>
    gap(index) < gap(best) ? index : best,
  );
}

/** What the environment says of the terminal. Most will also tell their background when asked. */
export function detectTheme(): Theme {
  const { LC_ALL, LC_CTYPE, LANG, COLORFGBG = '', NO_COLOR, TERM = '' } = process.env;
  const locale = LC_ALL || LC_CTYPE || LANG || '';
  // East Asian terminals draw lines and squares two columns wide.
  const unicode = process.platform === 'win32' || (/utf-?8/i.test(locale) && !/^(ja|ko|zh)/.test(locale));
  const depth = NO_COLOR ? 1 : process.stdout.getColorDepth();
  return new Theme(depth, /;(7|15)$/.test(COLORFGBG), !unicode || /^(linux|vt\d)/.test(TERM));
}
