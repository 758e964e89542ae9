import type { ReviewOf } from '../games/coaches.ts';
import type { GameName, TypesByName } from '../games/list.ts';
import { type Bilingual, bilingual, counted, type Language } from './language.ts';
import { minefieldReviewWords } from './minefield/review.ts';
import { minesReviewWords } from './mines/review.ts';
import type { ReviewWords } from './review-words.ts';
import { robotReviewWords } from './robot/review.ts';

const WORDS: { [N in GameName]: Bilingual<ReviewWords<ReviewOf<N>, TypesByName<N>['position']>> } = {
  mines: minesReviewWords,
  robot: robotReviewWords,
  minefield: minefieldReviewWords,
};

export function reviewWords(game: GameName, language: Language): ReviewWords {
  return WORDS[game][language];
}

/** Headings that are the same for every game. */
export const reviewLabels = bilingual(
  {
    title: 'Review',
    keyMoments: 'Key moments',
    noKeyMoments: 'No move stands out.',
    pauses: 'Longest pauses',
    move: (number: number) => `Move ${number}`,
    pause: (time: string, move: number) => `${time} before move ${move}`,
    estimated: 'Not every position could be worked out exactly, so some grades are estimates.',
    frequentMistakes: 'Most frequent mistakes',
    noMistakes: 'No mistakes were found.',
    times: (times: number, games: number) => `${counted(times, 'time')} in ${counted(games, 'game')}`,
  },
  {
    title: 'Ulasan',
    keyMoments: 'Momen penting',
    noKeyMoments: 'Tidak ada langkah yang perlu disorot.',
    pauses: 'Jeda terlama',
    move: (number) => `Langkah ${number}`,
    pause: (time, move) => `${time} sebelum langkah ${move}`,
    estimated: 'Tidak semua posisi bisa dihitung persis, jadi sebagian penilaian berupa perkiraan.',
    frequentMistakes: 'Kesalahan tersering',
    noMistakes: 'Tidak ada kesalahan yang ditemukan.',
    times: (times, games) => `${times} kali dalam ${games} permainan`,
  },
);
