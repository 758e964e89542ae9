import type { PatternName, PatternTier } from '../../games/mines/patterns/catalogue.ts';
import { bilingual } from '../language.ts';

/** The catalogue's own screens and its command. */
export const patternWords = bilingual(
  {
    title: 'Patterns',
    about:
      'Shapes that come up again and again. Know them by sight, and you need not work them out each time.',
    all: 'All patterns',
    why: 'Why it works',
    practise: 'Practise',
    open: 'open',
    choose: 'choose',
    previous: (title: string) => `Previous: ${title}`,
    next: (title: string) => `Next: ${title}`,
    mines: (count: number) => `Mines on this board: ${count}`,
    picture: (rows: string) => `The example, row by row: ${rows}`,
    covered: 'covered',
    flagged: 'flag',
    practiseWith: (name: string) => `Practise it: petak train --pattern ${name}`,
    showOne: 'To see one with its proof: petak patterns NAME',
    unknown: 'There is no pattern of that name.',
    safest: (cell: string, chance: string) =>
      `The safest is ${cell}, at ${chance}, but its number would tell less, so it wins fewer games.`,
  },
  {
    title: 'Pola',
    about: 'Bentuk-bentuk yang sering muncul. Kalau sudah hafal, kamu tidak perlu menghitungnya lagi.',
    all: 'Semua pola',
    why: 'Alasannya',
    practise: 'Latihan',
    open: 'buka',
    choose: 'pilih',
    previous: (title) => `Sebelumnya: ${title}`,
    next: (title) => `Berikutnya: ${title}`,
    mines: (count) => `Ranjau di papan ini: ${count}`,
    picture: (rows) => `Contohnya, baris demi baris: ${rows}`,
    covered: 'tertutup',
    flagged: 'bendera',
    practiseWith: (name) => `Untuk berlatih: petak train --pattern ${name}`,
    showOne: 'Untuk melihat satu pola beserta buktinya: petak patterns NAMA',
    unknown: 'Tidak ada pola dengan nama itu.',
    safest: (cell, chance) =>
      `Yang paling aman sebenarnya ${cell}, yaitu ${chance}, tetapi angkanya kurang membantu, jadi peluang menangnya lebih kecil.`,
  },
);

export const tierIdeas = bilingual<Readonly<Record<PatternTier, string>>>(
  {
    'one-number': 'Most moves need no more than this.',
    'two-numbers': 'Compare two numbers that share cells.',
    numbers: 'Each number passes on an “at most” or an “at least”.',
    'mine-count': 'Near the end, the mines that are left are one more clue.',
    guessing: 'When nothing is certain, some guesses are still better than others.',
  },
  {
    'one-number': 'Kebanyakan langkah cukup dengan ini.',
    'two-numbers': 'Bandingkan dua angka yang menyentuh petak yang sama.',
    numbers: 'Tiap angka meneruskan batas “paling banyak” atau “paling sedikit”.',
    'mine-count': 'Menjelang akhir, sisa ranjau ikut menjadi petunjuk.',
    guessing: 'Saat tidak ada yang pasti, tetap ada tebakan yang lebih baik.',
  },
);

/** The idea of each pattern, whatever the board. */
export const patternIdeas = bilingual<Readonly<Record<PatternName, string>>>(
  {
    'all-mines':
      'A number with no covered cell to spare: all that it touches are mines. They often complete the number next to it.',
    'all-found': 'A number that has all its mines: every other cell that it touches is safe.',
    '1-1':
      'One number’s cells lie within the other’s, and hold all that it needs. So the cell beyond is safe.',
    '1-2':
      'The shared cells hold one mine at most. So the cell that only the 2 touches is a mine, and the one that only the 1 touches is safe.',
    '1-1-plus': 'A 1-1 that frees several cells at once, as it does round a corner.',
    '1-2-plus': 'A 1-2 that settles several cells at once, such as a 1 beside a 4.',
    '1-2-1': 'A 1-2 from both ends. Along a wall, the mines are in front of the 1s.',
    '1-2-2-1': 'A 1-2 from both ends. Along a wall, the mines are in front of the 2s.',
    'reduced-1-1': 'Take the mines that you know off the numbers, and a 1-1 is left.',
    'reduced-1-2': 'Take the mines that you know off the numbers, and a 1-2 is left.',
    'reduced-1-2-1':
      'Take the mines that you know off the numbers, and a 1-2-1 is left: 2-3-2 is a common one.',
    hole: 'A 1-1 where one number sits in a gap of the wall, or a cell further in. It frees the row behind.',
    triangle: 'Two numbers at a point of the open area share three cells. Compare them as in a 1-1 or a 1-2.',
    '1-3-1-corner':
      'Each 1 allows the 3 one mine on its side. So the corner cell is a mine, and the cells beyond the 1s are safe.',
    '2-2-2-corner': 'Each outer 2 forces a mine on its side of the middle 2. So the corner cell is safe.',
    'split-2':
      'A 2 whose cells are split between two 1s takes one mine from each. Both 1s then have their mines.',
    't-shape': 'Three or four numbers in a T. Those along the bar limit the 3 from two sides.',
    'several-numbers':
      'Three or four numbers in no fixed shape. Find what each allows or forces in the cells that they share, and add it up.',
    chain: 'Five numbers or more, each passing a count to the next, until one settles a cell.',
    counting: 'Separate groups of cells use up all the mines that are left. So the rest is safe.',
    cases:
      'Suppose that a cell is a mine, and follow it through. If that takes too many mines or too few, it is safe.',
    '50-50':
      'Two ways for the mines to lie, and no number can ever tell which. Take it now: waiting only costs time.',
    'best-guess': 'Not always the safest cell: a good guess also shows a number that lets you go on.',
  },
  {
    'all-mines':
      'Petak tertutup di sekitar sebuah angka sudah pas jumlahnya, jadi semuanya ranjau. Ranjau itu sering sekaligus memenuhi angka di sebelahnya.',
    'all-found': 'Ranjau sebuah angka sudah lengkap, jadi semua petak lain di sekitarnya aman.',
    '1-1':
      'Semua petak milik satu angka juga disentuh angka lain, dan ranjaunya sudah memenuhi angka itu. Jadi petak sisanya aman.',
    '1-2':
      'Petak yang disentuh keduanya berisi paling banyak satu ranjau. Jadi petak yang hanya disentuh angka 2 berisi ranjau, dan yang hanya disentuh angka 1 aman.',
    '1-1-plus': 'Pola 1-1 yang mengamankan beberapa petak sekaligus, misalnya di tikungan.',
    '1-2-plus': 'Pola 1-2 yang memastikan beberapa petak sekaligus, misalnya angka 1 di sebelah angka 4.',
    '1-2-1': 'Pola 1-2 dari kedua ujung. Di sepanjang dinding, ranjaunya ada di depan kedua angka 1.',
    '1-2-2-1': 'Pola 1-2 dari kedua ujung. Di sepanjang dinding, ranjaunya ada di depan kedua angka 2.',
    'reduced-1-1': 'Kurangi angkanya dengan ranjau yang sudah pasti, dan muncullah pola 1-1.',
    'reduced-1-2': 'Kurangi angkanya dengan ranjau yang sudah pasti, dan muncullah pola 1-2.',
    'reduced-1-2-1':
      'Kurangi angkanya dengan ranjau yang sudah pasti, dan muncullah pola 1-2-1. Contoh yang umum: 2-3-2.',
    hole: 'Pola 1-1 yang salah satu angkanya ada di celah dinding, atau satu petak lebih dalam. Baris di belakangnya aman.',
    triangle:
      'Dua angka di ujung daerah terbuka menyentuh tiga petak yang sama. Bandingkan keduanya seperti pada 1-1 atau 1-2.',
    '1-3-1-corner':
      'Tiap angka 1 hanya memberi angka 3 satu ranjau di sisinya. Jadi petak di sudut berisi ranjau, dan petak di seberang kedua angka 1 aman.',
    '2-2-2-corner':
      'Tiap angka 2 di tepi memastikan satu ranjau untuk angka 2 di tengah. Jadi petak di sudut aman.',
    'split-2':
      'Petak milik angka 2 terbagi di antara dua angka 1, jadi tiap bagian berisi satu ranjau. Kedua angka 1 pun terpenuhi.',
    't-shape':
      'Tiga atau empat angka membentuk huruf T. Angka-angka di palangnya membatasi angka 3 dari dua sisi.',
    'several-numbers':
      'Tiga atau empat angka tanpa bentuk tertentu. Cari batas tiap angka di petak yang disentuh bersama, lalu jumlahkan.',
    chain: 'Lima angka atau lebih saling meneruskan hitungan, sampai ada petak yang bisa dipastikan.',
    counting:
      'Beberapa kelompok petak yang terpisah menghabiskan semua sisa ranjau. Jadi petak lainnya aman.',
    cases:
      'Andaikan sebuah petak berisi ranjau, lalu telusuri akibatnya. Kalau ranjaunya jadi kelebihan atau kurang, petak itu aman.',
    '50-50':
      'Ada dua kemungkinan letak ranjau, dan tidak ada angka yang bisa memastikannya. Tebak sekarang saja: menunggu hanya membuang waktu.',
    'best-guess':
      'Tidak selalu petak yang paling aman: tebakan yang baik juga membuka angka yang membantu langkah berikutnya.',
  },
);
