import { bilingual } from '../language.ts';

export const settingsWords = bilingual(
  {
    language: 'Language',
    theme: 'Theme',
    themes: { auto: 'Device', light: 'Light', dark: 'Dark', contrast: 'Contrast', classic: 'Classic' },
    cellSize: 'Size of a cell',
    fitted: 'To fit',
    rulers: 'Number the rows and columns',
    counters: 'Count clicks during Minesweeper',
    hold: 'How long to hold for a flag',
    holds: { short: 'Short', usual: 'Usual', long: 'Long' },
    chord: 'The middle button, or both together, always does.',
    clickChords: 'A left click on a number opens around it',
    rightChords: 'A right click on a number opens around it',
  },
  {
    language: 'Bahasa',
    theme: 'Tema',
    themes: { auto: 'Otomatis', light: 'Terang', dark: 'Gelap', contrast: 'Kontras', classic: 'Klasik' },
    cellSize: 'Ukuran petak',
    fitted: 'Pas layar',
    rulers: 'Tampilkan nomor baris dan kolom',
    counters: 'Hitung klik selama bermain Minesweeper',
    hold: 'Lama menahan untuk memasang bendera',
    holds: { short: 'Singkat', usual: 'Biasa', long: 'Lama' },
    chord: 'Tombol tengah, atau kedua tombol sekaligus, selalu begitu.',
    clickChords: 'Klik kiri pada angka membuka petak di sekitarnya',
    rightChords: 'Klik kanan pada angka membuka petak di sekitarnya',
  },
);
