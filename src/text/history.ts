import type { ImportResult } from '../records/archive.ts';
import type { Best, LevelStatistics } from '../records/statistics.ts';
import { type Summary, speedOf } from '../records/summary.ts';
import { explain } from './explain.ts';
import { bilingual, counted, decimal, type Language } from './language.ts';
import { minesPhrases } from './mines/words.ts';
import { outcomeNames } from './names.ts';

export const historyWords = bilingual(
  {
    title: 'History',
    statistics: 'Statistics',
    empty: 'No games yet.',
    date: 'Date',
    game: 'Game',
    level: 'Level',
    result: 'Result',
    time: 'Time',
    score: 'Score',
    played: 'Played',
    wins: 'Wins',
    streak: 'Streak',
    bestStreak: 'Best streak',
    bestSeconds: 'Best time',
    bestSpeed: 'Best 3BV/s',
    bestKills: 'Most kills',
    meanKills: 'Mean kills',
    assisted: 'assisted',
    imported: 'imported',
    kills: (kills: number) => counted(kills, 'kill'),
    newBest: {
      bestSeconds: 'New best time!',
      bestSpeed: 'New best 3BV/s!',
      bestKills: 'Most kills yet!',
    } as Record<Best, string>,
    setsNoBest: 'An assisted game sets no best.',
    exported: (games: number) => `Exported ${counted(games, 'game')}.`,
    added: (games: number) => `Added ${counted(games, 'game')}.`,
    continued: (games: number) => `Brought ${counted(games, 'game')} up to date.`,
    diverged: (games: number) => `${counted(games, 'game')} had gone two ways; both are kept.`,
    known: (games: number) => `${counted(games, 'game was', 'games were')} already here.`,
    refused: (line: number, id: string | undefined, why: string) =>
      `Left out the game ${id ? `${id} ` : ''}on line ${line}. ${why}`,
  },
  {
    title: 'Riwayat',
    statistics: 'Statistik',
    empty: 'Belum ada permainan.',
    date: 'Tanggal',
    game: 'Permainan',
    level: 'Tingkat',
    result: 'Hasil',
    time: 'Waktu',
    score: 'Skor',
    played: 'Main',
    wins: 'Menang',
    streak: 'Beruntun',
    bestStreak: 'Rekor beruntun',
    bestSeconds: 'Tercepat',
    bestSpeed: 'Rekor 3BV/s',
    bestKills: 'Terbasmi terbanyak',
    meanKills: 'Rata-rata',
    assisted: 'dibantu',
    imported: 'impor',
    kills: (kills) => `${kills} kecoak`,
    newBest: {
      bestSeconds: 'Rekor waktu baru!',
      bestSpeed: 'Rekor 3BV/s baru!',
      bestKills: 'Rekor kecoak terbasmi!',
    },
    setsNoBest: 'Permainan yang dibantu tidak mencetak rekor.',
    exported: (games) => `${games} permainan diekspor.`,
    added: (games) => `${games} permainan ditambahkan.`,
    continued: (games) => `${games} permainan diperbarui.`,
    diverged: (games) => `${games} permainan punya dua kelanjutan; keduanya disimpan.`,
    known: (games) => `${games} permainan sudah ada.`,
    refused: (line, id, why) => `Permainan ${id ? `${id} ` : ''}di baris ${line} dilewati. ${why}`,
  },
);

export function secondsLabel(seconds: number, language: Language): string {
  return `${decimal(seconds, 2, language)} ${minesPhrases[language].seconds}`;
}

/** A date in the person's own time zone, as `2025-08-17 14:05`. */
export function dateLabel(iso: string): string {
  const date = new Date(iso);
  const local = new Date(date.getTime() - date.getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 16).replace('T', ' ');
}

/** The outcome with its marks: `Won, assisted`. */
export function resultLabel({ outcome, assisted, imported }: Summary, language: Language): string {
  const words = historyWords[language];
  return [outcomeNames[language][outcome], assisted && words.assisted, imported && words.imported]
    .filter(Boolean)
    .join(', ');
}

/** The kills, or the 3BV/s of a win, or nothing. */
export function scoreLabel(summary: Summary, language: Language): string {
  if (summary.score.kills !== undefined) return historyWords[language].kills(summary.score.kills);
  const speed = summary.outcome === 'won' ? speedOf(summary) : undefined;
  return speed === undefined ? '' : `${decimal(speed, 2, language)} 3BV/s`;
}

/** A level's figures, as label and value. The levels of one game all have the same labels. */
export function statisticsFigures(row: LevelStatistics, language: Language): [string, string][] {
  const words = historyWords[language];
  const { played, wins, bestSeconds, bestSpeed, meanKills } = row;
  if (meanKills !== undefined) {
    return [
      [words.played, `${played}`],
      [words.bestKills, `${row.bestKills ?? '-'}`],
      [words.meanKills, decimal(meanKills, 2, language)],
    ];
  }
  return [
    [words.played, `${played}`],
    [words.wins, `${wins} (${Math.round((wins * 100) / played)}%)`],
    [words.streak, `${row.streak}`],
    [words.bestStreak, `${row.bestStreak}`],
    [words.bestSeconds, bestSeconds === undefined ? '-' : secondsLabel(bestSeconds, language)],
    [words.bestSpeed, bestSpeed === undefined ? '-' : decimal(bestSpeed, 2, language)],
  ];
}

/** What an import did, in one line, and a line for each game that it left out. */
export function importReport(result: ImportResult, language: Language): { done: string; refused: string[] } {
  const words = historyWords[language];
  const more = (['continued', 'diverged', 'known'] as const).filter((kind) => result[kind] > 0);
  return {
    done: [words.added(result.added), ...more.map((kind) => words[kind](result[kind]))].join(' '),
    refused: result.refused.map(({ line, id, problem }) =>
      words.refused(line, id, explain(problem, language)),
    ),
  };
}
