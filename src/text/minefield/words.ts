import { FIELDS } from '../../games/minefield/expedition/rules.ts';
import { BLAST_HARM, OPENING_HARM, REPAIR } from '../../games/minefield/rules.ts';
import type { Death } from '../../games/minefield/turn.ts';
import type { MinefieldTypes } from '../../games/minefield/types.ts';
import { minesLeft } from '../../games/mines/position.ts';
import { COST, DAMAGE, RANGE, ROACH_HEALTH, ROBOT_HEALTH } from '../../games/robot/rules.ts';
import type { GameWords } from '../game-words.ts';
import { at, type Bilingual, bilingual, type Language } from '../language.ts';
import { minesPhrases } from '../mines/words.ts';
import { robotPhrases } from '../robot/words.ts';
import { expeditionPhrases, minefieldScoreWords } from './expedition.ts';

export const minefieldPhrases = bilingual(
  {
    name: 'Minefield',
    tagline: 'Find a mine, lure the swarm to it, and shoot.',
    rules: [
      `Kill as many cockroaches as you can, wave after wave. The robot has ${ROBOT_HEALTH} health, and each kill repairs ${REPAIR}.`,
      'A number counts the mines and craters in the 8 cells around it.',
      `Flags, opening and chords pass no turn. Opening reaches ${RANGE} cells, and opening a mine costs ${OPENING_HARM}.`,
      `A move or a shot costs ${COST} and passes a turn. Waiting passes one for free. The robot walks only on open cells and craters.`,
      `A shot reaches ${RANGE} cells. It takes ${DAMAGE} of a cockroach's ${ROACH_HEALTH}, opens a safe cell, or sets off a mine.`,
      `A blast kills every cockroach in its 3×3 block, and costs the robot ${BLAST_HARM} if it stands there.`,
      `After each turn a cockroach beside the robot bites for ${DAMAGE}, and the others step closer. They set off no mines.`,
    ],
    wave: 'Wave',
    roaches: 'Cockroaches',
    bitten: (cell: string) => `The cockroach at ${cell} bit the robot to death.`,
    blasted: (cell: string) => `The robot stood in the blast of the mine at ${cell}.`,
    opened: (cell: string) => `The robot opened the mine at ${cell}.`,
    moved: 'The robot spent its last health on a move.',
    shot: 'The robot spent its last health on a shot.',
    reached: (wave: number) => `It reached wave ${wave}.`,
  },
  {
    name: 'Ladang Ranjau',
    tagline: 'Temukan ranjau, pancing kecoak, lalu tembak.',
    rules: [
      `Basmi kecoak sebanyak mungkin, gelombang demi gelombang. Nyawa robot ${ROBOT_HEALTH}, dan pulih ${REPAIR} untuk tiap kecoak yang terbasmi.`,
      'Angka menunjukkan jumlah ranjau dan kawah di 8 petak sekelilingnya.',
      `Menandai, membuka, dan menyapu tidak memakai giliran. Kamu bisa membuka sejauh ${RANGE} petak, dan membuka ranjau menghabiskan ${OPENING_HARM} nyawa.`,
      `Bergerak atau menembak menghabiskan ${COST} nyawa dan satu giliran. Menunggu hanya memakai giliran. Robot hanya bisa lewat petak terbuka dan kawah.`,
      `Tembakan menjangkau ${RANGE} petak: mengurangi ${DAMAGE} dari ${ROACH_HEALTH} nyawa kecoak, membuka petak aman, atau meledakkan ranjau.`,
      `Ledakan membasmi semua kecoak di blok 3×3-nya, dan mengurangi ${BLAST_HARM} nyawa robot jika robot ada di situ.`,
      `Setelah tiap giliran, kecoak di sebelah robot menggigit (${DAMAGE} nyawa) dan yang lain mendekat. Kecoak tidak memicu ranjau.`,
    ],
    wave: 'Gelombang',
    roaches: 'Kecoak',
    bitten: (cell) => `Robot tumbang digigit kecoak di ${cell}.`,
    blasted: (cell) => `Robot terkena ledakan ranjau di ${cell}.`,
    opened: (cell) => `Robot membuka ranjau di ${cell}.`,
    moved: 'Sisa nyawa robot habis untuk bergerak.',
    shot: 'Sisa nyawa robot habis untuk menembak.',
    reached: (wave) => `Robot sampai di gelombang ${wave}.`,
  },
);

function sayDeath(death: Death, language: Language): string {
  const words = minefieldPhrases[language];
  if (death.by === 'bite') return words.bitten(at(death.from));
  if (death.by === 'spit') return expeditionPhrases[language].spat(at(death.from));
  if ('at' in death) return (death.by === 'blast' ? words.blasted : words.opened)(at(death.at));
  return death.by === 'move' ? words.moved : words.shot;
}

function wordsIn(language: Language): GameWords<MinefieldTypes> {
  const words = minefieldPhrases[language];
  const hunt = robotPhrases[language];
  const run = expeditionPhrases[language];
  return {
    name: words.name,
    tagline: words.tagline,
    rules: words.rules,
    ...minefieldScoreWords(language),
    status(position) {
      const { robot, roaches, wave, kills, expedition } = position;
      const stage = expedition
        ? `${run.field}: ${wave}/${FIELDS}   ${run.nests}: ${expedition.nests.length}`
        : `${words.wave}: ${wave}`;
      return [
        `${hunt.robot}: ${at(robot)}   ${hunt.robotHealth}: ${robot.health}   ${hunt.kills}: ${kills}`,
        `${stage}   ${words.roaches}: ${roaches.length}   ${minesPhrases[language].minesLeft}: ${minesLeft(position)}`,
      ];
    },
    ending({ outcome, position: { robot, wave, kills }, reveal: { death }, score: { fields } }) {
      if (outcome === 'won')
        return { title: run.won, lines: [run.victory(robot.health), hunt.killed(kills)] };
      const tally = `${hunt.killed(kills)} ${fields === undefined ? words.reached(wave) : run.cleared(fields)}`;
      return death
        ? { title: hunt.over, lines: [sayDeath(death, language), tally] }
        : { title: hunt.stopped, lines: [hunt.left(robot.health), tally] };
    },
  };
}

export const minefieldWords: Bilingual<GameWords<MinefieldTypes>> = bilingual(wordsIn('en'), wordsIn('id'));
