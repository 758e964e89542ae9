import type { Cell } from '../../core/grid.ts';
import type { LessonMove } from '../../games/mines/course/next-move.ts';
import { bilingual, type Language } from '../language.ts';

/** The player's input device and settings. `terminal` is the full screen, and `typed` is plain mode. */
export interface Controls {
  readonly device: 'touch' | 'mouse' | 'keys' | 'terminal' | 'typed';
  /** Whether the browser's switch is on Flag. */
  readonly flagging?: boolean;
  /** Whether a left click on a number chords. */
  readonly clickChords?: boolean;
  readonly rightChords?: boolean;
}

const words = bilingual(
  {
    any: { open: 'To open a cell', flag: 'To flag a mine', chord: 'To chord a number' },
    now: { open: 'Now open a safe cell', flag: 'Now flag a mine', chord: 'Now chord that number' },
    tap: 'tap it',
    tapNumber: 'tap the number itself',
    clickNumber: 'click the number itself',
    hold: 'hold your finger on it',
    click: 'click it',
    rightClick: 'right-click it',
    middleClick: 'click it with the middle button, or both buttons',
    press: (key: string) => `move to it with the arrow keys and press ${key}`,
    space: 'Space',
    type: (verb: LessonMove['verb'], cell: string) => `type "${verb} ${cell}"`,
    switchFirst: (how: string) => `switch to Open, then ${how}`,
  },
  {
    any: { open: 'Untuk membuka petak', flag: 'Untuk menandai ranjau', chord: 'Untuk menyapu angka' },
    now: {
      open: 'Sekarang buka petak yang aman',
      flag: 'Sekarang tandai ranjaunya',
      chord: 'Sekarang sapu angka itu',
    },
    tap: 'ketuk petaknya',
    tapNumber: 'ketuk angkanya',
    clickNumber: 'klik angkanya',
    hold: 'tahan petaknya',
    click: 'klik petaknya',
    rightClick: 'klik kanan petaknya',
    middleClick: 'klik dengan tombol tengah, atau kedua tombol sekaligus',
    press: (key) => `pindah ke sana dengan tombol panah, lalu tekan ${key}`,
    space: 'Spasi',
    type: (verb, cell) => `ketik "${{ open: 'buka', flag: 'tandai', chord: 'sapu' }[verb]} ${cell}"`,
    switchFirst: (how) => `pilih Buka dulu, lalu ${how}`,
  },
);

/** How to do something with these controls. With `cell`, it is the move to make now. */
export function instruction(
  { verb, cell }: { verb: LessonMove['verb']; cell?: Cell },
  controls: Controls,
  language: Language,
): string {
  const say = words[language];
  const how =
    controls.device === 'typed'
      ? say.type(verb, cell?.join(' ') ?? 'X Y')
      : gesture(verb, controls, language);
  return cell ? `${say.now[verb]}: ${how}.` : `${say.any[verb]}, ${how}.`;
}

function gesture(
  verb: LessonMove['verb'],
  { device, flagging, clickChords, rightChords }: Controls,
  language: Language,
): string {
  const say = words[language];
  if (device === 'terminal') return say.press(verb === 'flag' ? 'f' : say.space);
  const choose = device === 'touch' ? say.tap : device === 'mouse' ? say.click : say.press('Enter');
  if (verb === 'open') return flagging ? say.switchFirst(choose) : choose;
  if (verb === 'chord' && device === 'mouse')
    return clickChords ? say.clickNumber : rightChords ? say.rightClick : say.middleClick;
  if (verb === 'chord') return device === 'touch' ? say.tapNumber : choose;
  if (flagging) return choose;
  return device === 'touch' ? say.hold : device === 'mouse' ? say.rightClick : say.press('F');
}
