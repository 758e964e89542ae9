import { bilingual } from './language.ts';

/** The command line's help: what is common to all commands, and the games' settings. */
export const commandWords = bilingual(
  {
    about: 'Minesweeper, a robot that hunts mutant cockroaches, and Minefield. With no command, a menu.',
    titles: {
      'Usage:': 'Usage:',
      'Arguments:': 'Arguments:',
      'Options:': 'Options:',
      'Global Options:': 'Options of every command:',
      'Commands:': 'Commands:',
    },
    help: 'show help',
    version: 'show the version',
    lang: 'en or id; the default follows the locale',
    plain: 'play line by line, for pipes and screen readers',
    json: 'print one JSON object a line',
    seed: 'any text; the same seed and actions give the same game',
    mines: {
      side: 'the side of a square board, 1 to 1000',
      mines: 'the number of mines',
      level: 'beginner, intermediate or expert',
      size: 'columns and rows, such as 30x16',
      firstClick: 'opening (the default), safe or any',
      noGuess: 'a board that logic alone can clear',
      grade: 'a no-guess board of this grade: easy, medium, hard or evil; each has its usual size',
      daily: "today's no-guess board, the same for everyone; intermediate unless --level is given",
      board: 'a board from a file, a game ID, a link or a challenge',
    },
    robot: { rows: 'rows, 1 to 1000', columns: 'columns, 1 to 1000', size: 'columns and rows, such as 12x7' },
    failed: (cause: string) => `Petak could not go on: ${cause}`,
  },
  {
    about:
      'Minesweeper, robot pembasmi kecoak mutan, dan Ladang Ranjau. Jalankan tanpa perintah untuk membuka menu.',
    titles: {
      'Usage:': 'Pemakaian:',
      'Arguments:': 'Argumen:',
      'Options:': 'Opsi:',
      'Global Options:': 'Opsi untuk semua perintah:',
      'Commands:': 'Perintah:',
    },
    help: 'tampilkan bantuan',
    version: 'tampilkan versi',
    lang: 'en atau id; bawaannya mengikuti bahasa sistem',
    plain: 'main baris demi baris, untuk skrip dan pembaca layar',
    json: 'cetak satu objek JSON per baris',
    seed: 'teks bebas; seed dan aksi yang sama menghasilkan permainan yang sama',
    mines: {
      side: 'panjang sisi papan persegi, 1 sampai 1000',
      mines: 'jumlah ranjau',
      level: 'beginner, intermediate, atau expert',
      size: 'kolom dan baris, misalnya 30x16',
      firstClick: 'opening (bawaan), safe, atau any',
      noGuess: 'papan yang bisa diselesaikan tanpa menebak',
      grade:
        'papan tanpa tebakan dengan kesulitan easy, medium, hard, atau evil; ukurannya boleh tidak disebut',
      daily: 'papan tanpa tebakan hari ini, sama untuk semua orang; menengah jika tanpa --level',
      board: 'papan dari file, ID permainan, tautan, atau tantangan',
    },
    robot: {
      rows: 'jumlah baris, 1 sampai 1000',
      columns: 'jumlah kolom, 1 sampai 1000',
      size: 'kolom dan baris, misalnya 12x7',
    },
    failed: (cause) => `Petak terpaksa berhenti: ${cause}`,
  },
);
