import { bilingual } from '../language.ts';

export const editorWords = bilingual(
  {
    brush: 'What a click or a drag puts on the board',
    flag: 'Flag',
    cover: 'Covered',
    undo: 'Undo',
    redo: 'Redo',
    fingerPaints: 'Draw',
    howManyMines: 'How many mines?',
    countNote: (width: number, height: number) =>
      `This ${width}×${height} position does not say, and the chances depend on it. Count the whole board, flagged mines included.`,
    size: 'Size',
    clear: 'Cover every cell',
    apply: 'Apply',
    paste: 'Paste',
    pasteLabel: 'A position, a board, a game ID or a link',
    pasteNote:
      'A position is a line such as 9x9x10 (columns, rows, mines), then its rows: ?, # or x for covered, F for a flag, and 0 to 8.',
    open: 'Open file',
    boardHelp:
      'Arrow keys move. A digit sets the cell to that number, F flags it, and Backspace covers it. U undoes.',
    blank: 'Set up a position',
    how: 'Pick a number and put it on the board, or paste a position. You will see the chances and the best move. Size also sets the mine count.',
    bestMove: 'The best move',
    wholeBoard: 'This file holds a whole board',
    playBoard: 'Play it',
    asText: 'Text',
    notAGame: 'This is a board or a position. Open it by itself to see it.',
    startLost: 'MBF holds no start cell, so it was left out.',
  },
  {
    brush: 'Isi petak saat diklik atau diseret',
    flag: 'Bendera',
    cover: 'Tertutup',
    undo: 'Urungkan',
    redo: 'Kembalikan',
    fingerPaints: 'Lukis',
    howManyMines: 'Berapa jumlah ranjaunya?',
    countNote: (width, height) =>
      `Posisi ${width}×${height} ini tidak menyebutkannya, padahal peluang bergantung pada jumlah itu. Hitung seluruh papan, termasuk ranjau yang sudah ditandai.`,
    size: 'Ukuran',
    clear: 'Tutup semua petak',
    apply: 'Terapkan',
    paste: 'Tempel',
    pasteLabel: 'Posisi, papan, ID permainan, atau tautan',
    pasteNote:
      'Posisi diawali baris seperti 9x9x10 (kolom, baris, ranjau), lalu baris-barisnya: ?, #, atau x untuk tertutup, F untuk bendera, dan 0 sampai 8.',
    open: 'Buka file',
    boardHelp:
      'Tombol panah untuk berpindah. Angka mengisi petak, F menandainya, dan Backspace menutupnya. U untuk mengurungkan.',
    blank: 'Susun sebuah posisi',
    how: 'Pilih angka lalu taruh di papan, atau tempel sebuah posisi. Peluang dan langkah terbaiknya akan muncul. Jumlah ranjau diatur di Ukuran.',
    bestMove: 'Langkah terbaik',
    wholeBoard: 'File ini berisi papan lengkap',
    playBoard: 'Mainkan',
    asText: 'Teks',
    notAGame: 'Ini papan atau posisi. Buka file ini secara terpisah untuk melihatnya.',
    startLost: 'MBF tidak menyimpan petak awal, jadi petak itu tidak ikut disimpan.',
  },
);
