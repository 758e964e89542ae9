import { bilingual } from '../language.ts';

export const minesScreenWords = bilingual(
  {
    cell: 'Cell',
    chance: 'Mine',
    begin: 'Open any cell to start the clock.',
    beginOpened: 'Your first move starts the clock.',
    estimates: 'These are estimates, since this position is too hard to count in full.',
    legend: {
      safe: 'safe',
      chance: 'percent chance of a mine',
      mine: 'mine',
      hit: 'hit',
      wrongFlag: 'wrong flag',
      chord: 'chord',
    },
    help: [
      ['Arrows', 'Move; also w a s d and h j k l. With Shift, five cells at a time.'],
      ['Space', 'Open a cell, or chord on a number; also Enter and the left button.'],
      ['f', 'Flag; also the right button, or the left with Ctrl or Alt.'],
      ['c', 'Chord; also the middle button, or left and right together.'],
      ['o', 'Show or hide the chances. The game then counts as assisted.'],
    ],
  },
  {
    cell: 'Petak',
    chance: 'Ranjau',
    begin: 'Buka petak mana saja, dan waktu mulai berjalan.',
    beginOpened: 'Waktu mulai berjalan pada langkah pertamamu.',
    estimates: 'Posisi ini terlalu rumit untuk dihitung persis, jadi ini hanya perkiraan.',
    legend: {
      safe: 'aman',
      chance: 'persen peluang ada ranjau',
      mine: 'ranjau',
      hit: 'meledak',
      wrongFlag: 'bendera salah',
      chord: 'sapuan',
    },
    help: [
      ['Panah', 'Gerak; bisa juga w a s d dan h j k l. Dengan Shift, lima petak sekaligus.'],
      ['Spasi', 'Buka petak, atau sapu pada angka; bisa juga Enter dan klik kiri.'],
      ['f', 'Tandai; bisa juga klik kanan, atau klik kiri dengan Ctrl atau Alt.'],
      ['c', 'Sapu; bisa juga klik tengah, atau klik kiri dan kanan bersamaan.'],
      ['o', 'Tampilkan atau sembunyikan peluang. Terhitung main dengan bantuan.'],
    ],
  },
);
