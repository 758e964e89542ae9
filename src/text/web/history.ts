import { bilingual } from '../language.ts';

export const historyWebWords = bilingual(
  {
    import: 'Import',
    importFolder: 'Import a folder',
    noGameFiles: 'That folder holds no records or replays.',
    export: 'Export',
    bring: 'Play one, or import a history or a replay from another program. Dropping a file here works too.',
    importFull: 'Storage is full, so the import stopped. Free some space, and import the file again.',
    importDenied: 'This browser does not let Petak save, so the import stopped.',
    more: (left: number) => `Show more (${left} left)`,
  },
  {
    import: 'Impor',
    importFolder: 'Impor folder',
    noGameFiles: 'Folder itu tidak berisi rekaman.',
    export: 'Ekspor',
    bring: 'Ayo main! Bisa juga impor riwayatmu atau rekaman dari program lain. Seret saja file-nya ke sini.',
    importFull: 'Penyimpanan penuh, jadi impor terhenti. Kosongkan sebagian, lalu impor lagi file-nya.',
    importDenied: 'Browser ini tidak mengizinkan Petak menyimpan data, jadi impor terhenti.',
    more: (left) => `Tampilkan lagi (sisa ${left})`,
  },
);
