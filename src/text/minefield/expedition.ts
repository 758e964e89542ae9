import type { GameResult } from '../../core/game.ts';
import {
  BLAST_REPAIR,
  type Expedition,
  FIELD_REPAIR,
  FIELDS,
  FULL_HEALTH,
  HARM,
  SHOT_COST,
} from '../../games/minefield/expedition/rules.ts';
import type { MinefieldTypes } from '../../games/minefield/types.ts';
import { RANGE } from '../../games/robot/rules.ts';
import type { LevelStatistics } from '../../records/statistics.ts';
import { bilingual, counted, type Language } from '../language.ts';
import { killScoreWords } from '../robot/score.ts';
import { playedFigures, type ScoreWords } from '../statistics.ts';
import { upgradeCards } from './cards.ts';

export const expeditionPhrases = bilingual(
  {
    name: 'Expedition',
    tagline: 'Dig to the nests, blow them up, and kill the queen.',
    rules: [
      `Cross ${FIELDS} fields and kill the queen in the last. The robot's ${FULL_HEALTH} health carries over, and after each field you take an upgrade.`,
      `Clearing a field repairs ${FIELD_REPAIR.easy} on easy, ${FIELD_REPAIR.normal} on normal and ${FIELD_REPAIR.hard} on hard.`,
      'A nest hatches a cockroach whenever its count runs out. Only a blast destroys it: find a mine beside it, and shoot that. The last nest clears the field.',
      'A number counts the mines and craters in the 8 cells around it. No field needs a guess.',
      `Flags, opening and chords pass no turn. Opening reaches ${RANGE} cells, and opening a mine costs ${HARM.opening}.`,
      `A move or a wait passes a turn for free. The robot walks only on open cells and craters. A shot passes a turn, costs ${SHOT_COST} and reaches ${RANGE} cells: it hits a cockroach, opens a safe cell, or sets off a mine.`,
      `A blast kills the cockroaches in its 3×3 block, and each repairs ${BLAST_REPAIR}. It costs the robot ${HARM.blast} if it stands there.`,
      'After each turn the cockroaches bite or step closer, with no chance involved. They set off no mines.',
    ],
    field: 'Field',
    nests: 'Nests',
    upgrades: 'Upgrades',
    choose: 'Take an upgrade',
    won: 'You win',
    victory: (health: number) =>
      `The queen is dead! All ${FIELDS} fields are clear, and the robot walks home with ${health} health.`,
    spat: (cell: string) => `The spitter at ${cell} finished the robot.`,
    cleared: (fields: number) => `It cleared ${fields} of ${FIELDS} fields.`,
    fields: (fields: number) => counted(fields, 'field'),
    health: (health: number) => `${health} health`,
    bestRun: 'Best run',
    newFields: 'Your farthest expedition yet!',
    newHealth: 'Your healthiest win yet!',
  },
  {
    name: 'Ekspedisi',
    tagline: 'Buka jalan ke sarang, ledakkan, lalu kalahkan ratunya.',
    rules: [
      `Lewati ${FIELDS} ladang dan kalahkan ratu di ladang terakhir. Nyawa robot ${FULL_HEALTH}, dan sisanya terbawa terus. Seusai tiap ladang kamu memilih satu kemampuan baru.`,
      `Saat ladang tuntas, nyawa pulih ${FIELD_REPAIR.easy} di tingkat mudah, ${FIELD_REPAIR.normal} di normal, dan ${FIELD_REPAIR.hard} di sulit.`,
      'Sarang menetaskan kecoak tiap kali hitungannya habis, dan hanya hancur oleh ledakan. Cari ranjau di sebelahnya, lalu tembak. Ladang tuntas saat semua sarang hancur.',
      'Angka menunjukkan jumlah ranjau dan kawah di 8 petak sekelilingnya. Semua ladang bisa dituntaskan tanpa menebak.',
      `Menandai, membuka, dan menyapu tidak memakai giliran. Kamu bisa membuka sejauh ${RANGE} petak, dan membuka ranjau menghabiskan ${HARM.opening} nyawa.`,
      `Bergerak dan menunggu hanya memakai giliran. Robot hanya bisa lewat petak terbuka dan kawah. Menembak memakai giliran dan ${SHOT_COST} nyawa, sejauh ${RANGE} petak: melukai kecoak, membuka petak aman, atau meledakkan ranjau.`,
      `Ledakan membasmi kecoak di blok 3×3-nya, dan nyawa pulih ${BLAST_REPAIR} untuk tiap kecoak itu. Jika robot ada di situ, nyawanya berkurang ${HARM.blast}.`,
      'Setelah tiap giliran, kecoak menggigit atau mendekat, tanpa unsur acak. Kecoak tidak memicu ranjau.',
    ],
    field: 'Ladang',
    nests: 'Sarang',
    upgrades: 'Kemampuan',
    choose: 'Pilih satu kemampuan',
    won: 'Kamu menang',
    victory: (health) =>
      `Sang ratu tumbang! Semua ${FIELDS} ladang tuntas, dan robot pulang dengan sisa nyawa ${health}.`,
    spat: (cell) => `Robot tumbang disembur kecoak di ${cell}.`,
    cleared: (fields) => `Robot menuntaskan ${fields} dari ${FIELDS} ladang.`,
    fields: (fields) => `${fields} ladang`,
    health: (health) => `nyawa ${health}`,
    bestRun: 'Rekor',
    newFields: 'Ekspedisi terjauhmu sejauh ini!',
    newHealth: 'Rekor sisa nyawa baru!',
  },
);

/** The robot's upgrades by name, each tool with its uses left: `Jump ×2`. */
export function upgradeLabels({ upgrades, uses }: Expedition, language: Language): string[] {
  const left: Partial<Record<string, number>> = uses;
  return upgrades.map((upgrade) => {
    const { name } = upgradeCards[language][upgrade];
    return left[upgrade] === undefined ? name : `${name} ×${left[upgrade]}`;
  });
}

/** An expedition is scored by fields and health, and the endless mode by kills. */
export function minefieldScoreWords(language: Language): ScoreWords<MinefieldTypes> {
  const words = expeditionPhrases[language];
  const endless = killScoreWords(language);
  const run = (fields: number, health?: number) =>
    health ? `${words.fields(fields)}, ${words.health(health)}` : words.fields(fields);
  const bestRun = ({ bests }: LevelStatistics) =>
    bests.fields ? run(bests.fields, bests.health) : undefined;
  const isEndless = (row: LevelStatistics) => row.meanPoints !== undefined;
  return {
    score(result: GameResult<MinefieldTypes>) {
      const { fields, health } = result.score;
      return fields === undefined ? endless.score(result) : run(fields, health);
    },
    statistics: (row) =>
      isEndless(row)
        ? endless.statistics(row)
        : [...playedFigures(row, language), [words.bestRun, bestRun(row) ?? '-']],
    best: (row) => (isEndless(row) ? endless.best(row) : bestRun(row)),
    newBest: (name) => ({ fields: words.newFields, health: words.newHealth })[name] ?? endless.newBest(name),
  };
}
