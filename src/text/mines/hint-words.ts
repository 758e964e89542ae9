import { bilingual } from '../language.ts';
import type { Items } from './step-writer.ts';

export const minesHintWords = bilingual(
  {
    done: 'Every safe cell is open.',
    firstClick: 'The first click is always safe.',
    startAnywhere: 'Any cell will do to start, but one at or near a corner wins most often.',
    startAt: (cell: string) =>
      `Start at ${cell}. The first click is always safe, and this is a good place for it.`,

    safeExists: 'There is a safe move: no need to guess.',
    lookAt: (numbers: string) => `Look at ${numbers}.`,
    lookTogether: (numbers: string) => `Look at ${numbers} together.`,
    lookAtCount: 'Count the mines that are left.',
    lookAtCountWith: (numbers: string) => `Count the mines that are left, and compare with ${numbers}.`,
    findMinesFirst: 'Some cells nearby can be proved to be mines: find those first.',
    open: (cell: string) => `Open ${cell}.`,
    wrongFlag: (cell: string) => `The flag on ${cell} is wrong: take it off, and open that cell.`,
    wrongFlags: ({ text, count }: Items) =>
      `The ${count === 1 ? 'flag' : 'flags'} on ${text} ${count === 1 ? 'is' : 'are'} wrong.`,

    mustGuess: 'No cell is certain to be safe: you have to guess.',
    mayGuess: 'No safe cell was found, but this position is too hard to be sure that there is none.',
    guessNear: (numbers: string) => `The best guess is next to ${numbers}.`,
    guessAway: 'The best guess is a cell that touches no number.',
    guess: (cell: string, chance: string) => `The best guess is ${cell}: it is ${chance} likely to be safe.`,
    guessRoughly: (cell: string, chance: string) =>
      `A good guess is ${cell}: it is about ${chance} likely to be safe.`,
    guessFlagged: 'Take its flag off first.',
    fiftyFifty: (either: Items, or: Items) =>
      `It is a 50/50: the ${either.count === 1 ? 'mine is' : 'mines are'} at ${either.text}, or else at ${or.text}. No number can ever tell which, so waiting will not help.`,
  },
  {
    done: 'Semua petak aman sudah terbuka.',
    firstClick: 'Klik pertama selalu aman.',
    startAnywhere:
      'Kamu boleh mulai di mana saja, tetapi peluang menang paling besar kalau mulai di pojok atau di dekatnya.',
    startAt: (cell) => `Mulai dari ${cell}. Klik pertama selalu aman, dan petak ini bagus untuk memulai.`,

    safeExists: 'Ada langkah yang aman: kamu tidak perlu menebak.',
    lookAt: (numbers) => `Perhatikan ${numbers}.`,
    lookTogether: (numbers) => `Perhatikan ${numbers} sekaligus.`,
    lookAtCount: 'Hitung ranjau yang tersisa.',
    lookAtCountWith: (numbers) => `Hitung ranjau yang tersisa, lalu bandingkan dengan ${numbers}.`,
    findMinesFirst: 'Ada petak di dekatnya yang pasti berisi ranjau: cari itu dulu.',
    open: (cell) => `Buka ${cell}.`,
    wrongFlag: (cell) => `Bendera di ${cell} salah: cabut, lalu buka petak itu.`,
    wrongFlags: ({ text }) => `Bendera di ${text} salah.`,

    mustGuess: 'Tidak ada petak yang pasti aman: kamu harus menebak.',
    mayGuess: 'Petak aman belum ketemu. Mungkin saja ada, tetapi posisi ini terlalu rumit untuk dipastikan.',
    guessNear: (numbers) => `Tebakan terbaik ada di sebelah ${numbers}.`,
    guessAway: 'Tebakan terbaik adalah petak yang tidak menyentuh angka.',
    guess: (cell, chance) => `Tebakan terbaik adalah ${cell}: peluang amannya ${chance}.`,
    guessRoughly: (cell, chance) => `Tebakan yang baik adalah ${cell}: peluang amannya sekitar ${chance}.`,
    guessFlagged: 'Cabut dulu benderanya.',
    fiftyFifty: (either, or) =>
      `Ini 50/50: ranjaunya ada di ${either.text}, atau di ${or.text}. Tidak akan ada angka yang bisa memastikannya, jadi percuma menunggu.`,
  },
);
