import type { LeftOutReason, LossCause } from '../../games/mines/insights/findings.ts';
import type { Advice, TimePart, Trend } from '../../games/mines/insights/types.ts';
import { bilingual } from '../language.ts';

type TitledText = readonly [title: string, about: string];

export const timePartWords = bilingual<Readonly<Record<TimePart, TitledText>>>(
  {
    travel: ['Getting from cell to cell', 'The extra time of moves whose cell is further away.'],
    returns: ['Coming back', 'The way back to safe cells that you had left behind.'],
    'unused-flags': ['Unused flags', 'Flags that no chord relied on, and the way to them.'],
    'wasted-clicks': ['Wasted clicks', 'Clicks that changed nothing.'],
    'one-number': [
      'One number, and clicking',
      'What any move takes: reading a number and clicking beside it.',
    ],
    'two-numbers': ['Two numbers', 'The extra time of moves that need two numbers together.'],
    numbers: ['Three or more numbers', 'The extra time of moves that need longer reasoning.'],
    'mine-count': ['The mine count', 'The extra time of moves that need the count of mines left.'],
    guessing: ['Guessing', 'The search for a first opening, and the extra time of later guesses.'],
    breaks: ['Breaks', 'Waits far too long to be thinking.'],
  },
  {
    travel: ['Pindah antarpetak', 'Tambahan waktu karena petak berikutnya lebih jauh.'],
    returns: ['Kembali lagi', 'Perjalanan kembali ke petak aman yang tadi kamu tinggalkan.'],
    'unused-flags': [
      'Bendera tak terpakai',
      'Bendera yang tidak dipakai untuk menyapu, dan perjalanan ke sana.',
    ],
    'wasted-clicks': ['Klik sia-sia', 'Klik yang tidak mengubah apa pun.'],
    'one-number': [
      'Satu angka, dan mengeklik',
      'Waktu dasar tiap langkah: membaca angka, lalu mengeklik di sebelahnya.',
    ],
    'two-numbers': ['Dua angka', 'Tambahan waktu untuk langkah yang butuh dua angka sekaligus.'],
    numbers: ['Tiga angka atau lebih', 'Tambahan waktu untuk langkah yang butuh penalaran lebih panjang.'],
    'mine-count': ['Jumlah ranjau', 'Tambahan waktu untuk langkah yang butuh jumlah sisa ranjau.'],
    guessing: ['Menebak', 'Mencari bukaan pertama, dan tambahan waktu untuk tebakan sesudahnya.'],
    breaks: ['Istirahat', 'Jeda yang terlalu lama untuk disebut berpikir.'],
  },
);

export const lossCauseWords = bilingual<Readonly<Record<LossCause, TitledText>>>(
  {
    'wrong-flag': ['A wrong flag', 'A chord trusted a flag with no mine under it.'],
    blunder: ['A certain mine', 'The numbers proved that the cell held a mine.'],
    'needless-guess': ['A needless guess', 'Another cell could be proved safe.'],
    'risky-guess': ['A risky guess', 'You had to guess, but another cell was clearly safer.'],
    'fifty-fifty': ['A 50/50', 'Nothing could ever have settled it.'],
    'forced-guess': ['A sound guess', 'You had to guess, chose well, and were unlucky.'],
  },
  {
    'wrong-flag': ['Bendera salah', 'Sapuan mengandalkan bendera di petak yang tidak berisi ranjau.'],
    blunder: ['Pasti ranjau', 'Angka-angkanya membuktikan petak itu berisi ranjau.'],
    'needless-guess': ['Tebakan tak perlu', 'Ada petak lain yang terbukti aman.'],
    'risky-guess': ['Tebakan berisiko', 'Kamu harus menebak, tetapi ada petak yang jelas lebih aman.'],
    'fifty-fifty': ['50/50', 'Memang tidak mungkin dipastikan.'],
    'forced-guess': ['Tebakan wajar', 'Kamu harus menebak, pilihanmu bagus, tetapi sedang sial.'],
  },
);

export const adviceWords = bilingual<Readonly<Record<Advice['topic'], TitledText>>>(
  {
    travel: [
      'Finish an area before you leave it',
      'You pass over safe cells for ones further away, and travel back for them. Take the nearest first.',
    ],
    'unused-flags': [
      'Flag only what you will chord',
      'Many of your flags never serve a chord. Keep those mines in your head instead.',
    ],
    'wasted-clicks': [
      'Make every click count',
      'Some of your clicks change nothing. Chord only where it opens a cell.',
    ],
    'two-numbers': [
      'Learn the two-number patterns by sight',
      'You slow down where two numbers must be read together.',
    ],
    numbers: [
      'Practise longer reasoning',
      'You slow down where three or more numbers must be read together.',
    ],
    'mine-count': [
      'Practise counting the mines left',
      'You slow down where only the mine count shows a safe cell.',
    ],
    guessing: ['Guess sooner', 'You wait before a guess. Once you see that nothing can settle it, take it.'],
    'wrong-flag': ['Be sure of a flag before you chord', 'You lose games to chords on a wrong flag.'],
    blunder: ['Look twice before you open', 'You lose games on cells that the numbers prove to be mines.'],
    'needless-guess': [
      'Look for a safe cell before you guess',
      'You lose games by guessing while a cell is provably safe.',
    ],
    'risky-guess': ['Choose safer guesses', 'You lose games on guesses where another cell is clearly safer.'],
  },
  {
    travel: [
      'Tuntaskan satu area sebelum pindah',
      'Kamu melewati petak aman demi yang lebih jauh, lalu harus kembali lagi. Ambil dulu yang terdekat.',
    ],
    'unused-flags': [
      'Tandai hanya yang akan disapu',
      'Banyak benderamu tidak pernah dipakai untuk menyapu. Ranjau seperti itu cukup diingat saja.',
    ],
    'wasted-clicks': [
      'Jangan buang-buang klik',
      'Sebagian klikmu tidak mengubah apa pun. Sapu hanya kalau ada petak yang akan terbuka.',
    ],
    'two-numbers': ['Hafalkan pola dua angka', 'Kamu melambat saat dua angka harus dibaca sekaligus.'],
    numbers: [
      'Latih penalaran yang lebih panjang',
      'Kamu melambat saat tiga angka atau lebih harus dibaca sekaligus.',
    ],
    'mine-count': [
      'Latih menghitung sisa ranjau',
      'Kamu melambat saat petak aman hanya bisa diketahui dari jumlah ranjau.',
    ],
    guessing: [
      'Menebaklah lebih cepat',
      'Kamu lama menimbang sebelum menebak. Kalau memang tidak bisa dipastikan, langsung tebak.',
    ],
    'wrong-flag': [
      'Pastikan benderanya sebelum menyapu',
      'Kamu sering kalah karena menyapu dengan bendera salah.',
    ],
    blunder: ['Cek lagi sebelum membuka', 'Kamu sering kalah di petak yang terbukti berisi ranjau.'],
    'needless-guess': [
      'Cari petak aman sebelum menebak',
      'Kamu sering kalah karena menebak, padahal ada petak yang terbukti aman.',
    ],
    'risky-guess': [
      'Pilih tebakan yang lebih aman',
      'Kamu sering kalah saat menebak, padahal ada petak yang jelas lebih aman.',
    ],
  },
);

export const changeWords = bilingual<Readonly<Record<Trend['change'], string>>>(
  { better: 'improving', worse: 'getting worse', unclear: 'no clear change' },
  { better: 'membaik', worse: 'memburuk', unclear: 'belum jelas berubah' },
);

export const leftOutWords = bilingual<Readonly<Record<LeftOutReason | 'repeated', string>>>(
  {
    unfinished: 'not played to the end',
    assisted: 'assisted',
    'too-large': 'with over 10,000 cells',
    'other-game': 'not a played game of Minesweeper',
    repeated: 'given twice',
  },
  {
    unfinished: 'tidak dimainkan sampai selesai',
    assisted: 'dengan bantuan',
    'too-large': 'lebih dari 10.000 petak',
    'other-game': 'bukan permainan Minesweeper',
    repeated: 'duplikat',
  },
);
