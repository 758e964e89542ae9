import { bilingual, counted, type Language } from './language.ts';

/** The day's boards, the streak and the calendar. */
export const todayWords = bilingual(
  {
    today: 'Today',
    calendar: 'Calendar',
    calendarAbout: 'streak and past days',
    puzzle: 'Puzzle',
    notPlayed: 'Not played',
    underWay: 'Under way',
    wonIn: (time: string) => `Won in ${time}`,
    lostAfter: (time: string) => `Lost after ${time}`,
    solvedIn: (time: string) => `Solved in ${time}`,
    missed: 'Missed',
    assisted: 'assisted',
    playedLater: 'played later',
    playAgain: 'Have a second go',
    continueAgain: 'Continue the second go',
    firstCounts: 'Your first go counts. Another is marked as a second go, and sets no best.',
    shareResult: 'Share result',
    copyResult: 'Copy result',
    result: 'Result for a chat',
    copyYourself: 'Select the text and copy it.',
    next: (hours: number, minutes: number) => `Next in ${hours > 0 ? `${hours} h` : `${minutes} min`}`,
    streak: (days: number) => `${counted(days, 'day')} in a row`,
    currentStreak: 'Days in a row',
    longestStreak: 'Longest streak',
    marks: { 'on-time': 'played on the day', later: 'played later' },
    streakRule:
      'Finish a daily board or answer the puzzle to keep your streak. A past day played later does not count. Days change at 00:00 UTC.',
    previousMonth: 'Previous month',
    nextMonth: 'Next month',
    askDay: 'Type a day as YYYY-MM-DD, or press Enter to go back.',
    badDay: (first: string, last: string) => `That is not a day from ${first} to ${last}.`,
    keys: { day: 'day', month: 'month' },
  },
  {
    today: 'Hari ini',
    calendar: 'Kalender',
    calendarAbout: 'hari-hari yang lalu',
    puzzle: 'Teka-teki',
    notPlayed: 'Belum main',
    underWay: 'Belum selesai',
    wonIn: (time) => `Menang, ${time}`,
    lostAfter: (time) => `Kalah, ${time}`,
    solvedIn: (time) => `Benar, ${time}`,
    missed: 'Belum berhasil',
    assisted: 'dengan bantuan',
    playedLater: 'susulan',
    playAgain: 'Coba sekali lagi',
    continueAgain: 'Lanjutkan percobaan ulang',
    firstCounts: 'Yang dihitung percobaan pertama. Percobaan ulang diberi tanda, dan tidak mencetak rekor.',
    shareResult: 'Bagikan hasil',
    copyResult: 'Salin hasil',
    result: 'Hasil untuk dibagikan',
    copyYourself: 'Pilih teksnya, lalu salin.',
    next: (hours, minutes) => `Berganti ${hours > 0 ? `${hours} jam` : `${minutes} menit`} lagi`,
    streak: (days) => `${days} hari beruntun`,
    currentStreak: 'Hari beruntun',
    longestStreak: 'Terpanjang',
    marks: { 'on-time': 'dimainkan pada harinya', later: 'susulan' },
    streakRule:
      'Selesaikan satu papan harian atau jawab teka-tekinya supaya hari beruntunmu tidak putus. Main susulan tidak dihitung. Hari berganti pukul 00.00 UTC (07.00 WIB).',
    previousMonth: 'Bulan sebelumnya',
    nextMonth: 'Bulan berikutnya',
    askDay: 'Ketik tanggal dengan bentuk TTTT-BB-HH, atau tekan Enter untuk kembali.',
    badDay: (first, last) => `Tanggalnya harus antara ${first} dan ${last}.`,
    keys: { day: 'hari', month: 'bulan' },
  },
);

const DATE_STYLES = {
  short: { day: 'numeric', month: 'short' },
  full: { weekday: 'long', day: 'numeric', month: 'long', year: 'numeric' },
  month: { month: 'long', year: 'numeric' },
  weekday: { weekday: 'short' },
} as const;

/** A UTC day, given as YYYY-MM-DD. */
export function dayLabel(day: string, style: keyof typeof DATE_STYLES, language: Language): string {
  const locale = language === 'en' ? 'en-GB' : language;
  return new Date(day).toLocaleDateString(locale, { ...DATE_STYLES[style], timeZone: 'UTC' });
}

/** Monday first. */
export function weekdayLabels(language: Language): string[] {
  return [1, 2, 3, 4, 5, 6, 7].map((day) => dayLabel(`2024-01-0${day}`, 'weekday', language));
}
