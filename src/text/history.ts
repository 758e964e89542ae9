import { excerpt } from '../core/error.ts';
import type { ImportResult } from '../records/import.ts';
import type { LevelStatistics } from '../records/statistics.ts';
import type { Summary } from '../records/summary.ts';
import { explain } from './explain.ts';
import { outcomeLabel } from './faults.ts';
import { gameWords } from './games.ts';
import type { Figure } from './language.ts';
import { bilingual, counted, type Language } from './language.ts';
import { levelLabel } from './names.ts';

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
    assisted: 'assisted',
    imported: 'imported',
    exported: (games: number) => `Exported ${counted(games, 'game')}.`,
    added: (games: number) => `Added ${counted(games, 'game')}.`,
    continued: (games: number) => `Brought ${counted(games, 'game')} up to date.`,
    diverged: (games: number) => `${counted(games, 'game')} had two versions; both are kept.`,
    known: (games: number) => `${counted(games, 'game was', 'games were')} already here.`,
    pathsAdded: (games: number) => `Added the pointer’s path to ${games} of them.`,
    attemptsAdded: (attempts: number) => `Added ${counted(attempts, 'training attempt')}.`,
    attemptsExported: (attempts: number) => `The file holds ${counted(attempts, 'training attempt')} too.`,
    attemptRefused: (line: number, why: string) => `Left out line ${line}. ${why}`,
    cancelled: 'The import was cancelled. Import the file again to add the rest.',
    kept: (games: number) => `Kept ${counted(games, 'game')} that only the file held.`,
    leftOut: (games: number) =>
      `${counted(games, 'game')} could not be read, and ${games === 1 ? 'is' : 'are'} left out.`,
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
    assisted: 'dengan bantuan',
    imported: 'impor',
    exported: (games) => `${games} permainan diekspor.`,
    added: (games) => `${games} permainan ditambahkan.`,
    continued: (games) => `${games} permainan diperbarui.`,
    diverged: (games) => `${games} permainan punya dua versi; keduanya disimpan.`,
    known: (games) => `${games} permainan sudah ada.`,
    pathsAdded: (games) => `${games} di antaranya dilengkapi jejak penunjuk.`,
    attemptsAdded: (attempts) => `${attempts} hasil latihan ditambahkan.`,
    attemptsExported: (attempts) => `File itu juga memuat ${attempts} hasil latihan.`,
    attemptRefused: (line, why) => `Baris ${line} dilewati. ${why}`,
    cancelled: 'Impor dibatalkan. Impor lagi file-nya untuk menambahkan sisanya.',
    kept: (games) => `${games} permainan yang hanya ada di file itu tetap disimpan.`,
    leftOut: (games) => `${games} permainan tidak bisa dibaca, jadi tidak ikut diekspor.`,
    refused: (line, id, why) => `Permainan ${id ? `${id} ` : ''}di baris ${line} dilewati. ${why}`,
  },
);

/** When a game began, in the person's own time zone, as `2025-08-17 14:05`. Empty if its replay held no date. */
export function dateLabel({ date, wallClock }: Pick<Summary, 'date' | 'wallClock'>): string {
  if (date.startsWith('1970')) return '';
  const moment = new Date(date);
  const offset = wallClock ? 0 : moment.getTimezoneOffset() * 60_000;
  return new Date(moment.getTime() - offset).toISOString().slice(0, 16).replace('T', ' ');
}

export function gameLabel({ game, level }: Pick<Summary, 'game' | 'level'>, language: Language): string {
  return `${gameWords(game, language).name}, ${levelLabel(level, language)}`;
}

/** The outcome with its marks: `Won, assisted`. */
export function resultLabel({ outcome, fault, assisted, imported }: Summary, language: Language): string {
  const words = historyWords[language];
  return [outcomeLabel(outcome, fault, language), assisted && words.assisted, imported && words.imported]
    .filter(Boolean)
    .join(', ');
}

export function scoreLabel(summary: Summary, language: Language): string {
  return gameWords(summary.game, language).score(summary);
}

export function statisticsFigures(row: LevelStatistics, language: Language): Figure[] {
  return gameWords(row.game, language).statistics(row);
}

/** What an import did, in one line, and a line for each game that it left out. */
export function importReport(result: ImportResult, language: Language): { done: string; refused: string[] } {
  const words = historyWords[language];
  const { stopped } = result;
  const why = stopped === 'cancelled' ? words.cancelled : stopped && explain(stopped, language);
  const more = (['continued', 'diverged', 'known'] as const).filter((kind) => result[kind] > 0);
  return {
    done: [
      words.added(result.added),
      ...more.map((kind) => words[kind](result[kind])),
      ...(result.pathsAdded ? [words.pathsAdded(result.pathsAdded)] : []),
      ...(result.attempts === undefined ? [] : [words.attemptsAdded(result.attempts)]),
      ...(why ? [why] : []),
    ].join(' '),
    refused: result.refused.map(
      ({ file, line, id, problem }) =>
        (file ? `${excerpt(file, 200)}: ` : '') +
        (problem.code === 'bad-attempt'
          ? words.attemptRefused(line, explain(problem, language))
          : problem.code === 'in-game'
            ? explain(problem, language)
            : words.refused(line, id, explain(problem, language))),
    ),
  };
}
