import { bilingual, counted } from './language.ts';

/** The `review` command, and stepping through a game. */
export const reviewCommandWords = bilingual(
  {
    about: "Review games, other programs' replays, and boards.",
    files: 'files, folders, ids from "petak history", game IDs or links; with none, the last game',
    step: 'step through the game move by move',
    move: 'step through the game from move N',
    export: 'write the game as a record, RAWVF or EVF, or its board as text or MBF, to standard output',
    markedAssisted: 'This game is not finished, so from now on it counts as assisted.',
    skipped: (files: number) => `Skipped ${counted(files, 'file')} of other kinds.`,
    unreadable: 'Not read',
    total: (games: number, boards: number, bad: number) =>
      `Reviewed ${counted(games, 'game')}${boards > 0 ? ` and ${counted(boards, 'board')}` : ''}.${bad > 0 ? ` ${bad} could not be read.` : ''}`,
    boardBefore: (move: number) => `The board before move ${move}:`,
    canStep: 'Add --step to go through the game move by move.',
    keys: 'Enter: next   p: previous   k: next key moment   a number: that move   q: quit',
    moveOf: (move: number, moves: number) => `Move ${move} of ${moves}`,
    end: 'The end of the game',
    noMoreKeyMoments: 'There is no later key moment.',
    noSuchMove: (moves: number) => `The moves go from 1 to ${moves}.`,
  },
  {
    about: 'Ulas permainan, rekaman dari program lain, dan papan.',
    files:
      'file, folder, id dari "petak history", ID permainan, atau tautan; jika kosong, permainan terakhir',
    step: 'telusuri permainan langkah demi langkah',
    move: 'telusuri permainan mulai dari langkah N',
    export:
      'tulis permainan sebagai rekaman, RAWVF, atau EVF, atau papannya sebagai teks atau MBF, ke stdout',
    markedAssisted: 'Permainan ini belum selesai, jadi sekarang kamu terhitung main dengan bantuan.',
    skipped: (files) => `${files} file jenis lain dilewati.`,
    unreadable: 'Tak terbaca',
    total: (games, boards, bad) =>
      `${games} permainan${boards > 0 ? ` dan ${boards} papan` : ''} diulas.${bad > 0 ? ` ${bad} tidak bisa dibaca.` : ''}`,
    boardBefore: (move) => `Papan sebelum langkah ${move}:`,
    canStep: 'Tambahkan --step untuk menelusuri permainan langkah demi langkah.',
    keys: 'Enter: berikutnya   p: sebelumnya   k: momen penting berikutnya   angka: langkah itu   q: keluar',
    moveOf: (move, moves) => `Langkah ${move} dari ${moves}`,
    end: 'Akhir permainan',
    noMoreKeyMoments: 'Tidak ada momen penting lagi sesudah ini.',
    noSuchMove: (moves) => `Nomor langkah dari 1 sampai ${moves}.`,
  },
);
