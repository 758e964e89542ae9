import type { Outcome } from '../core/game.ts';
import { bilingual, type Language } from './language.ts';

export const outcomeNames = bilingual<Record<Outcome, string>>(
  { won: 'Won', lost: 'Lost', over: 'Game over', stopped: 'Stopped', unfinished: 'Unfinished' },
  { won: 'Menang', lost: 'Kalah', over: 'Tamat', stopped: 'Dihentikan', unfinished: 'Belum selesai' },
);

const levelWords = bilingual(
  {
    beginner: 'Beginner',
    intermediate: 'Intermediate',
    expert: 'Expert',
    standard: 'Standard',
    daily: 'daily',
    'no-guess': 'no-guess',
    fixed: 'given board',
    retry: 'retry',
    position: 'from a position',
  },
  {
    beginner: 'Pemula',
    intermediate: 'Menengah',
    expert: 'Mahir',
    standard: 'Standar',
    daily: 'harian',
    'no-guess': 'tanpa tebakan',
    fixed: 'papan tetap',
    retry: 'diulang',
    position: 'dari posisi',
  },
);

/** A game's level, such as `expert no-guess`, for a person. Sizes stay as they are. */
export function levelLabel(level: string, language: Language): string {
  const words: Record<string, string> = levelWords[language];
  return level
    .split(' ')
    .map((word) => (Object.hasOwn(words, word) ? words[word] : word))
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
};

/** An action as a speaker of the language would type it. */
export function actionLabel(action: string, language: Language): string {
  return language === 'id' ? action.replace(/^[a-z]+/, (verb) => INDONESIAN_VERBS[verb] ?? verb) : action;
}

/** An action in a sentence, its cell written as everywhere else: `open (3, 4)`. */
export function moveLabel(action: string, language: Language): string {
  return actionLabel(action, language).replace(/ (\d+) (\d+)$/, ' ($1, $2)');
}
