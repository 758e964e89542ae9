import { bilingual } from '../language.ts';
import type { Controls } from './board.ts';

export const minefieldWebWords = bilingual(
  {
    tool: 'What a click or a tap does',
    auto: 'Auto',
    open: 'Open',
    shoot: 'Shoot',
    flag: 'Flag',
    wait: 'Wait',
    confirm: 'Once more to confirm.',
    boardHelp:
      'Arrow keys move the cursor. Enter previews the action there, and Enter again plays it. W, A, S and D walk, Z waits, Space shoots, E opens and F flags; with Shift they only preview. I reads the status.',
    lesson: {
      deduce: 'Right-click it, hold it, or press F.',
      lure: 'Use the Wait button, or Z.',
      shoot: 'Click the flag, tap it twice, or press Space.',
    },
    controls: [
      ['Point, or tap once', 'See what will happen'],
      [
        'Click, or tap again',
        'With Auto: shoot a cockroach or a flag, open a covered cell, or walk to the cell beside you',
      ],
      ['Right click, hold, F', 'Flag'],
      ['W A S D, Z', 'Walk, wait'],
      ['Arrows, then Space, E or C', 'Shoot, open or chord at the cursor'],
      ['Shift with any of these keys', 'Only preview'],
      ['O, I', 'Show the chances, hear the status'],
    ] as Controls,
  },
  {
    tool: 'Fungsi klik atau ketukan',
    auto: 'Otomatis',
    open: 'Buka',
    shoot: 'Tembak',
    flag: 'Tandai',
    wait: 'Tunggu',
    confirm: 'Sekali lagi untuk konfirmasi.',
    boardHelp:
      'Tombol panah memindahkan kursor. Enter menampilkan pratinjau aksi di situ, dan Enter sekali lagi menjalankannya. W, A, S, dan D untuk bergerak, Z menunggu, Spasi menembak, E membuka, dan F menandai; dengan Shift hanya pratinjau. I membacakan status.',
    lesson: {
      deduce: 'Klik kanan, tahan, atau tekan F.',
      lure: 'Pakai tombol Tunggu, atau Z.',
      shoot: 'Klik benderanya, ketuk dua kali, atau tekan Spasi.',
    },
    controls: [
      ['Tunjuk, atau ketuk sekali', 'Lihat yang akan terjadi'],
      [
        'Klik, atau ketuk lagi',
        'Dengan Otomatis: tembak kecoak atau bendera, buka petak tertutup, atau bergerak ke petak sebelah',
      ],
      ['Klik kanan, tahan, F', 'Tandai'],
      ['W A S D, Z', 'Bergerak, menunggu'],
      ['Panah, lalu Spasi, E, atau C', 'Tembak, buka, atau sapu di kursor'],
      ['Shift dengan tombol di atas', 'Hanya pratinjau'],
      ['O, I', 'Tampilkan peluang, dengar status'],
    ],
  },
);
