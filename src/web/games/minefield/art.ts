import type { RoachKind, Upgrade } from '../../../games/minefield/expedition/rules.ts';
import { type Drawing, disc, ILLUSTRATIONS, outlined, slab } from '../../art/illustrations.ts';

const eyes = (y: number, apart: number, size: number): Drawing => [
  ...outlined(disc(50 - apart, y, size) + disc(50 + apart, y, size), 'slime', 2),
  [disc(51 - apart, y + 1, size * 0.42) + disc(49 + apart, y + 1, size * 0.42), 'outline'],
];

export const CROWN_ART: Drawing = [
  ...outlined('M22 44L12 6L35 23L50 2L65 23L88 6L78 44Z', 'gold'),
  [disc(50, 32, 5), 'fire'],
];

/** Each has an outline of its own, which tells it apart without colour: a dart, a flask, a shield and a crown. */
export const KIND_ART: Readonly<Record<RoachKind, Drawing>> = {
  common: ILLUSTRATIONS.roach,
  runner: [
    ['M42 42L20 46L6 68M58 42L80 46L94 68M50 78V96', 'shell-dark', 4.5],
    ...outlined('M50 3L82 90L50 72L18 90Z', 'fire'),
    ['M38 66L50 56L62 66', 'gold', 5],
    ...eyes(38, 8, 6.5),
  ],
  spitter: [
    ['M22 56L6 48M78 56L94 48M22 78L8 90M78 78L92 90', 'shell-dark', 4.5],
    ...outlined('M34 5H66L58 18V32A32 32 0 1 1 42 32V18Z', 'slime'),
    ['M36 6H64', 'outline', 7],
    ...outlined(disc(38, 56, 8) + disc(62, 56, 8), 'steel', 2.5),
    [disc(39, 57, 3.5) + disc(61, 57, 3.5) + disc(50, 77, 7), 'outline'],
  ],
  armoured: [
    ['M16 40H3M84 40H97M20 62L6 70M80 62L94 70', 'shell-dark', 5.5],
    ...outlined('M13 6L32 17H68L87 6V52C87 74 68 88 50 95C32 88 13 74 13 52Z', 'steel', 5),
    ['M15 56H85M26 76H74M50 56V93', 'outline', 4],
    [slab(24, 27, 52, 20, 8), 'visor'],
    [disc(39, 37, 5) + disc(61, 37, 5), 'fire'],
  ],
  queen: [
    ['M24 58L4 50M76 58L96 50M20 74L3 78M80 74L97 78', 'shell-dark', 5],
    ...outlined('M50 40C76 40 86 56 84 72C82 88 66 97 50 97C34 97 18 88 16 72C14 56 24 40 50 40Z', 'shell'),
    ['M20 76Q50 88 80 76', 'gold', 5],
    ...CROWN_ART,
    ...eyes(59, 13, 8),
  ],
};

export const NEST_ART: Drawing = [
  ...outlined('M4 92C2 44 22 8 50 8C78 8 98 44 96 92Z', 'shell', 4.5),
  ['M22 30H78M9 54H91M6 75H94', 'shell-dark', 4],
  ['M22 92V66A28 28 0 0 1 78 66V92Z', 'steel'],
  ['M22 92V66A28 28 0 0 1 78 66V92Z', 'outline', 4],
];

export const DECOY_ART: Drawing = [
  ['M50 50V92M34 92H66M14 22Q4 40 14 58M86 22Q96 40 86 58', 'outline', 7],
  ...outlined(disc(50, 40, 26), 'glow'),
  ...outlined(disc(50, 40, 11), 'gold'),
];

/** Strokes in a 24×24 box, like the app's icons. */
export const UPGRADE_ICONS: Readonly<Record<Upgrade, string>> = {
  range: 'M3 12h18M7 8l-4 4l4 4M17 8l4 4l-4 4',
  cross: 'M9 3h6v6h6v6h-6v6H9v-6H3V9h6z',
  chain: 'M3 12a5 5 0 1 0 10 0a5 5 0 1 0-10 0M11 12a5 5 0 1 0 10 0a5 5 0 1 0-10 0',
  shield: 'M12 3l8 3v6c0 5-4 8-8 9c-4-1-8-4-8-9V6z',
  stun: 'M13 3L5 14h6l-1 7l9-11h-6z',
  shove: 'M3 12h12M10 7l5 5l-5 5M20 5v14',
  armour: 'M8 4l4 3l4-3l5 4l-3 3v9H6v-9L3 8z',
  salvage: 'M12 20C2 13 2 5 8 5c2 0 4 2 4 3c0-1 2-3 4-3c6 0 6 8-4 15z',
  jump: 'M3 19C5 3 17 3 19 18M15 15l4 4l3-5',
  decoy: 'M9 9a3 3 0 1 0 6 0a3 3 0 1 0-6 0M12 12v9M5 4q-3 5 0 10M19 4q3 5 0 10',
  scan: 'M4 10a6 6 0 1 0 12 0a6 6 0 1 0-12 0M15 15l6 6',
  throw: 'M4 15a6 6 0 1 0 12 0a6 6 0 1 0-12 0M14 10l3-3M17 3v1M21 7h-1M20 4h.1',
};
