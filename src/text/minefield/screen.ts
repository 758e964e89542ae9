import { OPENING_HARM } from '../../games/minefield/rules.ts';
import { bilingual, counted } from '../language.ts';

export const minefieldScreenWords = bilingual(
  {
    keys: { aim: 'aim', walk: 'walk', wait: 'wait' },
    click: 'click',
    bites: (count: number) => counted(count, 'bite'),
    fatal: 'fatal',
    blocked: 'blocked',
    open: `Open: free, and passes no turn. A mine would cost ${OPENING_HARM}.`,
    begin: 'Deduce a mine, let the cockroaches gather around it, and shoot it.',
    killer: 'what killed the robot',
    help: [
      ['Arrows', 'Aim; also h j k l and the mouse. The board and the lines under it show what would happen.'],
      [
        'w a s d',
        'Walk. The panel gives the price of each step; aim beside the robot to see the answer to it.',
      ],
      ['z', 'Wait; also a full stop.'],
      ['Space', 'Shoot where you aim; also Enter.'],
      ['e', 'Open where you aim.'],
      ['f', 'Flag; also the right button.'],
      ['c', 'Chord; also the middle button.'],
      [
        'Click',
        'Shoots a cockroach or a flag, opens any other covered cell, walks to a cell beside the robot, and on the robot waits.',
      ],
      ['o', 'Show or hide the chances. The game then counts as assisted.'],
      ['[2]', 'The robot, standing on a 2.'],
      [
        '}2{←',
        'A cockroach on a 2, about to step left. With ! it will bite, with × the shot will kill it, and as )2( it is wounded.',
      ],
    ],
  },
  {
    keys: { aim: 'bidik', walk: 'gerak', wait: 'tunggu' },
    click: 'klik',
    bites: (count) => `${count} gigitan`,
    fatal: 'tumbang',
    blocked: 'terhalang',
    open: `Buka: gratis, tanpa giliran. Jika ranjau, nyawa berkurang ${OPENING_HARM}.`,
    begin: 'Temukan ranjau, biarkan kecoak berkumpul di sekitarnya, lalu tembak.',
    killer: 'yang menumbangkan robot',
    help: [
      ['Panah', 'Bidik; bisa juga h j k l dan mouse. Papan dan baris di bawahnya menunjukkan akibatnya.'],
      [
        'w a s d',
        'Bergerak. Panel menunjukkan biaya tiap langkah; bidik sebelah robot untuk melihat reaksi kecoak.',
      ],
      ['z', 'Tunggu; bisa juga tanda titik.'],
      ['Spasi', 'Tembak petak yang dibidik; bisa juga Enter.'],
      ['e', 'Buka petak yang dibidik.'],
      ['f', 'Tandai; bisa juga klik kanan.'],
      ['c', 'Sapu; bisa juga klik tengah.'],
      [
        'Klik',
        'Pada kecoak atau bendera: tembak. Pada petak tertutup lain: buka. Di sebelah robot: bergerak. Pada robot: tunggu.',
      ],
      ['o', 'Tampilkan atau sembunyikan peluang. Terhitung main dengan bantuan.'],
      ['[2]', 'Robot, berdiri di angka 2.'],
      [
        '}2{←',
        'Kecoak di angka 2 yang akan melangkah ke kiri. Tanda ! berarti akan menggigit, × akan mati tertembak, dan )2( sudah terluka.',
      ],
    ],
  },
);
