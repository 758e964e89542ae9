import type { Problem } from '../core/error.ts';
import { bilingual, type Phrases } from './language.ts';

/** What a bot did wrong in one game. */
export type BotProblem =
  /** `status` is an exit status, or the name of a signal. */
  | { code: 'bot-exited'; status: number | string }
  | { code: 'bot-threw'; message: string }
  | { code: 'bot-timed-out'; ms: number }
  | { code: 'bot-refused'; answer: string; cause: Problem }
  | { code: 'bot-undid' }
  | { code: 'bot-unreadable'; answer: string; cause: Problem }
  | { code: 'bot-stalled'; actions: number };

/** What keeps a run from going on. */
export type ArenaProblem =
  /** `errorOutput` is the bot's standard error, shortened if it is long. */
  | { code: 'bot-not-started'; command: string; errorOutput: string }
  | { code: 'empty-command'; name: string }
  | { code: 'only-needs-save' }
  | { code: 'only-needs-wins' }
  | { code: 'no-sandbox' }
  | { code: 'no-bots' }
  | { code: 'per-game-needs-json' }
  | { code: 'not-a-csv-name'; file: string }
  | { code: 'cannot-write-csv'; file: string; reason: string }
  | { code: 'cannot-save-games'; folder: string; reason: string };

export const arenaProblems = bilingual<Phrases<BotProblem | ArenaProblem>>(
  {
    'bot-exited': ({ status }) =>
      `The bot exited (${status}) without answering. See its own error above, if it gave one: it should read lines until its input ends.`,
    'bot-threw': ({ message }) => `The bot threw an error: ${message}`,
    'bot-timed-out': ({ ms }) =>
      `The bot gave no answer within ${ms} ms. Check that it ends each answer with a line break and flushes its output, or raise --timeout.`,
    'bot-refused': ({ answer, cause }, explain) =>
      `The bot answered "${answer}", which was refused. ${explain(cause)}`,
    'bot-undid': () => 'The bot answered "undo", but a bot cannot take a move back.',
    'bot-unreadable': ({ answer, cause }, explain) =>
      `The bot answered "${answer}". ${explain(cause)} Anything else that it prints belongs on standard error.`,
    'bot-stalled': ({ actions }) =>
      `The bot made ${actions} actions in a row that opened no cell and changed no health.`,
    'bot-not-started': ({ command, errorOutput }) =>
      `The bot could not be started with "${command}". Check that the command runs by itself, such as "python3 bot.py".${errorOutput && `\n\n${errorOutput}`}`,
    'empty-command': ({ name }) => `${name} needs a command, such as "python3 bot.py".`,
    'no-sandbox': () => 'The frame that runs bots could not be loaded. Check your connection, and try again.',
    'no-bots': () =>
      'No bot was found. Name .py, .js or .mjs files, executables, folders of them, or random, greedy or best.',
    'per-game-needs-json': () => '--per-game adds to the JSON output. Add --json.',
    'not-a-csv-name': ({ file }) =>
      `--csv would overwrite "${file}", which is not a CSV file. Give it a name such as results.csv.`,
    'cannot-write-csv': ({ file, reason }) =>
      `The table cannot be written to "${file}" (${reason}). Check its folder, and close it if a spreadsheet has it open.`,
    'only-needs-save': () => '--only chooses the games to save. Add --save FOLDER.',
    'only-needs-wins': () =>
      'This game is scored by kills, and has no wins or losses. Use --only faults, or leave --only out.',
    'cannot-save-games': ({ folder, reason }) =>
      `Games cannot be saved in "${folder}" (${reason}). Name a folder that can be written to.`,
  },
  {
    'bot-exited': ({ status }) =>
      `Bot berhenti (${status}) tanpa menjawab. Lihat pesan error-nya di atas, jika ada: bot seharusnya terus membaca baris sampai input habis.`,
    'bot-threw': ({ message }) => `Bot mengalami error: ${message}`,
    'bot-timed-out': ({ ms }) =>
      `Bot tidak menjawab dalam ${ms} ms. Pastikan setiap jawaban diakhiri baris baru dan langsung dikirim (flush), atau naikkan --timeout.`,
    'bot-refused': ({ answer, cause }, explain) => `Jawaban bot, "${answer}", ditolak. ${explain(cause)}`,
    'bot-undid': () => 'Bot menjawab "undo", padahal bot tidak boleh mengurungkan langkah.',
    'bot-unreadable': ({ answer, cause }, explain) =>
      `Bot menjawab "${answer}". ${explain(cause)} Output lainnya harus dikirim ke stderr.`,
    'bot-stalled': ({ actions }) =>
      `Bot melakukan ${actions} aksi berturut-turut tanpa membuka petak atau mengubah nyawa.`,
    'bot-not-started': ({ command, errorOutput }) =>
      `Bot tidak bisa dijalankan dengan "${command}". Pastikan perintah itu bisa berjalan sendiri, misalnya "python3 bot.py".${errorOutput && `\n\n${errorOutput}`}`,
    'empty-command': ({ name }) => `${name} memerlukan perintah, misalnya "python3 bot.py".`,
    'no-sandbox': () => 'Frame untuk menjalankan bot gagal dimuat. Periksa koneksimu, lalu coba lagi.',
    'no-bots': () =>
      'Tidak ada bot yang ditemukan. Sebutkan file .py, .js, atau .mjs, program siap jalan, folder berisi bot, atau random, greedy, atau best.',
    'per-game-needs-json': () => '--per-game menambah isi output JSON. Tambahkan --json.',
    'not-a-csv-name': ({ file }) =>
      `--csv akan menimpa "${file}", padahal itu bukan file CSV. Beri nama seperti hasil.csv.`,
    'cannot-write-csv': ({ file, reason }) =>
      `Tabel tidak bisa ditulis ke "${file}" (${reason}). Periksa foldernya, dan tutup file itu jika sedang dibuka di spreadsheet.`,
    'only-needs-save': () => '--only memilih permainan yang disimpan. Tambahkan --save FOLDER.',
    'only-needs-wins': () =>
      'Permainan ini dinilai dari jumlah kecoak yang terbasmi, tanpa menang atau kalah. Pakai --only faults, atau hapus --only.',
    'cannot-save-games': ({ folder, reason }) =>
      `Permainan tidak bisa disimpan di "${folder}" (${reason}). Pilih folder yang punya izin tulis.`,
  },
);
