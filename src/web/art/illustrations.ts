import type { Colour } from './palette.ts';

/** A path in a 100×100 box, filled, or stroked if it has a width. The page draws it as SVG and the board on canvas. */
export type Shape = readonly [path: string, colour: Colour, width?: number];

export type Drawing = readonly Shape[];

export const disc = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0Z`;

export const slab = (x: number, y: number, w: number, h: number, r: number) =>
  `M${x + r} ${y}h${w - 2 * r}q${r} 0 ${r} ${r}v${h - 2 * r}q0 ${r} ${-r} ${r}h${2 * r - w}q${-r} 0 ${-r} ${-r}v${2 * r - h}q0 ${-r} ${r} ${-r}Z`;

export const outlined = (path: string, colour: Colour, width = 3.5): Shape[] => [
  [path, colour],
  [path, 'outline', width],
];

const PETAL = [
  'M50 50C28 50 17 39 17 17C39 17 50 28 50 50Z',
  'M50 50C72 50 83 39 83 17C61 17 50 28 50 50Z',
  'M50 50C28 50 17 61 17 83C39 83 50 72 50 50Z',
  'M50 50C72 50 83 61 83 83C61 83 50 72 50 50Z',
];

const mine = (body: Colour, glint: Colour): Drawing => [
  ['M50 16V84M16 50H84M27 27L73 73M73 27L27 73', body, 8],
  [disc(50, 50, 25), body],
  ['M37 47A14 14 0 0 1 47 37', glint, 6],
];

const ROACH_LIMBS =
  'M38 46L23 41L15 30M62 46L77 41L85 30M35 59L19 59L10 68M65 59L81 59L90 68M37 71L25 79L22 92M63 71L75 79L78 92';

export const ILLUSTRATIONS = {
  /** Four petals in a square: the kawung of Javanese batik. */
  logo: [
    [slab(0, 0, 100, 100, 26), 'accent'],
    [PETAL[0] + PETAL[2] + PETAL[3], 'paper'],
    [PETAL[1], 'gold'],
  ],
  flag: [
    ['M37 20V74M27 75H50', 'tile-ink', 7],
    ['M40 17C52 17 58 30 79 33C64 41 54 52 40 54Z', 'flag'],
  ],
  mine: mine('mine', 'floor'),
  /** For a bright ground, where the pale mine of a dark theme would be lost. */
  'dark-mine': mine('outline', 'tile-ink'),
  cross: [
    ['M22 22L78 78M78 22L22 78', 'outline', 17],
    ['M22 22L78 78M78 22L22 78', 'fire', 10],
  ],
  burst: [
    [
      'M50 2L60 22L80 10L78 33L99 38L82 53L95 74L72 75L66 97L50 81L31 96L28 74L5 72L19 52L2 36L24 32L22 9L41 21Z',
      'fire',
    ],
    [disc(50, 51, 27), 'gold'],
  ],
  crater: [
    [
      'M50 12L62 23L79 20L78 37L90 49L78 61L80 79L62 77L50 89L38 77L20 80L22 62L10 50L23 38L20 21L38 23Z',
      'muted',
    ],
    [disc(50, 50, 21), 'outline'],
    ['M38 58A15 15 0 0 0 62 58', 'fire', 4],
  ],
  robot: [
    ['M50 22V11', 'outline', 4],
    ...outlined(disc(50, 10, 5.5), 'fire', 3),
    ...outlined(slab(9, 36, 82, 16, 6), 'gold'),
    ...outlined(slab(29, 60, 42, 22, 5), 'gold'),
    ...outlined(slab(19, 77, 62, 16, 8), 'visor'),
    [disc(31, 85, 3.4) + disc(43.7, 85, 3.4) + disc(56.3, 85, 3.4) + disc(69, 85, 3.4), 'steel'],
    ...outlined(slab(17, 21, 66, 45, 17), 'steel'),
    [slab(25, 31, 50, 25, 11), 'visor'],
    [slab(35, 37, 8, 13, 4) + slab(57, 37, 8, 13, 4), 'glow'],
  ],
  roach: [
    [`${ROACH_LIMBS}M45 22C41 10 33 5 23 7M55 22C59 10 67 5 77 7`, 'shell-dark', 4.5],
    ...outlined('M50 35C68 35 72 50 70 64C68 80 58 93 50 93C42 93 32 80 30 64C28 50 32 35 50 35Z', 'shell'),
    ['M50 46V91', 'outline', 3],
    [disc(40, 58, 4) + disc(60, 66, 4.5) + disc(43, 74, 2.6) + disc(59, 54, 2.4), 'slime'],
    ...outlined('M33 40C31 26 39 18 50 18C61 18 69 26 67 40C60 47 40 47 33 40Z', 'shell'),
    ...outlined(disc(42, 31, 6.2) + disc(58, 31, 6.2), 'slime', 2),
    [disc(43, 32, 2.5) + disc(57, 32, 2.5), 'outline'],
  ],
  splat: [
    [
      'M50 24C58 24 58 36 66 34C76 30 82 40 74 48C70 53 84 60 76 68C70 74 62 64 57 73C52 84 40 80 41 70C41 63 28 72 24 62C21 54 34 53 31 45C26 32 38 30 42 34C45 36 43 24 50 24Z' +
        disc(22, 28, 5) +
        disc(80, 80, 4) +
        disc(78, 20, 3),
      'slime',
    ],
  ],
  crosshair: [
    [`${disc(50, 50, 33)}M50 6V26M50 74V94M6 50H26M74 50H94`, 'outline', 11],
    [`${disc(50, 50, 33)}M50 6V26M50 74V94M6 50H26M74 50H94`, 'fire', 6],
  ],
  tick: [
    ['M30 51L44 65L71 36', 'outline', 19],
    ['M30 51L44 65L71 36', 'safe', 11],
  ],
} as const satisfies Record<string, readonly Shape[]>;

export type IllustrationName = keyof typeof ILLUSTRATIONS;
