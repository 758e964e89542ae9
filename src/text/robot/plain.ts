import { bilingual } from '../language.ts';

export const robotPlainWords = bilingual(
  {
    askRows: 'Rows m',
    askColumns: 'Columns n',
    intro: 'On the map, 7 is the robot, 8 the cockroach and 0 an empty cell.',
    moves: [
      '  forward, back, right, left',
      '               move one cell; also w, s, d, a; (0, 0) is bottom left',
    ],
    shoot: '  shoot        shoot the cockroach; also f',
    menu: '1 move, 2 shoot, 3 stop',
    moveMenu: '1 forward, 2 back, 3 right, 4 left, 0 cancel',
  },
  {
    askRows: 'Jumlah baris m',
    askColumns: 'Jumlah kolom n',
    intro: 'Di peta, 7 adalah robot, 8 adalah kecoak, dan 0 adalah petak kosong.',
    moves: [
      '  maju, mundur, ke kanan, ke kiri',
      '               bergerak satu petak; bisa juga w, s, d, a; (0, 0) ada di kiri bawah',
    ],
    shoot: '  tembak       tembak kecoak; bisa juga f',
    menu: '1 bergerak, 2 menembak, 3 berhenti',
    moveMenu: '1 maju, 2 mundur, 3 ke kanan, 4 ke kiri, 0 tidak jadi',
  },
);
