import { bilingual, counted } from './language.ts';

/** What a command says while it works, and when Ctrl-C has stopped it. */
export const stoppingWords = bilingual(
  {
    importing: 'Importing games…',
    exporting: 'Exporting games…',
    comparing: 'checking the old file',
    reviewing: 'Reviewing…',
    generating: 'Making boards…',
    solving: 'Solving…',
    playing: 'Playing…',
    notExported: (file: string) => `Interrupted. Nothing was written to ${file}.`,
    partlyExported: 'Interrupted. The export is incomplete.',
    reviewed: (count: number) => `Interrupted after ${counted(count, 'review')}.`,
    generated: (boards: number, wanted: number) =>
      `Interrupted after ${boards} of ${counted(wanted, 'board')}.`,
    solved: (positions: number) => `Interrupted after ${counted(positions, 'position')}.`,
    outputCut: 'The program reading the output did not take all of it.',
  },
  {
    importing: 'Mengimpor permainan…',
    exporting: 'Mengekspor permainan…',
    comparing: 'memeriksa file lama',
    reviewing: 'Mengulas…',
    generating: 'Membuat papan…',
    solving: 'Menganalisis…',
    playing: 'Bermain…',
    notExported: (file) => `Dihentikan. Tidak ada yang ditulis ke ${file}.`,
    partlyExported: 'Dihentikan. Hasil ekspor belum lengkap.',
    reviewed: (count) => `Dihentikan setelah ${count} ulasan.`,
    generated: (boards, wanted) => `Dihentikan setelah ${boards} dari ${wanted} papan.`,
    solved: (positions) => `Dihentikan setelah ${positions} posisi.`,
    outputCut: 'Sebagian output belum diterima oleh program yang membacanya.',
  },
);
