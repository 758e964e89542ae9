import { bilingual } from '../language.ts';
import type { Controls } from './board.ts';

export const minesWebWords = bilingual(
  {
    covered: 'covered',
    flagged: 'flagged',
    mine: 'mine',
    hit: 'the mine that was hit',
    wrongFlag: 'wrong flag',
    chance: (percent: string) => `${percent} chance of a mine`,
    boardHelp: 'Arrow keys move. Enter opens a cell, or chords a number. F flags. H gives a hint.',
    tool: 'What a tap does',
    open: 'Open',
    flag: 'Flag',
    daily: 'Daily',
    controls: [
      ['Click, tap, Enter', 'Open a cell, or chord a number'],
      ['Right click, hold, F', 'Flag'],
      ['Middle click, both buttons, C', 'Chord'],
      ['Arrows, Home, End', 'Move the cursor'],
      ['O', 'Show the chances'],
    ] as Controls,
  },
  {
    covered: 'tertutup',
    flagged: 'berbendera',
    mine: 'ranjau',
    hit: 'ranjau yang meledak',
    wrongFlag: 'bendera salah',
    chance: (percent) => `peluang ranjau ${percent}`,
    boardHelp:
      'Tombol panah untuk berpindah. Enter membuka petak atau menyapu angka. F menandai. H memberi petunjuk.',
    tool: 'Fungsi ketukan',
    open: 'Buka',
    flag: 'Tandai',
    daily: 'Harian',
    controls: [
      ['Klik, ketuk, Enter', 'Buka petak, atau sapu angka'],
      ['Klik kanan, tahan, F', 'Tandai'],
      ['Klik tengah, dua tombol, C', 'Sapu'],
      ['Panah, Home, End', 'Pindahkan kursor'],
      ['O', 'Tampilkan peluang'],
    ],
  },
);
