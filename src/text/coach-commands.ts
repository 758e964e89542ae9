import { bilingual } from './language.ts';

/** The words of `petak solve` and `petak generate`. */
export const coachCommandWords = bilingual(
  {
    solve: 'Analyse positions: the chance of a mine in every cell, or what each action is worth.',
    solveFile: 'a JSON position, JSON Lines, a text position, a board or a link; - is standard input',
    solveMines: 'the mine count, for a position that gives none or in place of its own',
    askMineCount: 'How many mines are on the whole board, flagged ones included',
    position: (number: number) => `Position ${number}`,
    window: (left: number, right: number, low: number, high: number) =>
      `Columns ${left} to ${right} and rows ${low} to ${high} are shown. --json gives the whole board.`,
    legend: 'Two digits are the chance of a mine in percent. S is certainly safe, and * certainly a mine.',
    estimates:
      'This position is too hard to count in full, so the chances are estimates. S and * are still certain.',
    generate: 'Make Minesweeper boards.',
    count: 'how many boards; 1 if left out',
    format: 'text (the default) or mbf',
    generateSeed: 'any text; the same seed gives the same boards',
    startDropped: (cell: string) => `MBF holds no start cell. Begin this board at ${cell}.`,
  },
  {
    solve: 'Analisis posisi: peluang ranjau di setiap petak, atau nilai setiap aksi.',
    solveFile: 'posisi JSON, JSON Lines, posisi teks, papan, atau tautan; - berarti stdin',
    solveMines: 'jumlah ranjau, untuk posisi yang tidak menyebutkannya atau sebagai penggantinya',
    askMineCount: 'Jumlah ranjau di seluruh papan, termasuk yang sudah ditandai',
    position: (number) => `Posisi ${number}`,
    window: (left, right, low, high) =>
      `Yang tampil kolom ${left} sampai ${right} dan baris ${low} sampai ${high}. --json memberikan seluruh papan.`,
    legend: 'Angka dua digit menunjukkan peluang ranjau dalam persen. S pasti aman, dan * pasti ranjau.',
    estimates:
      'Posisi ini terlalu rumit untuk dihitung persis, jadi peluangnya hanya perkiraan. S dan * tetap pasti.',
    generate: 'Buat papan Minesweeper.',
    count: 'jumlah papan; 1 jika tidak diisi',
    format: 'text (bawaan) atau mbf',
    generateSeed: 'teks bebas; seed yang sama menghasilkan papan yang sama',
    startDropped: (cell) => `MBF tidak menyimpan petak awal. Mulai papan ini dari ${cell}.`,
  },
);
