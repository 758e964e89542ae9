import type { Cell } from '../core/grid.ts';
import type { PositionProblem } from '../games/mines/check-position.ts';
import type { GeneratorProblem } from '../games/mines/generator/generate.ts';
import type { SolverProblem } from '../games/mines/solver/analyse.ts';
import type { RobotPositionProblem } from '../games/robot/check-position.ts';
import { at, bilingual, counted, listed, type Phrases } from './language.ts';

/** What can be wrong with what `solve` reads, or with what `generate` is asked to write. */
export type CoachCommandProblem =
  | { code: 'no-position' }
  | { code: 'position-too-large'; megabytes: number }
  | { code: 'record-not-position' }
  | { code: 'one-mbf-board' }
  | { code: 'binary-to-terminal' };

type CoachProblem =
  SolverProblem | PositionProblem | RobotPositionProblem | GeneratorProblem | CoachCommandProblem;

const MAX_LISTED = 12;

function places(cells: readonly Cell[], and: string, more: string): string {
  const named = cells.slice(0, MAX_LISTED).map(at);
  return listed(cells.length > MAX_LISTED ? [...named, `${cells.length - MAX_LISTED} ${more}`] : named, and);
}

export const coachProblems = bilingual<Phrases<CoachProblem>>(
  {
    'clashing-clues': ({ cells }) =>
      cells.length === 1
        ? `No layout of mines fits the number at ${at(cells[0])}. Check it and the cells around it.`
        : `No layout of mines fits the numbers at ${places(cells, 'and', 'more')}: they clash. Check them for a typo.`,
    'impossible-mine-count': ({ mines, min, max }) =>
      mines > min && mines < max
        ? `No layout with exactly ${counted(mines, 'mine')} fits the numbers, though ${min} or ${max} would. Check the mine count.`
        : `No layout with ${counted(mines, 'mine')} fits: the position holds ${min === max ? `exactly ${min}` : `from ${min} to ${max}`}. Check the mine count.`,
    'row-count': ({ rows, height }) =>
      `The position has ${counted(rows, 'row')}, but its height is ${height}. Make them agree.`,
    'row-length': ({ y, cells, width }) =>
      `Row ${y} has ${counted(cells, 'cell')}, but the width is ${width}. Make them agree.`,
    'bad-mark': (cell) => `"${cell.found}" at ${at(cell)} is not a cell. Use only ${cell.allowed}`,
    'same-cell': (cell) => `The robot and a cockroach cannot both stand on ${at(cell)}. Move one of them.`,
    'dead-roach': () => 'A cockroach with health 0 is replaced at once. Give it a health from 1 to 20.',
    'no-board-found': ({ width, height, mines }) =>
      `No ${width}x${height} board with ${counted(mines, 'mine')} that needs no guess was found. Try fewer mines or another size, or allow guessing.`,
    'no-position': () =>
      'No position was found. Give a JSON position, one JSON position a line, or rows under a first line such as 9x9x10.',
    'position-too-large': ({ megabytes }) => `The position is larger than the limit of ${megabytes} MB.`,
    'record-not-position': () => 'This is the record of a game, not a position. Use "petak review" for it.',
    'one-mbf-board': () => 'An MBF file holds one board. Leave out --count, or use --format text.',
    'binary-to-terminal': () => 'MBF is not text. Send it to a file by adding "> board.mbf".',
  },
  {
    'clashing-clues': ({ cells }) =>
      cells.length === 1
        ? `Tidak ada susunan ranjau yang cocok dengan angka di ${at(cells[0])}. Periksa angka itu dan petak di sekitarnya.`
        : `Tidak ada susunan ranjau yang cocok dengan angka di ${places(cells, 'dan', 'lainnya')}: angkanya saling bertentangan. Periksa apakah ada salah ketik.`,
    'impossible-mine-count': ({ mines, min, max }) =>
      mines > min && mines < max
        ? `Tidak ada susunan tepat ${mines} ranjau yang cocok dengan angka-angkanya, padahal ${min} atau ${max} bisa. Periksa jumlah ranjaunya.`
        : `Tidak ada susunan ${mines} ranjau yang cocok: posisi ini memuat ${min === max ? `tepat ${min}` : `${min} sampai ${max}`} ranjau. Periksa jumlah ranjaunya.`,
    'row-count': ({ rows, height }) =>
      `Posisi ini punya ${rows} baris, padahal tingginya ${height}. Samakan keduanya.`,
    'row-length': ({ y, cells, width }) =>
      `Baris ${y} berisi ${cells} petak, padahal lebarnya ${width}. Samakan keduanya.`,
    'bad-mark': (cell) => `"${cell.found}" di ${at(cell)} bukan petak. Pakai hanya ${cell.allowed}`,
    'same-cell': (cell) =>
      `Robot dan kecoak tidak bisa sama-sama berada di ${at(cell)}. Pindahkan salah satunya.`,
    'dead-roach': () => 'Kecoak yang nyawanya 0 langsung diganti. Beri nyawa dari 1 sampai 20.',
    'no-board-found': ({ width, height, mines }) =>
      `Papan ${width}x${height} dengan ${mines} ranjau yang tanpa tebakan tidak ditemukan. Kurangi ranjaunya, ganti ukurannya, atau izinkan tebakan.`,
    'no-position': () =>
      'Posisi tidak ditemukan. Berikan satu posisi JSON, satu posisi JSON per baris, atau baris-baris papan di bawah baris pertama seperti 9x9x10.',
    'position-too-large': ({ megabytes }) => `Ukuran posisi melebihi batas ${megabytes} MB.`,
    'record-not-position': () =>
      'Ini rekaman permainan, bukan posisi. Pakai "petak review" untuk membukanya.',
    'one-mbf-board': () =>
      'Satu berkas MBF hanya memuat satu papan. Hapus --count, atau pakai --format text.',
    'binary-to-terminal': () => 'MBF bukan teks. Arahkan ke berkas dengan menambahkan "> papan.mbf".',
  },
);
