import { bilingual, counted, listed } from '../language.ts';

/** A list of cells or numbers, already in words, and how many they are. */
export interface Items {
  readonly text: string;
  readonly count: number;
}

/** A number of a deduction: its name, such as "the 2 at (3, 4)", and the mines that it still needs. */
export interface Clue {
  readonly name: string;
  readonly needs: number;
  /** Whether proved mines have lowered what it needs. */
  readonly lowered: boolean;
}

const areSafe = ({ text, count }: Items) => `${text} ${count === 1 ? 'is' : 'are'} safe`;
const areMines = ({ text, count }: Items) => `${text} ${count === 1 ? 'is a mine' : 'are mines'}`;
const needs = (clue: Clue) => counted(clue.needs, clue.lowered ? 'more mine' : 'mine');
const perlu = (clue: Clue) => `${clue.needs} ranjau${clue.lowered ? ' lagi' : ''}`;

export const minesHintWords = bilingual(
  {
    list: (items: readonly string[]) => listed(items, 'and'),
    more: (count: number) => `${count} more`,
    clue: (number: string, cell: string) => `the ${number} at ${cell}`,
    numbers: ({ text, count }: Items) => `the ${count === 1 ? 'number' : 'numbers'} at ${text}`,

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
    guess: (cell: string, chance: string) =>
      `The best guess is ${cell}: it is safe with a chance of ${chance}.`,
    guessRoughly: (cell: string, chance: string) =>
      `A good guess is ${cell}: it is safe with a chance of about ${chance}.`,
    guessFlagged: 'Take its flag off first.',

    full: (clue: Clue, mines: Items) =>
      `${clue.name} touches only ${counted(mines.count, 'covered cell')}, so ${areMines(mines)}.`,
    manyFull: (mines: Items) =>
      `${mines.text} are mines: each is next to a number with no covered cell to spare.`,
    manyHarder: (mines: Items) => `Numbers taken together show that ${areMines(mines)}.`,
    zero: (clue: Clue, safe: Items) => `${clue.name} touches no mine, so ${areSafe(safe)}.`,
    met: (clue: Clue, known: Items, safe: Items) =>
      `${clue.name} already has its ${known.count === 1 ? 'mine' : 'mines'} at ${known.text}, so ${areSafe(safe)}.`,
    within: (high: Clue, low: Clue, safe: Items) =>
      `${high.name} needs ${needs(high)}, in cells that ${low.name} touches too. That is all the second one needs, so ${areSafe(safe)}.`,
    beyond: (high: Clue, low: Clue, mines: Items) =>
      `${high.name} needs ${needs(high)}, and ${low.name} allows ${low.needs > 0 ? `only ${low.needs}` : 'none'} in the cells that they share, so ${areMines(mines)}.`,
    usedUp: (safe: Items) => `The shared cells then hold all that the second one needs, so ${areSafe(safe)}.`,
    pattern: (name: string, lowered: boolean) =>
      `This is the ${name} pattern${lowered ? ', once the proved mines are taken off the numbers' : ''}.`,
    cannotBeMine: (cell: string, numbers: string) =>
      `With a mine at ${cell}, ${numbers} could not all be right, so it is safe.`,
    cannotBeSafe: (cell: string, numbers: string) =>
      `Without a mine at ${cell}, ${numbers} could not all be right, so it is a mine.`,
    noMines: (safe: Items) => `The board has no mines, so ${areSafe(safe)}.`,
    allFound: (total: number, safe: Items) =>
      `That makes ${total}, the total mine count, so ${areSafe(safe)}.`,
    minesLeft: (total: number, left: number) =>
      `The total mine count is ${total}${left < total ? `, which leaves ${left} to find` : ''}.`,
    takeAll: (numbers: string, left: number, safe: Items) =>
      `It takes ${left === 1 ? 'that mine' : `all ${left}`} to satisfy ${numbers}, so ${areSafe(safe)}.`,
    wrongTotal: (cell: string, numbers: string, left: number) =>
      `With a mine at ${cell}, there is no way to satisfy ${numbers} with exactly ${left} on the board, so it is safe.`,
  },
  {
    list: (items) => listed(items, 'dan'),
    more: (count) => `${count} lainnya`,
    clue: (number, cell) => `angka ${number} di ${cell}`,
    numbers: ({ text }) => `angka di ${text}`,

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

    full: (clue, mines) =>
      `${clue.name} hanya menyentuh ${mines.count} petak tertutup, jadi ${mines.text} berisi ranjau.`,
    manyFull: (mines) =>
      `${mines.text} berisi ranjau: masing-masing ada di sebelah angka yang jumlah petak tertutupnya sudah pas.`,
    manyHarder: (mines) => `Gabungan beberapa angka menunjukkan bahwa ${mines.text} berisi ranjau.`,
    zero: (clue, safe) => `${clue.name} tidak menyentuh ranjau, jadi ${safe.text} aman.`,
    met: (clue, known, safe) =>
      `${clue.name} sudah terpenuhi oleh ranjau di ${known.text}, jadi ${safe.text} aman.`,
    within: (high, low, safe) =>
      `${high.name} perlu ${perlu(high)}, di petak yang juga disentuh ${low.name}. Itu sudah memenuhi angka kedua, jadi ${safe.text} aman.`,
    beyond: (high, low, mines) =>
      `${high.name} perlu ${perlu(high)}, sedangkan ${low.name} ${low.needs > 0 ? `hanya bisa menampung ${low.needs}` : 'tidak bisa menampung satu pun'} di petak yang disentuh keduanya, jadi ${mines.text} berisi ranjau.`,
    usedUp: (safe) =>
      `Ranjau di petak yang disentuh keduanya sudah memenuhi angka kedua, jadi ${safe.text} aman.`,
    pattern: (name, lowered) =>
      `Ini pola ${name}${lowered ? ', setelah angkanya dikurangi ranjau yang sudah terbukti' : ''}.`,
    cannotBeMine: (cell, numbers) =>
      `Kalau ${cell} berisi ranjau, ${numbers} tidak mungkin benar semua, jadi petak itu aman.`,
    cannotBeSafe: (cell, numbers) =>
      `Kalau ${cell} aman, ${numbers} tidak mungkin benar semua, jadi petak itu berisi ranjau.`,
    noMines: (safe) => `Tidak ada ranjau di papan ini, jadi ${safe.text} aman.`,
    allFound: (total, safe) => `Semua ${total} ranjau sudah ketemu, jadi ${safe.text} aman.`,
    minesLeft: (total, left) =>
      `Total ada ${total} ranjau${left < total ? `, jadi tinggal ${left} yang belum ditemukan` : ''}.`,
    takeAll: (numbers, _, safe) => `Semuanya terpakai untuk memenuhi ${numbers}, jadi ${safe.text} aman.`,
    wrongTotal: (cell, numbers, left) =>
      `Kalau ${cell} berisi ranjau, ${numbers} tidak bisa dipenuhi dengan tepat ${left} ranjau di papan, jadi petak itu aman.`,
  },
);
