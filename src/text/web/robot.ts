import { bilingual } from '../language.ts';
import type { Controls } from './board.ts';

export const robotWebWords = bilingual(
  {
    empty: 'empty',
    kills: 'Kills',
    tip: 'Get the cockroach inside the outline, then shoot. Each step and shot costs health.',
    boardHelp:
      'Arrow keys move the robot, and Space shoots. Shift with an arrow looks around, and I reads the status; neither costs a turn.',
    controls: [
      ['Arrows, W A S D', 'Move'],
      ['Click or tap a cell', 'Take one step toward it'],
      ['Space, F, the cockroach', 'Shoot'],
      ['Shift+arrows, I', 'Look around, hear the status'],
    ] as Controls,
  },
  {
    empty: 'kosong',
    kills: 'Terbasmi',
    tip: 'Dekati kecoak sampai ia di dalam garis, lalu tembak. Tiap langkah dan tembakan memakai nyawa.',
    boardHelp:
      'Tombol panah menggerakkan robot, dan Spasi menembak. Shift dengan panah untuk melihat-lihat, dan I membacakan status; keduanya tidak memakai giliran.',
    controls: [
      ['Panah, W A S D', 'Bergerak'],
      ['Klik atau ketuk petak', 'Bergerak satu petak ke arahnya'],
      ['Spasi, F, ketuk kecoak', 'Tembak'],
      ['Shift+panah, I', 'Melihat-lihat, mendengar status'],
    ],
  },
);
