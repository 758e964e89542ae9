import type { GameResult } from '../../core/game.ts';
import { FIELDS, type RoachKind } from '../../games/minefield/expedition/rules.ts';
import type { MinefieldTypes } from '../../games/minefield/types.ts';
import type { LevelStatistics } from '../../records/statistics.ts';
import { bilingual, counted, type Language } from '../language.ts';
import { killScoreWords } from '../robot/score.ts';
import { playedFigures, type ScoreWords } from '../statistics.ts';

export const expeditionPhrases = bilingual(
  {
    field: 'Field',
    nests: 'Nests',
    upgrades: 'Upgrades',
    choose: 'Take an upgrade',
    won: 'You win!',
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
    field: 'Ladang',
    nests: 'Sarang',
    upgrades: 'Kemampuan',
    choose: 'Pilih satu kemampuan',
    won: 'Kamu menang!',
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

export const kindNames = bilingual<Record<RoachKind, string>>(
  { common: 'Cockroach', runner: 'Runner', spitter: 'Spitter', armoured: 'Armoured', queen: 'Queen' },
  { common: 'Kecoak', runner: 'Pelari', spitter: 'Penyembur', armoured: 'Kecoak baja', queen: 'Ratu' },
);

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
