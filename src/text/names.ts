import type { Outcome } from '../core/game.ts';
import { UPGRADE_ALIASES } from '../games/minefield/expedition/actions.ts';
import { bilingual, counted, type Language } from './language.ts';

export const outcomeNames = bilingual<Record<Outcome, string>>(
  { won: 'Won', lost: 'Lost', over: 'Game over', stopped: 'Stopped', unfinished: 'Unfinished' },
  { won: 'Menang', lost: 'Kalah', over: 'Selesai', stopped: 'Dihentikan', unfinished: 'Belum selesai' },
);

const levelWords = bilingual(
  {
    beginner: 'Beginner',
    intermediate: 'Intermediate',
    expert: 'Expert',
    standard: 'Endless',
    expedition: 'Expedition',
    easy: 'easy',
    medium: 'medium',
    hard: 'hard',
    evil: 'evil',
    normal: 'normal',
    daily: 'daily',
    'no-guess': 'no-guess',
    fixed: 'given board',
    retry: 'retry',
    imported: 'imported',
    position: 'from a position',
    race: 'race',
  },
  {
    beginner: 'Pemula',
    intermediate: 'Menengah',
    expert: 'Mahir',
    standard: 'Tanpa akhir',
    expedition: 'Ekspedisi',
    easy: 'mudah',
    medium: 'sedang',
    hard: 'sulit',
    evil: 'kejam',
    normal: 'normal',
    daily: 'harian',
    'no-guess': 'tanpa tebakan',
    fixed: 'papan tetap',
    retry: 'diulang',
    imported: 'impor',
    position: 'dari posisi',
    race: 'balapan',
  },
);

const mapSizes = bilingual(
  (rows: number, columns: number) => `${counted(rows, 'row')}, ${counted(columns, 'column')}`,
  (rows, columns) => `${rows} baris, ${columns} kolom`,
);

/** A size with no mine count is the robot's map. It is asked for as rows and then columns, so `5x4` would read backwards. */
function sizeLabel(size: string, language: Language): string {
  const [, columns, rows] = /^(\d+)x(\d+)$/.exec(size) ?? [];
  return rows === columns ? size : mapSizes[language](Number(rows), Number(columns));
}

/** A game's level, such as `expert no-guess`, for a person. */
export function levelLabel(level: string, language: Language): string {
  const words: Record<string, string> = levelWords[language];
  return level
    .split(' ')
    .map((word) => (Object.hasOwn(words, word) ? words[word] : sizeLabel(word, language)))
    .join(', ');
}

const INDONESIAN_VERBS: Readonly<Record<string, string>> = {
  open: 'buka',
  flag: 'tandai',
  chord: 'sapu',
  forward: 'maju',
  back: 'mundur',
  right: 'kanan',
  left: 'kiri',
  shoot: 'tembak',
  wait: 'tunggu',
  undo: 'urungkan',
  stop: 'berhenti',
  take: 'ambil',
  ...UPGRADE_ALIASES,
};

/** An action as a speaker of the language would type it. */
export function actionLabel(action: string, language: Language): string {
  return language === 'id' ? action.replace(/[a-z]+/g, (verb) => INDONESIAN_VERBS[verb] ?? verb) : action;
}

/** An action in a sentence, its cell written as everywhere else: `open (3, 4)`. */
export function moveLabel(action: string, language: Language): string {
  return actionLabel(action, language).replace(/ (\d+) (\d+)$/, ' ($1, $2)');
}
