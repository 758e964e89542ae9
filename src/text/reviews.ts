import { bilingual, counted } from './language.ts';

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
    frequentMistakes: 'Kesalahan paling sering',
    noMistakes: 'Tidak ada kesalahan yang ditemukan.',
    times: (times, games) => `${times} kali dalam ${games} permainan`,
  },
);
