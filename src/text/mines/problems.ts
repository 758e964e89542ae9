import type { PositionProblem } from '../../games/mines/check-rows.ts';
import type { FieldRefusal } from '../../games/mines/field.ts';
import type { TextBoardProblem } from '../../games/mines/formats/text-board.ts';
import type { TextGridProblem } from '../../games/mines/formats/text-grid.ts';
import type { LayoutProblem } from '../../games/mines/layout.ts';
import type { SettingsProblem } from '../../games/mines/settings.ts';
import { at, bilingual, counted, type Phrases } from '../language.ts';

type MinesProblem =
  PositionProblem | FieldRefusal | SettingsProblem | LayoutProblem | TextBoardProblem | TextGridProblem;

export const minesProblems = bilingual<Phrases<MinesProblem>>(
  {
    'off-board': (cell) =>
      `${at(cell)} is off the board: x goes from 0 to ${cell.width - 1}, and y from 0 to ${cell.height - 1}.`,
    'already-open': (cell) => `${at(cell)} is already open.`,
    flagged: (cell) => `${at(cell)} is flagged. Take the flag off first.`,
    'chord-needs-number': (cell) => `A chord needs an open number, and ${at(cell)} is not one.`,
    'chord-flag-count': (cell) =>
      `The ${cell.number} at ${at(cell)} has ${counted(cell.flags, 'flag')} around it. A chord needs exactly ${cell.number}.`,
    'chord-opens-nothing': (cell) => `There is nothing to open around ${at(cell)}.`,
    'bad-mine-count': ({ width, height, max }) => `A ${width}x${height} board takes from 0 to ${max} mines.`,
    'row-count': ({ rows, height }) =>
      `The position has ${counted(rows, 'row')}, but its height is ${height}. Make them agree.`,
    'row-length': ({ y, cells, width }) =>
      `Row ${y} has ${counted(cells, 'cell')}, but the width is ${width}. Make them agree.`,
    'bad-mark': (cell) => `"${cell.found}" at ${at(cell)} is not a cell. Use only ${cell.allowed}`,
    'layout-mismatch': (cell) =>
      `The mines that were given do not fit what the position shows at ${at(cell)}.`,
    'bad-start': () => 'The start cell must be a safe cell on the board.',
    'needs-layout': () =>
      'A no-guess or daily board, or one with a start cell, needs its layout. Generate it first.',
    'bad-layout': () => "The mine layout does not fit the board's size and mine count.",
    'stacked-boards': ({ boards }) =>
      `Blank lines split the rows into ${boards} blocks of one size. If they are ${boards} boards, give each a file. If they are one, take the blank lines out.`,
    'two-starts': () => 'The board has more than one start cell (S). Keep one.',
    'no-rows': ({ allowed }) => `No board was found. Write one row a line, using ${allowed}`,
    'bad-cell': ({ line, found, allowed }) => `Line ${line}: "${found}" is not a cell. Use only ${allowed}`,
    'ragged-row': ({ line, cells, firstLine, width }) =>
      `Line ${line} has ${counted(cells, 'cell')}, but line ${firstLine} has ${width}. Make all rows the same length.`,
  },
  {
    'off-board': (cell) =>
      `${at(cell)} ada di luar papan: x dari 0 sampai ${cell.width - 1}, dan y dari 0 sampai ${cell.height - 1}.`,
    'already-open': (cell) => `${at(cell)} sudah terbuka.`,
    flagged: (cell) => `${at(cell)} sudah ditandai. Cabut dulu benderanya.`,
    'chord-needs-number': (cell) =>
      `Yang bisa disapu hanya angka yang sudah terbuka, dan ${at(cell)} bukan angka.`,
    'chord-flag-count': (cell) =>
      `Di sekitar angka ${cell.number} pada ${at(cell)} ada ${cell.flags} bendera. Untuk menyapu harus tepat ${cell.number}.`,
    'chord-opens-nothing': (cell) => `Tidak ada yang bisa dibuka di sekitar ${at(cell)}.`,
    'bad-mine-count': ({ width, height, max }) =>
      `Papan ${width}x${height} bisa diisi 0 sampai ${max} ranjau.`,
    'row-count': ({ rows, height }) =>
      `Posisi ini punya ${rows} baris, padahal tingginya ${height}. Samakan keduanya.`,
    'row-length': ({ y, cells, width }) =>
      `Baris ${y} berisi ${cells} petak, padahal lebarnya ${width}. Samakan keduanya.`,
    'bad-mark': (cell) =>
      `"${cell.found}" di ${at(cell)} bukan petak. Yang boleh dipakai hanya ${cell.allowed}`,
    'layout-mismatch': (cell) => `Ranjau yang diberikan tidak cocok dengan isi posisi di ${at(cell)}.`,
    'bad-start': () => 'Petak awal harus berupa petak aman di dalam papan.',
    'needs-layout': () =>
      'Papan tanpa tebakan, papan harian, atau papan dengan petak awal memerlukan susunan ranjau. Buat dulu papannya.',
    'bad-layout': () => 'Susunan ranjau tidak cocok dengan ukuran papan dan jumlah ranjaunya.',
    'stacked-boards': ({ boards }) =>
      `Baris kosong membagi isinya menjadi ${boards} blok yang sama besar. Jika itu ${boards} papan, pisahkan ke file masing-masing. Jika satu papan, hapus baris kosongnya.`,
    'two-starts': () => 'Papan ini punya lebih dari satu petak awal (S). Sisakan satu saja.',
    'no-rows': ({ allowed }) => `Papan tidak ditemukan. Tulis papan baris demi baris, memakai ${allowed}`,
    'bad-cell': ({ line, found, allowed }) =>
      `Baris ${line}: "${found}" bukan petak. Yang boleh dipakai hanya ${allowed}`,
    'ragged-row': ({ line, cells, firstLine, width }) =>
      `Baris ${line} berisi ${cells} petak, sedangkan baris ${firstLine} berisi ${width}. Samakan panjang semua baris.`,
  },
);
