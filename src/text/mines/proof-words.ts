import { bilingual, counted } from '../language.ts';
import type { Items } from './step-writer.ts';

const areSafe = ({ text, count }: Items) => `${text} ${count === 1 ? 'is' : 'are'} safe`;
const areMines = ({ text, count }: Items) => `${text} ${count === 1 ? 'is a mine' : 'are mines'}`;

/** The sentences of a proof. Those that end in no full stop are clauses for the others. */
export const proofWords = bilingual(
  {
    areSafe,
    areMines,
    hold: ({ text, count }: Items, atMost: boolean, mines: number) =>
      `${text} ${count === 1 ? 'holds' : 'hold'} at ${atMost ? 'most' : 'least'} ${counted(mines, 'mine')}`,
    needs: (clue: string, mines: number, lowered: boolean) =>
      `${clue} needs ${mines === 0 ? `no ${lowered ? 'more ' : ''}mines` : counted(mines, lowered ? 'more mine' : 'mine')}`,
    left: (mines: number) => `${counted(mines, 'mine is', 'mines are')} left to find`,
    others: (cells: number) => `there is room for only ${cells} elsewhere`,
    both: (first: string, second: string) => `${first} and ${second}`,
    so: (reason: string, result: string) => `${reason}, so ${result}.`,
    among: (needs: string, cells: Items) => `${needs}, somewhere in ${cells.text}.`,
    tooMany: (needs: string, given: string) => `${needs}, but ${given}. That is too many.`,
    tooFew: (needs: string, given: string) => `${needs}, but ${given}. That is too few.`,
    suppose: (claim: string) => `Suppose that ${claim}.`,
    refuted: (claim: string) => `What we supposed cannot be true, so ${claim}.`,

    full: (clue: string, mines: Items) =>
      `${clue} touches only ${counted(mines.count, 'covered cell')}, so ${areMines(mines)}.`,
    manyFull: (mines: Items, numbers: string) =>
      `${numbers} have no covered cell to spare, so ${areMines(mines)}.`,
    manyHarder: (mines: Items) => `Numbers taken together show that ${areMines(mines)}.`,
    zero: (clue: string, safe: Items) => `${clue} touches no mine, so ${areSafe(safe)}.`,
    met: (clue: string, known: Items, safe: Items) =>
      `${clue} already has its ${known.count === 1 ? 'mine' : 'mines'} at ${known.text}, so ${areSafe(safe)}.`,
    satisfies: (shared: Items, clue: string, safe: Items) =>
      `${shared.text} ${shared.count === 1 ? 'holds' : 'hold'} all that ${clue} needs, so ${areSafe(safe)}.`,
    theRest: (found: Items, clue: string, mines: number, shared: Items) =>
      `Besides ${found.text}, ${clue} needs ${mines} more, somewhere in ${shared.text}.`,
    oneEach: (clue: string, first: Items, second: Items) =>
      `${clue} must then take one mine from ${first.text}, and one from ${second.text}.`,
    otherEnd: (numbers: string, result: string) =>
      `The same goes for ${numbers} at the other end: ${result}.`,
    everyWay: (numbers: string, result: string) =>
      `Try each way to give ${numbers} their mines. In every one, ${result}.`,
    noMines: (safe: Items) => `The board has no mines, so ${areSafe(safe)}.`,
    allFound: (total: number, safe: Items, areFlagged: boolean) =>
      `${areFlagged ? 'The mines that you have flagged make' : 'That makes'} ${total}, the total mine count, so ${areSafe(safe)}.`,
    minesLeft: (total: number, left: number) =>
      `The total mine count is ${total}${left < total ? `, which leaves ${left} to find` : ''}.`,
    everyWayWith: (numbers: string, left: number, result: string) =>
      `Try each way to satisfy ${numbers} with exactly ${counted(left, 'mine')} on the board. In every one, ${result}.`,
    pattern: (title: string) => `This is the ${title} pattern.`,
    asAbove: 'The proof is the same as above.',
  },
  {
    areSafe: ({ text }) => `${text} aman`,
    areMines: ({ text }) => `${text} berisi ranjau`,
    hold: ({ text }, atMost, mines) =>
      `${text} berisi paling ${atMost ? 'banyak' : 'sedikit'} ${mines} ranjau`,
    needs: (clue, mines, lowered) =>
      `${clue} ${mines === 0 ? 'tidak perlu' : `perlu ${mines}`} ranjau${lowered ? ' lagi' : ''}`,
    left: (mines) => `tinggal ${mines} ranjau yang belum ditemukan`,
    others: (cells) => `petak lainnya hanya muat ${cells}`,
    both: (first, second) => `${first} dan ${second}`,
    so: (reason, result) => `${reason}, jadi ${result}.`,
    among: (needs, cells) => `${needs}, pasti di antara ${cells.text}.`,
    tooMany: (needs, given) => `${needs}, padahal ${given}. Ranjaunya kelebihan.`,
    tooFew: (needs, given) => `${needs}, padahal ${given}. Ranjaunya kurang.`,
    suppose: (claim) => `Andaikan ${claim}.`,
    refuted: (claim) => `Pengandaian tadi tidak mungkin benar, jadi ${claim}.`,

    full: (clue, mines) =>
      `${clue} hanya menyentuh ${mines.count} petak tertutup, jadi ${mines.text} berisi ranjau.`,
    manyFull: (mines, numbers) =>
      `Petak tertutup di sekitar ${numbers} sudah pas jumlahnya, jadi ${mines.text} berisi ranjau.`,
    manyHarder: (mines) => `Gabungan beberapa angka menunjukkan bahwa ${mines.text} berisi ranjau.`,
    zero: (clue, safe) => `${clue} tidak menyentuh ranjau, jadi ${safe.text} aman.`,
    met: (clue, known, safe) =>
      `${clue} sudah terpenuhi oleh ranjau di ${known.text}, jadi ${safe.text} aman.`,
    satisfies: (shared, clue, safe) =>
      `Ranjau di ${shared.text} sudah memenuhi ${clue}, jadi ${safe.text} aman.`,
    theRest: (found, clue, mines, shared) =>
      `Selain ${found.text}, ${clue} perlu ${mines} ranjau lagi, pasti di antara ${shared.text}.`,
    oneEach: (clue, first, second) =>
      `Berarti ${clue} mendapat satu ranjau dari ${first.text}, dan satu lagi dari ${second.text}.`,
    otherEnd: (numbers, result) => `Begitu juga ${numbers} di ujung satunya: ${result}.`,
    everyWay: (numbers, result) =>
      `Coba semua cara untuk memenuhi ${numbers}. Hasilnya selalu sama: ${result}.`,
    noMines: (safe) => `Tidak ada ranjau di papan ini, jadi ${safe.text} aman.`,
    allFound: (total, safe) => `Semua ${total} ranjau sudah ketemu, jadi ${safe.text} aman.`,
    minesLeft: (total, left) =>
      `Total ada ${total} ranjau${left < total ? `, jadi tinggal ${left} yang belum ditemukan` : ''}.`,
    everyWayWith: (numbers, left, result) =>
      `Coba semua cara untuk memenuhi ${numbers} dengan tepat ${left} ranjau di papan. Hasilnya selalu sama: ${result}.`,
    pattern: (title) => `Ini pola ${title}.`,
    asAbove: 'Buktinya sama seperti di atas.',
  },
);
