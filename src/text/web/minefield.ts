import { bilingual } from '../language.ts';
import type { Controls } from './board.ts';

export const minefieldWebWords = bilingual(
  {
    controls: [
      ['Point, or tap once', 'See what will happen'],
      [
        'Click, or tap again',
        'With Auto: shoot a cockroach or a flag, open a covered cell, or walk to the cell beside you',
      ],
      ['Right click, hold, F', 'Flag'],
      ['W A S D, Z', 'Walk, wait'],
      ['Stand by, G', 'Wait until there is something to decide'],
      ['Sweep, 5', 'Open around each number that has all its flags'],
      ['1 to 4', 'On an expedition: take an upgrade, or choose one to aim'],
      ['Arrows, then Space, E or C', 'Shoot, open or chord at the cursor'],
      ['Shift with any of these keys', 'Only preview'],
      ['O, I', 'Show the chances, hear the status'],
    ] as Controls,
  },
  {
    controls: [
      ['Tunjuk, atau ketuk sekali', 'Lihat yang akan terjadi'],
      [
        'Klik, atau ketuk lagi',
        'Dengan Otomatis: tembak kecoak atau bendera, buka petak tertutup, atau bergerak ke petak sebelah',
      ],
      ['Klik kanan, tahan, F', 'Tandai'],
      ['W A S D, Z', 'Bergerak, menunggu'],
      ['Siaga, G', 'Tunggu sampai ada yang perlu diputuskan'],
      ['Sapu semua, 5', 'Buka sekeliling tiap angka yang benderanya lengkap'],
      ['1 sampai 4', 'Dalam ekspedisi: ambil kemampuan, atau pilih yang akan dipakai'],
      ['Panah, lalu Spasi, E, atau C', 'Tembak, buka, atau sapu di kursor'],
      ['Shift dengan tombol di atas', 'Hanya pratinjau'],
      ['O, I', 'Tampilkan peluang, dengar status'],
    ],
  },
);
