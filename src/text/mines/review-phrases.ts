import type { MinesGrade } from '../../games/mines/review/review.ts';
import { bilingual, counted } from '../language.ts';

const guesses = (count: number) => counted(count, 'guess', 'guesses');

export const minesReviewPhrases = bilingual(
  {
    grades: {
      safe: 'Safe',
      'best-guess': 'Best guess',
      'poor-guess': 'Poor guess',
      'needless-guess': 'Needless guess',
      blunder: 'Blunder',
      flag: 'Flag',
      'wrong-flag': 'Wrong flag',
      unflag: 'Flag taken off',
    } satisfies Record<MinesGrade, string>,

    nothingOpened: 'No cell was opened, so there is nothing to judge.',
    racedThrough: (won: boolean, hits: number) =>
      `${won ? 'The board was cleared, but' : 'In this race'} ${hits === 1 ? 'one move' : `${hits} moves`} hit a mine.`,
    wonBySkill: 'Won by skill alone: every move was certain to be safe.',
    survived: (won: boolean, count: number, chance: string, needless: number) =>
      `${won ? 'Won' : 'Not cleared'} after ${guesses(count)}${needless === 0 ? '' : count === 1 ? ', a needless one' : `, ${needless === count ? 'all' : needless} of them needless`}: the chance of surviving ${count === 1 ? 'it' : 'them all'} was ${chance}.`,
    mineMayBeAdded:
      'In this mode the game may have added the fatal mine, so the player may have seen other numbers and another mine total than these grades and chances rest on.',
    safeSoFar: 'The board was not cleared, but no move needed luck.',
    lostToBlunder: (cell: string) => `The loss was avoidable: the numbers proved a mine at ${cell}.`,
    lostToChord: (cell: string, flags: string) =>
      `The loss was avoidable: the chord at ${cell} trusted a wrong flag at ${flags}.`,
    anotherCell: 'another cell',
    lostNeedlessly: (cell: string, safe: string) =>
      `The loss was avoidable: ${cell} was a guess, while ${safe} was certain to be safe.`,
    lostToPoorGuess: (cell: string, better: string) =>
      `No move was safe, so the loss took bad luck, but ${better} was a better guess than ${cell}.`,
    lostToLuck: (cell: string, chance: string) =>
      `The loss was unavoidable bad luck: no move was safe, and the guess at ${cell}, ${chance} likely to be safe, was as good as any.`,

    safe: (cell: string) => `${cell} was certain to be safe.`,
    safeChord: (cell: string) => `Every cell that the chord at ${cell} opened was certain to be safe.`,
    chordAt: (cell: string) => `The chord at ${cell}`,
    bestGuess: (move: string, risk: string) =>
      `${move} had a risk of ${risk}. No cell was certain, and no guess was clearly better.`,
    poorGuess: (move: string, risk: string, better: string, betterRisk: string) =>
      `${move} had a risk of ${risk}, where the best guess was ${better}, with ${betterRisk}.`,
    sameRiskWasBetter: (move: string, risk: string, better: string) =>
      `${move} had a risk of ${risk}. ${better} was just as risky, but more likely to lead to a win: it would have helped more with the moves after it.`,
    riskierWasBetter: (move: string, risk: string, better: string, betterRisk: string) =>
      `${move} had a risk of ${risk}. ${better} was riskier, at ${betterRisk}, but more likely to lead to a win: it would have helped more with the moves after it.`,
    needlessGuess: (move: string, risk: string, safe: string) =>
      `${move} had a risk of ${risk}, while ${safe} was certain to be safe.`,
    blunder: (cell: string) => `The numbers proved a mine at ${cell}.`,
    blunderChord: (cell: string) => `The numbers proved that the chord at ${cell} would hit a mine.`,
    wasBest: (cell: string, risk: string) => `The best guess was ${cell}, with a risk of ${risk}.`,
    trusted: (flags: string) => `It trusted a wrong flag at ${flags}.`,
    exploded: 'The move hit a mine.',
    flag: (cell: string) => `A flag went on ${cell}.`,
    wrongFlag: (cell: string) => `A flag went on ${cell}, which holds no mine.`,
    unflag: (cell: string) => `The flag came off ${cell}.`,

    mistakes: {
      'poor-guess': 'Choosing a worse guess than the best',
      blunder: 'Opening a proved mine',
      'wrong-flag': 'Flagging a safe cell',
      'missed-one-number': 'Guessing while a single number proved a safe cell',
      'missed-two-numbers': 'Guessing while two numbers together proved a safe cell',
      'missed-numbers': 'Guessing while several numbers together proved a safe cell',
      'missed-mine-count': 'Guessing while the mine count proved a safe cell',
      'missed-1-1': 'Guessing while a 1-1 pattern proved a safe cell',
      'missed-1-2': 'Guessing while a 1-2 pattern proved a safe cell',
      'missed-1-2-1': 'Guessing while a 1-2-1 pattern proved a safe cell',
      'missed-1-2-2-1': 'Guessing while a 1-2-2-1 pattern proved a safe cell',
      'missed-safe-cell': 'Guessing while a cell was safe',
    },

    graph: 'Chance of surviving so far',
    board: 'Board',
    size: (width: number, height: number, mines: number) => `${width}x${height}, ${counted(mines, 'mine')}`,
    clicks: 'Clicks',
    buttons: (left: number, right: number, chord: number) => `${left} left, ${right} right, ${chord} chord`,
    efficiency: 'Efficiency',
    openings: 'Openings',
    islands: 'Islands',
    humanZini: 'Human ZiNi',
    guesses: 'Guesses',
    survival: 'Chance of surviving them',
    briefGuesses: (count: number, chance: string) => `${guesses(count)} (${chance} to survive)`,
    avoidable: 'avoidable',
    badLuck: 'bad luck',
  },
  {
    grades: {
      safe: 'Aman',
      'best-guess': 'Tebakan terbaik',
      'poor-guess': 'Tebakan kurang baik',
      'needless-guess': 'Tebakan tak perlu',
      blunder: 'Blunder',
      flag: 'Bendera',
      'wrong-flag': 'Bendera salah',
      unflag: 'Bendera dicabut',
    },

    nothingOpened: 'Belum ada petak yang dibuka, jadi belum ada yang bisa dinilai.',
    racedThrough: (won, hits) =>
      `${won ? 'Papan berhasil dibersihkan, tetapi' : 'Di balapan ini,'} ${hits} langkah kena ranjau.`,
    wonBySkill: 'Menang murni karena keahlian: setiap langkah pasti aman.',
    survived: (won, count, chance, needless) =>
      `${won ? 'Menang' : 'Belum tuntas'} setelah ${count} tebakan${needless === 0 ? '' : count === 1 ? ' yang sebenarnya tak perlu' : `, ${needless === count ? 'semuanya' : `${needless} di antaranya`} tak perlu`}: peluang selamat${count === 1 ? 'nya' : ' dari semuanya'} ${chance}.`,
    mineMayBeAdded:
      'Dalam mode ini, ranjau yang meledak bisa jadi ditambahkan oleh programnya. Angka dan jumlah ranjau yang dilihat pemain mungkin berbeda dari yang dipakai untuk penilaian dan peluang di sini.',
    safeSoFar: 'Papan belum tuntas, tetapi tidak ada langkah yang mengandalkan keberuntungan.',
    lostToBlunder: (cell) =>
      `Kekalahan ini bisa dihindari: dari angkanya, sudah pasti ada ranjau di ${cell}.`,
    lostToChord: (cell, flags) =>
      `Kekalahan ini bisa dihindari: sapuan di ${cell} mengandalkan bendera salah di ${flags}.`,
    anotherCell: 'petak lain',
    lostNeedlessly: (cell, safe) =>
      `Kekalahan ini bisa dihindari: ${cell} dibuka dengan menebak, padahal ${safe} pasti aman.`,
    lostToPoorGuess: (cell, better) =>
      `Tidak ada langkah yang aman, jadi ini memang sial, tetapi ${better} adalah tebakan yang lebih baik daripada ${cell}.`,
    lostToLuck: (cell, chance) =>
      `Kalah murni karena sial: tidak ada langkah yang aman, dan tebakan di ${cell}, dengan peluang aman ${chance}, sudah yang terbaik.`,

    safe: (cell) => `${cell} pasti aman.`,
    safeChord: (cell) => `Semua petak yang dibuka sapuan di ${cell} pasti aman.`,
    chordAt: (cell) => `Sapuan di ${cell}`,
    bestGuess: (move, risk) =>
      `${move} berisiko ${risk}. Tidak ada petak yang pasti aman, dan tidak ada tebakan yang jelas lebih baik.`,
    poorGuess: (move, risk, better, betterRisk) =>
      `${move} berisiko ${risk}, sedangkan tebakan terbaik adalah ${better}, dengan risiko ${betterRisk}.`,
    sameRiskWasBetter: (move, risk, better) =>
      `${move} berisiko ${risk}. Risiko ${better} sama, tetapi peluang menangnya lebih besar karena petak itu lebih membantu langkah berikutnya.`,
    riskierWasBetter: (move, risk, better, betterRisk) =>
      `${move} berisiko ${risk}. Risiko ${better} lebih tinggi, ${betterRisk}, tetapi peluang menangnya lebih besar karena petak itu lebih membantu langkah berikutnya.`,
    needlessGuess: (move, risk, safe) => `${move} berisiko ${risk}, padahal ${safe} pasti aman.`,
    blunder: (cell) => `Dari angkanya, sudah pasti ada ranjau di ${cell}.`,
    blunderChord: (cell) => `Dari angkanya, sapuan di ${cell} pasti kena ranjau.`,
    wasBest: (cell, risk) => `Tebakan terbaik adalah ${cell}, dengan risiko ${risk}.`,
    trusted: (flags) => `Sapuan itu mengandalkan bendera salah di ${flags}.`,
    exploded: 'Langkah ini kena ranjau.',
    flag: (cell) => `Bendera dipasang di ${cell}.`,
    wrongFlag: (cell) => `Bendera dipasang di ${cell}, padahal di situ tidak ada ranjau.`,
    unflag: (cell) => `Bendera di ${cell} dicabut.`,

    mistakes: {
      'poor-guess': 'Memilih tebakan yang kurang baik',
      blunder: 'Membuka petak yang pasti berisi ranjau',
      'wrong-flag': 'Menandai petak yang aman',
      'missed-one-number': 'Menebak, padahal satu angka sudah membuktikan petak aman',
      'missed-two-numbers': 'Menebak, padahal gabungan dua angka membuktikan petak aman',
      'missed-numbers': 'Menebak, padahal gabungan beberapa angka membuktikan petak aman',
      'missed-mine-count': 'Menebak, padahal jumlah ranjau membuktikan petak aman',
      'missed-1-1': 'Menebak, padahal pola 1-1 membuktikan petak aman',
      'missed-1-2': 'Menebak, padahal pola 1-2 membuktikan petak aman',
      'missed-1-2-1': 'Menebak, padahal pola 1-2-1 membuktikan petak aman',
      'missed-1-2-2-1': 'Menebak, padahal pola 1-2-2-1 membuktikan petak aman',
      'missed-safe-cell': 'Menebak, padahal ada petak aman',
    },

    graph: 'Peluang selamat sejauh ini',
    board: 'Papan',
    size: (width, height, mines) => `${width}x${height}, ${mines} ranjau`,
    clicks: 'Klik',
    buttons: (left, right, chord) => `${left} kiri, ${right} kanan, ${chord} sapuan`,
    efficiency: 'Efisiensi',
    openings: 'Bukaan',
    islands: 'Pulau',
    humanZini: 'ZiNi manusia',
    guesses: 'Tebakan',
    survival: 'Peluang selamat',
    briefGuesses: (count, chance) => `${count} tebakan (peluang selamat ${chance})`,
    avoidable: 'bisa dihindari',
    badLuck: 'sial',
  },
);
