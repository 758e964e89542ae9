import type { Damage, FormatProblem } from '../../games/mines/formats/problems.ts';
import { bilingual, counted, type Phrases } from '../language.ts';

const damages = bilingual<Record<Damage, string>>(
  {
    header: 'its header makes no sense',
    'mine-off-board': 'a mine lies off the board',
    'mine-twice': 'two mines lie on one cell',
    'mine-count': 'its board does not have the number of mines that it states',
    'extra-data': 'it is longer than its board needs',
    character: 'it has a character that does not belong there',
    row: 'a row of its board does not fit the stated size, or is not made of * and 0',
    size: 'its rows are not all the right size',
    'cell-size': 'its cells have no size',
    event: 'a mouse event cannot be read',
    result: 'its clicks do not lead to the result that it states',
    bbbv: 'its mines do not give the 3BV that it states',
  },
  {
    header: 'header-nya tidak valid',
    'mine-off-board': 'ada ranjau di luar papan',
    'mine-twice': 'ada dua ranjau di satu petak',
    'mine-count': 'jumlah ranjau di papannya tidak sama dengan yang tertulis',
    'extra-data': 'isinya lebih panjang daripada yang diperlukan papannya',
    character: 'ada karakter yang tidak dikenal',
    row: 'ada baris papan yang tidak sesuai dengan ukurannya, atau tidak tersusun dari * dan 0',
    size: 'ukuran baris-barisnya tidak sesuai',
    'cell-size': 'petaknya tidak punya ukuran',
    event: 'ada gerakan mouse yang tidak terbaca',
    result: 'urutan kliknya tidak cocok dengan hasil yang tertulis',
    bbbv: 'susunan ranjaunya tidak menghasilkan 3BV yang tertulis',
  },
);

export const REPLAY_EXTENSIONS = '.avf, .fsvf, .rmv, .evf, .evfs, .mvf, .rawvf';

function sizeLine(rows: readonly string[] | undefined): string {
  return rows
    ? `${rows[0].length}x${rows.length}x${Math.ceil((rows[0].length * rows.length) / 8)}`
    : '9x9x10';
}

export const formatProblems = bilingual<Phrases<FormatProblem>>(
  {
    'unknown-format': () =>
      `This is not a format that Petak knows. It reads its own records, replays named ${REPLAY_EXTENSIONS}, and boards: rows of cells, .mbf, .abf, .mine, .board, Tatham game IDs and saves, and links of Petak, PTTACG and JSMinesweeper.`,
    'too-many-moves': ({ max }) => `The replay has more than the limit of ${max} clicks.`,
    'too-many-games': ({ max }) => `The file has more than the limit of ${max} games. Split it.`,
    'cut-file': ({ format }) => `The ${format} data is cut short. Copy or download it again.`,
    'damaged-file': ({ format, damage, line }) =>
      `${line ? `Line ${line}: ` : ''}This is damaged, or is not ${format} data: ${damages.en[damage]}. Copy or download it again.`,
    'unknown-event': ({ line, event }) =>
      `Line ${line}: "${event}" is an unknown event, so the replay is damaged. Correct the line, or download the file again.`,
    'unknown-version': ({ format, version }) =>
      `Petak does not know ${format} version ${version}. The file is too new, damaged, or of another format.`,
    'unknown-rules': ({ format, rules }) =>
      `This ${format} replay uses a rule variant that Petak does not support (${rules}). Only games under the usual rules can be read.`,
    'position-size': ({ width, height, columns, rows }) =>
      `The first line says ${width}x${height}, but ${counted(rows, 'row')} of ${counted(columns, 'cell')} ${rows === 1 ? 'follows' : 'follow'}. Make them agree.`,
    'no-size-line': ({ rows }) =>
      `The mine count is missing. Add a first line with the columns, rows and mines, such as ${sizeLine(rows)}, or use "petak solve" with --mines B.`,
    'two-covered-marks': ({ first, second }) =>
      `Both "${first}" and "${second}" could stand for a covered cell. Write ? for covered, F for a flag and 0 for an empty cell.`,
    'wrong-number': ({ x, y }) =>
      `The number at (${x}, ${y}) is not the count of the mines around it. Correct it, or if this is a position, write ? for its covered cells.`,
    'other-puzzle': ({ puzzle }) =>
      `This is a saved game of the puzzle "${puzzle}". Petak reads only those of Mines.`,
    'id-without-mines': () =>
      'This game ID holds a random seed and no mines. In Mines, open a cell first and then copy the ID from Game > Specific.',
    'several-boards': () => 'There is more than one board here. Keep one in each file.',
    'position-without-mines': () =>
      'This is a position: it does not say where all the mines are, so it is not a board. Solve it instead, with "petak solve" or the position editor.',
    'record-without-mines': () =>
      'This game has no Minesweeper board: it is another game, or no cell was opened.',
    'replay-from-position': () =>
      "This game began from a position, and a replay must begin on a covered board. Save it as Petak's record.",
    'replay-without-opening': () => 'No cell of this game is open, and other programs refuse such a replay.',
    'too-long-for-replay': ({ days }) =>
      `A replay holds no game longer than ${days} days. Save it as Petak's record.`,
    'evf-to-terminal': () => 'EVF is not text. Send it to a file by adding "> game.evf".',
    'too-large-for-evf': ({ max }) => `An EVF board can have at most ${max} cells a side. Use RAWVF.`,
    'too-large-for-mbf': ({ max }) =>
      `An MBF board can have at most ${max} cells a side. Use the text format.`,
  },
  {
    'unknown-format': () =>
      `Format ini tidak dikenal Petak. Yang bisa dibaca: rekaman Petak, rekaman berakhiran ${REPLAY_EXTENSIONS}, serta papan berupa baris-baris petak, .mbf, .abf, .mine, .board, ID dan simpanan permainan Tatham, serta tautan Petak, PTTACG, dan JSMinesweeper.`,
    'too-many-moves': ({ max }) => `Rekaman ini melebihi batas ${max} klik.`,
    'too-many-games': ({ max }) => `Isi file melebihi batas ${max} permainan. Pecah menjadi beberapa file.`,
    'cut-file': ({ format }) =>
      `Data ${format} ini terpotong, jadi isinya tidak lengkap. Salin atau unduh lagi.`,
    'damaged-file': ({ format, damage, line }) =>
      `${line ? `Baris ${line}: ` : ''}Data ini rusak, atau bukan ${format}: ${damages.id[damage]}. Salin atau unduh lagi.`,
    'unknown-event': ({ line, event }) =>
      `Baris ${line}: gerakan mouse "${event}" tidak dikenal, jadi rekaman ini rusak. Perbaiki baris itu, atau unduh lagi file-nya.`,
    'unknown-version': ({ format, version }) =>
      `Petak tidak mengenal ${format} versi ${version}. File-nya terlalu baru, rusak, atau berformat lain.`,
    'unknown-rules': ({ format, rules }) =>
      `Rekaman ${format} ini memakai varian aturan yang tidak didukung Petak (${rules}). Hanya permainan dengan aturan biasa yang bisa dibaca.`,
    'position-size': ({ width, height, columns, rows }) =>
      `Baris pertama menyebut ${width}x${height}, tetapi isinya ${rows} baris dengan ${columns} petak. Samakan keduanya.`,
    'no-size-line': ({ rows }) =>
      `Jumlah ranjaunya tidak disebutkan. Tambahkan baris pertama berisi jumlah kolom, baris, dan ranjau, misalnya ${sizeLine(rows)}, atau pakai "petak solve" dengan --mines B.`,
    'two-covered-marks': ({ first, second }) =>
      `"${first}" dan "${second}" sama-sama bisa berarti petak tertutup. Tulis ? untuk petak tertutup, F untuk bendera, dan 0 untuk petak kosong.`,
    'wrong-number': ({ x, y }) =>
      `Angka di (${x}, ${y}) tidak sama dengan jumlah ranjau di sekitarnya. Perbaiki angka itu, atau jika ini posisi, tulis ? untuk petak tertutup.`,
    'other-puzzle': ({ puzzle }) =>
      `Ini simpanan teka-teki "${puzzle}". Petak hanya bisa membaca simpanan Mines.`,
    'id-without-mines': () =>
      'ID permainan ini hanya berisi seed acak, tanpa ranjau. Di Mines, buka dulu satu petak, lalu salin ID dari Game > Specific.',
    'several-boards': () => 'Di sini ada lebih dari satu papan. Simpan satu papan saja di tiap file.',
    'position-without-mines': () =>
      'Ini posisi, bukan papan: letak ranjaunya tidak semua diketahui. Analisis saja dengan "petak solve" atau editor posisi.',
    'record-without-mines': () =>
      'Permainan ini tidak punya papan Minesweeper: jenisnya lain, atau belum ada petak yang dibuka.',
    'replay-from-position': () =>
      'Permainan ini dimulai dari sebuah posisi, sedangkan format ini harus dimulai dari papan tertutup. Simpan sebagai rekaman Petak.',
    'replay-without-opening': () =>
      'Belum ada petak yang terbuka, dan program lain menolak rekaman seperti itu.',
    'too-long-for-replay': ({ days }) =>
      `Format ini tidak bisa menyimpan permainan yang lebih lama dari ${days} hari. Simpan sebagai rekaman Petak.`,
    'evf-to-terminal': () => 'EVF bukan teks. Arahkan ke file dengan menambahkan "> permainan.evf".',
    'too-large-for-evf': ({ max }) => `Sisi papan EVF paling panjang ${max} petak. Pakai RAWVF.`,
    'too-large-for-mbf': ({ max }) => `Sisi papan MBF paling panjang ${max} petak. Pakai format teks.`,
  },
);
