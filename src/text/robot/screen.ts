import { COST, DAMAGE } from '../../games/robot/rules.ts';
import { bilingual } from '../language.ts';

export const robotScreenWords = bilingual(
  {
    begin: 'Get the cockroach into the marked range, then shoot.',
    move: `Move: costs ${COST}`,
    shoot: `Shoot: costs ${COST}, deals ${DAMAGE}`,
    cannotShoot: 'Shoot: too far',
    help: [
      ['Arrows', 'Move one cell; also w a s d and h j k l, or a click toward where to go.'],
      ['Space', 'Shoot; also f, Enter, or a click on the cockroach.'],
    ],
  },
  {
    begin: 'Dekati kecoak sampai masuk jangkauan yang ditandai, lalu tembak.',
    move: `Gerak: biaya ${COST}`,
    shoot: `Tembak: biaya ${COST}, kecoak -${DAMAGE}`,
    cannotShoot: 'Tembak: terlalu jauh',
    help: [
      ['Panah', 'Bergerak satu petak; bisa juga w a s d dan h j k l, atau klik ke arah tujuan.'],
      ['Spasi', 'Tembak; bisa juga f, Enter, atau klik pada kecoak.'],
    ],
  },
);
