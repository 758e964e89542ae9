import { bilingual } from '../language.ts';

export const minesPlainWords = bilingual(
  {
    askSide: 'Board size N (N x N cells)',
    askMines: 'Number of mines B',
    intro: 'Open a cell by its column and row, such as "3 4". "f 3 4" flags it.',
    commands: [
      '  X Y          open the cell in column X, row Y; (0, 0) is top left',
      '  flag X Y     put a flag on a cell or take it off; also "f X Y"',
      '  chord X Y    open around a number that has all its flags; also "c X Y"',
    ],
    legend: 'On the board, a dot is a covered cell and F is a flag.',
    lossLegend: 'A star is a mine, a cross the one that was hit, and ! a wrong flag.',
  },
  {
    askSide: 'Ukuran papan N (N x N petak)',
    askMines: 'Jumlah ranjau B',
    intro: 'Buka petak dengan mengetik kolom dan barisnya, misalnya "3 4". "tandai 3 4" memasang bendera.',
    commands: [
      '  X Y          buka petak di kolom X, baris Y; (0, 0) ada di kiri atas',
      '  tandai X Y   pasang atau cabut bendera; bisa juga "f X Y"',
      '  sapu X Y     buka sekeliling angka yang benderanya sudah pas; bisa juga "c X Y"',
    ],
    legend: 'Di papan, titik berarti petak tertutup dan F berarti bendera.',
    lossLegend:
      'Bintang berarti ranjau, silang berarti ranjau yang meledak, dan ! berarti bendera yang salah.',
  },
);
