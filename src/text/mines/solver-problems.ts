import type { Cell } from '../../core/grid.ts';
import type { GeneratorProblem } from '../../games/mines/generator/generate.ts';
import type { SolverProblem } from '../../games/mines/solver/analyse.ts';
import { at, bilingual, counted, listed, type Phrases } from '../language.ts';
import { gradeWords } from './grades.ts';

const MAX_LISTED = 12;

function places(cells: readonly Cell[], and: string, more: string): string {
  const named = cells.slice(0, MAX_LISTED).map(at);
  return listed(cells.length > MAX_LISTED ? [...named, `${cells.length - MAX_LISTED} ${more}`] : named, and);
}

export const solverProblems = bilingual<Phrases<SolverProblem | GeneratorProblem>>(
  {
    'clashing-clues': ({ cells }) =>
      cells.length === 1
        ? `No layout of mines fits the number at ${at(cells[0])}. Check it and the cells around it.`
        : `No layout of mines fits the numbers at ${places(cells, 'and', 'more')}: they clash. Check them for a typo.`,
    'impossible-mine-count': ({ mines, min, max }) =>
      mines > min && mines < max
        ? `No layout with exactly ${counted(mines, 'mine')} fits the numbers, though ${min} or ${max} would. Check the mine count.`
        : `No layout with ${counted(mines, 'mine')} fits: the position holds ${min === max ? `exactly ${min}` : `from ${min} to ${max}`}. Check the mine count.`,
    'no-board-found': ({ width, height, mines }) =>
      `No ${width}x${height} board with ${counted(mines, 'mine')} that needs no guess was found. Try fewer mines or another size, or allow guessing.`,
    'no-graded-board': ({ width, height, mines, grade }) =>
      `No ${grade} ${width}x${height} board with ${counted(mines, 'mine')} was found. Try another size, mine count or grade.`,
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
    'no-board-found': ({ width, height, mines }) =>
      `Tidak ditemukan papan tanpa tebakan berukuran ${width}x${height} dengan ${mines} ranjau. Kurangi ranjaunya, ganti ukurannya, atau izinkan tebakan.`,
    'no-graded-board': ({ width, height, mines, grade }) =>
      `Tidak ditemukan papan ${gradeWords.id.names[grade].toLowerCase()} berukuran ${width}x${height} dengan ${mines} ranjau. Coba ukuran, jumlah ranjau, atau kesulitan lain.`,
  },
);
