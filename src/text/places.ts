import { bilingual } from './language.ts';

/** The places that the terminal's menus are arranged by. */
export const placeWords = bilingual(
  {
    play: 'Play',
    friends: 'Friends',
    race: 'Race',
    gradesAbout: 'no guessing, easy to evil',
    modes: 'All modes',
    modesAbout: 'easy, hard, endless',
    raceAbout: 'live, on one Wi-Fi',
    train: 'Train',
    course: 'Course and puzzles',
    progress: 'Progress',
    insights: 'Insights',
    insightsAbout: 'what costs you most',
    history: 'History',
    historyAbout: 'statistics and reviews',
    notARoom: 'A room\'s link has "#/race/" in it. Copy all of it.',
    askRace: [
      'To host a race, run "petak web --lan" and choose Race in the browser.',
      "To join one, paste its room's link. Enter alone goes back.",
    ],
  },
  {
    play: 'Main',
    friends: 'Teman',
    race: 'Balapan',
    gradesAbout: 'mudah sampai kejam',
    modes: 'Semua mode',
    modesAbout: 'mudah, sulit, tanpa akhir',
    raceAbout: 'langsung, di satu Wi-Fi',
    train: 'Latihan',
    course: 'Kursus & teka-teki',
    progress: 'Kemajuan',
    insights: 'Wawasan',
    insightsAbout: 'penyebab lambat dan kalah',
    history: 'Riwayat',
    historyAbout: 'statistik dan ulasan',
    notARoom: 'Tautan ruang memuat "#/race/". Salin seluruhnya.',
    askRace: [
      'Untuk jadi tuan rumah, jalankan "petak web --lan", lalu pilih Balapan.',
      'Untuk bergabung, tempel tautan ruangnya. Tekan Enter saja untuk batal.',
    ],
  },
);
