import { bilingual } from './language.ts';

/** Line-by-line play, whatever the game. */
export const plainWords = bilingual(
  {
    seed: 'seed',
    helpIsThere: 'Type "help" for the rules and commands.',
    assistCommands: [
      '  hint         a nudge; ask again for more',
      '  undo         take back the last action',
    ],
    commands: [
      '  look X Y     show the board around a cell; costs no turn',
      '  print        show the whole board',
      '  stop         end the game',
      '  quit         leave, and keep the game for "petak resume"',
    ],
    window: (left: number, right: number, low: number, high: number) =>
      `Showing x ${left} to ${right}, y ${low} to ${high}. "look X Y" looks elsewhere, and "print" shows it all.`,
    afterLoss: 'Type "undo" to take that back, or press Enter to leave.',
    notANumber: (text: string) => `"${text}" is not a whole number. Type digits, such as 10, or "quit".`,
    notOnMenu: (text: string, last: number) => `"${text}" is not on the menu. Choose from 1 to ${last}.`,
  },
  {
    seed: 'seed',
    helpIsThere: 'Ketik "bantuan" untuk melihat aturan dan perintah.',
    assistCommands: [
      '  petunjuk     minta petunjuk; ulangi supaya lebih jelas',
      '  urungkan     batalkan aksi terakhir',
    ],
    commands: [
      '  lihat X Y    tampilkan papan di sekitar petak itu; tidak memakai giliran',
      '  cetak        tampilkan seluruh papan',
      '  berhenti     akhiri permainan',
      '  keluar       keluar, dan simpan permainan untuk "petak resume"',
    ],
    window: (left, right, low, high) =>
      `Yang tampil x ${left} sampai ${right}, y ${low} sampai ${high}. "lihat X Y" menggeser tampilan, "cetak" menampilkan semuanya.`,
    afterLoss: 'Ketik "urungkan" untuk membatalkannya, atau tekan Enter untuk keluar.',
    notANumber: (text) => `"${text}" bukan bilangan bulat. Ketik angka, misalnya 10, atau "keluar".`,
    notOnMenu: (text, last) => `"${text}" tidak ada di menu. Pilih dari 1 sampai ${last}.`,
  },
);
