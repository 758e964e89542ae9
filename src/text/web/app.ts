import { bilingual } from '../language.ts';

/** The web app's frame and home page. */
export const appWords = bilingual(
  {
    headline: 'Three games on a grid of squares',
    promise: 'Always fair, with an exact coach that explains every move and a review of every game.',
    private: 'No account, no adverts, no network needed. Your games stay on this device.',
    play: 'Play',
    learn: 'Learn',
    lesson: 'Short lesson',
    custom: 'Custom',
    continue: 'Continue',
    home: 'Home',
    analyse: 'Analyse',
    settings: 'Settings',
    language: 'Language',
    theme: 'Theme',
    themes: { auto: 'Device', light: 'Light', dark: 'Dark', contrast: 'Contrast' },
    clickChords: 'A left click on a number opens around it',
    close: 'Close',
    cancel: 'Cancel',
    loading: 'Loading…',
    messages: 'Messages',
    trouble: 'That did not open',
    noSuchGame: 'This game is not stored in this browser. To pass a game on, use its Share link.',
    noSuchPage: 'There is no such page. If you followed a link, it may be damaged.',
    storageDenied:
      'This browser does not let Petak save. You can play on, but games last only until this page closes.',
    storageFull:
      'Storage is full, so this game is not being saved. You can play on, and export it from the history.',
    failed: (cause: string) => `Something went wrong (${cause}). Reloading the page may help.`,
  },
  {
    headline: 'Tiga permainan di atas petak',
    promise:
      'Selalu adil, dengan pelatih cermat yang menjelaskan tiap langkah dan ulasan untuk tiap permainan.',
    private: 'Tanpa akun, tanpa iklan, tanpa perlu jaringan. Permainanmu tetap di perangkat ini.',
    play: 'Main',
    learn: 'Belajar',
    lesson: 'Pelajaran singkat',
    custom: 'Atur sendiri',
    continue: 'Lanjutkan',
    home: 'Beranda',
    analyse: 'Analisis',
    settings: 'Pengaturan',
    language: 'Bahasa',
    theme: 'Tema',
    themes: { auto: 'Perangkat', light: 'Terang', dark: 'Gelap', contrast: 'Kontras' },
    clickChords: 'Klik kiri pada angka membuka sekelilingnya',
    close: 'Tutup',
    cancel: 'Batal',
    loading: 'Memuat…',
    messages: 'Pesan',
    trouble: 'Tidak bisa dibuka',
    noSuchGame:
      'Permainan ini tidak tersimpan di peramban ini. Untuk mengirim permainan, pakai tautan dari tombol Bagikan.',
    noSuchPage: 'Halaman ini tidak ada. Kalau kamu membuka tautan, mungkin tautannya rusak.',
    storageDenied:
      'Peramban ini tidak mengizinkan Petak menyimpan. Kamu tetap bisa main, tetapi permainan hilang saat halaman ditutup.',
    storageFull:
      'Penyimpanan penuh, jadi permainan ini tidak tersimpan. Kamu tetap bisa main, lalu mengekspornya dari riwayat.',
    failed: (cause) => `Terjadi kesalahan (${cause}). Coba muat ulang halaman ini.`,
  },
);
