import {
  ARMOUR,
  DECOY_TURNS,
  type Expedition,
  KIND_STATS,
  LONG_RANGE,
  QUEEN_PERIOD,
  type RoachKind,
  SALVAGE_CELLS,
  SHOVE_DISTANCE,
  SPIT_RANGE,
  TOOL_USES,
  type Upgrade,
} from '../../games/minefield/expedition/rules.ts';
import { bilingual, type Language } from '../language.ts';
import { kindNames } from './expedition.ts';

export interface Card {
  readonly name: string;
  /** What it does, in a line. */
  readonly text: string;
}

const card = (name: string, text: string): Card => ({ name, text });
const { common, runner, spitter, armoured, queen } = KIND_STATS;

export const kindCards = bilingual<Record<RoachKind, Card>>(
  {
    common: card(
      kindNames.en.common,
      `Bites for ${common.harm}. Two shots kill it, and one blast kills a crowd.`,
    ),
    runner: card(
      kindNames.en.runner,
      `Takes two steps, or steps and bites for ${runner.harm}. One shot kills it.`,
    ),
    spitter: card(
      kindNames.en.spitter,
      `Aims from ${SPIT_RANGE} cells away, and next turn spits for ${spitter.harm}. Step aside, or shoot it twice. Up close it bites.`,
    ),
    armoured: card(
      kindNames.en.armoured,
      `Bites for ${armoured.harm}, and shots glance off it. Lead it onto or beside a mine, and shoot that.`,
    ),
    queen: card(
      kindNames.en.queen,
      `Hatches every ${QUEEN_PERIOD} turns, and bites for ${queen.harm}. She creeps until she is hurt. Only three blasts kill her.`,
    ),
  },
  {
    common: card(
      kindNames.id.common,
      `Gigitannya ${common.harm}. Mati dengan dua tembakan; satu ledakan membasmi serombongan.`,
    ),
    runner: card(
      kindNames.id.runner,
      `Melangkah dua kali, atau melangkah lalu menggigit (${runner.harm}). Mati sekali tembak.`,
    ),
    spitter: card(
      kindNames.id.spitter,
      `Membidik dari jarak ${SPIT_RANGE}, lalu menyembur (${spitter.harm}) pada giliran berikutnya. Hindari, atau tembak dua kali. Dari dekat ia menggigit.`,
    ),
    armoured: card(
      kindNames.id.armoured,
      `Gigitannya ${armoured.harm}, dan kebal peluru. Pancing ke dekat ranjau, lalu tembak ranjaunya.`,
    ),
    queen: card(
      kindNames.id.queen,
      `Beranak tiap ${QUEEN_PERIOD} giliran, dan gigitannya ${queen.harm}. Lamban sampai terluka. Baru mati setelah tiga ledakan.`,
    ),
  },
);

export const upgradeCards = bilingual<Record<Upgrade, Card>>(
  {
    range: card('Long range', `Open and shoot ${LONG_RANGE} cells away.`),
    cross: card(
      'Cross blast',
      'Blasts also kill two cells away in a straight line, but not the armoured, the queen or a nest.',
    ),
    chain: card(
      'Chain blast',
      'A cockroach in a blast bursts, and kills the unarmoured ones side by side with it.',
    ),
    shield: card('Blast shield', 'Stand in a blast unharmed. Opening a mine still hurts.'),
    stun: card('Stun gun', 'Shots are free, and a cockroach that you shoot loses its turn, armoured or not.'),
    shove: card(
      'Shove',
      `Walk into a cockroach to hit it, even through armour, push it ${SHOVE_DISTANCE} cells, and stun it. It is free.`,
    ),
    armour: card('Armour', `Every bite and spit takes ${ARMOUR} less.`),
    salvage: card('Salvage', `Clearing a field repairs 1 more for every ${SALVAGE_CELLS} open cells.`),
    jump: card('Jump', 'Once a field, leap to an open cell in range.'),
    decoy: card('Decoy', `Once a field, draw every cockroach to a cell in range for ${DECOY_TURNS} turns.`),
    scan: card('Scanner', `Learn what a cell in range holds, for free, ${TOOL_USES.scan} times a field.`),
    throw: card('Spare mine', 'Once a field, throw a mine at an open cell in range. It goes off at once.'),
  },
  {
    range: card('Jangkauan jauh', `Buka dan tembak sampai sejauh ${LONG_RANGE} petak.`),
    cross: card(
      'Ledakan silang',
      'Ledakan juga membasmi sejauh dua petak ke empat arah, kecuali kecoak baja, ratu, dan sarang.',
    ),
    chain: card(
      'Ledakan berantai',
      'Kecoak yang kena ledakan ikut meletus dan membasmi kecoak di sisinya, kecuali yang berlapis baja.',
    ),
    shield: card('Perisai', 'Ledakan tidak melukai robot. Membuka ranjau tetap mengurangi nyawa.'),
    stun: card(
      'Peluru setrum',
      'Menembak jadi gratis, dan kecoak yang tertembak kehilangan giliran, termasuk yang kebal peluru.',
    ),
    shove: card(
      'Dorong',
      `Tabrak kecoak, yang baja sekalipun: ia terluka, terdorong ${SHOVE_DISTANCE} petak, dan kehilangan giliran. Gratis.`,
    ),
    armour: card('Zirah', `Luka dari tiap gigitan dan semburan berkurang ${ARMOUR}.`),
    salvage: card(
      'Rongsok',
      `Saat ladang tuntas, nyawa pulih 1 lagi untuk tiap ${SALVAGE_CELLS} petak terbuka.`,
    ),
    jump: card('Lompat', 'Sekali per ladang, lompat ke petak terbuka dalam jangkauan.'),
    decoy: card(
      'Umpan',
      `Sekali per ladang, pancing semua kecoak ke satu petak dalam jangkauan selama ${DECOY_TURNS} giliran.`,
    ),
    scan: card(
      'Pemindai',
      `Lihat isi satu petak dalam jangkauan, gratis, ${TOOL_USES.scan} kali per ladang.`,
    ),
    throw: card(
      'Ranjau lempar',
      'Sekali per ladang, lempar ranjau ke petak terbuka dalam jangkauan. Langsung meledak.',
    ),
  },
);

export const sayCard = ({ name, text }: Card): string => `${name}: ${text}`;

/** The robot's upgrades by name, each tool with its uses left: `Jump ×2`. */
export function upgradeLabels({ upgrades, uses }: Expedition, language: Language): string[] {
  const left: Partial<Record<string, number>> = uses;
  return upgrades.map((upgrade) => {
    const { name } = upgradeCards[language][upgrade];
    return left[upgrade] === undefined ? name : `${name} ×${left[upgrade]}`;
  });
}
