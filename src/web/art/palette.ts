const COLOURS = [
  'stage',
  'ink',
  'muted',
  'line',
  'well',
  'paper',
  'tile',
  'tile-other',
  'tile-edge',
  'tile-ink',
  /** Only the classic theme has it. Its tiles are square, and lit from the top left. */
  'tile-light',
  'floor',
  'floor-other',
  'accent',
  'gold',
  'danger',
  'safe',
  'clue',
  'group-0',
  'group-1',
  'group-2',
  'group-3',
  'flag',
  'mine',
  'outline',
  'steel',
  'visor',
  'glow',
  'shell',
  'shell-dark',
  'slime',
  'fire',
  'n1',
  'n2',
  'n3',
  'n4',
  'n5',
  'n6',
  'n7',
  'n8',
] as const;

export type Colour = (typeof COLOURS)[number];
export type Palette = Readonly<Record<Colour, string>>;

/** The theme lives in styles/themes.css. A canvas cannot read variables, so it gets their values. */
export function readPalette(): Palette {
  const style = getComputedStyle(document.documentElement);
  return Object.fromEntries(COLOURS.map((name) => [name, style.getPropertyValue(`--${name}`)])) as Palette;
}
