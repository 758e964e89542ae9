import type { Problem } from '../core/error.ts';
import { bilingual, listed, type Phrases } from './language.ts';
import { REPLAY_EXTENSIONS } from './mines/format-problems.ts';

/** What can be wrong with a command line, or with a file that it names. */
export type CommandProblem =
  | { code: 'unknown-word'; word: string; suggestion?: string; help: string }
  | { code: 'missing-value'; name: string; help: string }
  | { code: 'too-many-arguments'; help: string }
  | { code: 'bad-number'; name: string; text: string }
  | { code: 'number-range'; name: string; min: number; max: number }
  | { code: 'bad-choice'; name: string; text: string; choices: readonly string[] }
  | { code: 'bad-size'; text: string }
  | { code: 'bad-day'; name: string; text: string }
  | { code: 'flags-clash'; first: string; second: string }
  | { code: 'flag-needed'; name: string }
  | { code: 'cannot-read'; reason: 'missing' | 'folder' | 'denied' }
  | { code: 'port-unavailable'; port: number }
  | { code: 'in-file'; file: string; cause: Problem }
  | { code: 'no-position' }
  | { code: 'position-too-large'; megabytes: number }
  | { code: 'record-not-position' }
  | { code: 'one-mbf-board' }
  | { code: 'binary-to-terminal' }
  | { code: 'nothing-to-review' }
  | { code: 'empty-folder' }
  | { code: 'needs-one'; flag: string }
  | { code: 'needs-game'; flag: string }
  | { code: 'step-reads-keys' };

export const commandProblems = bilingual<Phrases<CommandProblem>>(
  {
    'unknown-word': ({ word, suggestion, help }) =>
      `"${word}" is not a known command or option. ${suggestion ? `Did you mean ${suggestion}?` : `See "${help}".`}`,
    'missing-value': ({ name, help }) => `A value is missing for "${name}". See "${help}".`,
    'too-many-arguments': ({ help }) => `There are too many arguments. See "${help}".`,
    'bad-number': ({ name, text }) => `${name} must be a whole number, not "${text}".`,
    'number-range': ({ name, min, max }) => `${name} must be from ${min} to ${max}.`,
    'bad-choice': ({ name, text, choices }) => `${name} must be ${listed(choices, 'or')}, not "${text}".`,
    'bad-size': ({ text }) => `--size takes columns and rows, such as 30x16, not "${text}".`,
    'bad-day': ({ name, text }) => `${name} takes a date such as 2025-08-17, not "${text}".`,
    'flags-clash': ({ first, second }) => `${first} and ${second} cannot go together. Leave one out.`,
    'flag-needed': ({ name }) => `The size is not complete. Add ${name}.`,
    'cannot-read': ({ reason }) =>
      ({
        missing: 'There is no such file. Check its name and folder.',
        folder: 'This is a folder. Name a file in it.',
        denied: 'The file cannot be read. Check its permissions.',
      })[reason],
    'port-unavailable': ({ port }) => `Port ${port} is taken or not allowed. Choose another with --port.`,
    'in-file': ({ file, cause }, explain) => `${file}: ${explain(cause)}`,
    'no-position': () =>
      'No position was found. Give a JSON position, one JSON position a line, or rows under a first line such as 9x9x10.',
    'position-too-large': ({ megabytes }) => `The position is larger than the limit of ${megabytes} MB.`,
    'record-not-position': () => 'This is the record of a game, not a position. Use "petak review" for it.',
    'one-mbf-board': () => 'An MBF file holds one board. Leave out --count, or use --format text.',
    'binary-to-terminal': () => 'MBF is not text. Send it to a file by adding "> board.mbf".',
    'nothing-to-review': () => 'There is no game to review yet. Play one with "petak", or name a file.',
    'empty-folder': () => `This folder holds no records, boards or replays (${REPLAY_EXTENSIONS}).`,
    'needs-one': ({ flag }) => `${flag} takes one game at a time. Name only one.`,
    'needs-game': ({ flag }) =>
      `${flag} needs a played game, and this is only a board. Play it with "petak mines --board".`,
    'step-reads-keys': () => '--step reads its keys from standard input, so the game must come from a file.',
  },
  {
    'unknown-word': ({ word, suggestion, help }) =>
      `Perintah atau opsi "${word}" tidak dikenal. ${suggestion ? `Mungkin maksudmu ${suggestion}?` : `Lihat "${help}".`}`,
    'missing-value': ({ name, help }) => `Nilai untuk "${name}" belum diisi. Lihat "${help}".`,
    'too-many-arguments': ({ help }) => `Argumennya terlalu banyak. Lihat "${help}".`,
    'bad-number': ({ name, text }) => `${name} harus bilangan bulat, bukan "${text}".`,
    'number-range': ({ name, min, max }) => `${name} harus dari ${min} sampai ${max}.`,
    'bad-choice': ({ name, text, choices }) => `${name} harus ${listed(choices, 'atau')}, bukan "${text}".`,
    'bad-size': ({ text }) => `--size berisi kolom dan baris, misalnya 30x16, bukan "${text}".`,
    'bad-day': ({ name, text }) => `${name} berisi tanggal, misalnya 2025-08-17, bukan "${text}".`,
    'flags-clash': ({ first, second }) =>
      `${first} dan ${second} tidak bisa dipakai bersamaan. Hapus salah satunya.`,
    'flag-needed': ({ name }) => `Ukurannya belum lengkap. Tambahkan ${name}.`,
    'cannot-read': ({ reason }) =>
      ({
        missing: 'File tidak ditemukan. Periksa nama dan foldernya.',
        folder: 'Ini folder. Sebutkan file di dalamnya.',
        denied: 'File tidak bisa dibaca. Periksa izinnya.',
      })[reason],
    'port-unavailable': ({ port }) =>
      `Port ${port} sedang dipakai atau tidak diizinkan. Pilih port lain dengan --port.`,
    'in-file': ({ file, cause }, explain) => `${file}: ${explain(cause)}`,
    'no-position': () =>
      'Posisi tidak ditemukan. Berikan satu posisi JSON, satu posisi JSON per baris, atau baris-baris papan di bawah baris pertama seperti 9x9x10.',
    'position-too-large': ({ megabytes }) => `Ukuran posisi melebihi batas ${megabytes} MB.`,
    'record-not-position': () =>
      'Ini rekaman permainan, bukan posisi. Pakai "petak review" untuk membukanya.',
    'one-mbf-board': () => 'Satu file MBF hanya memuat satu papan. Hapus --count, atau pakai --format text.',
    'binary-to-terminal': () => 'MBF bukan teks. Arahkan ke file dengan menambahkan "> papan.mbf".',
    'nothing-to-review': () =>
      'Belum ada permainan untuk diulas. Main dulu dengan "petak", atau sebutkan nama file.',
    'empty-folder': () => `Folder ini tidak berisi papan atau rekaman (${REPLAY_EXTENSIONS}).`,
    'needs-one': ({ flag }) => `${flag} hanya untuk satu permainan. Sebutkan satu saja.`,
    'needs-game': ({ flag }) =>
      `${flag} memerlukan permainan yang sudah dimainkan, sedangkan ini hanya papan. Mainkan dengan "petak mines --board".`,
    'step-reads-keys': () => '--step membaca tombol dari stdin, jadi permainannya harus berasal dari file.',
  },
);
