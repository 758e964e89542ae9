import { ENOUGH_GAMES } from '../../games/mines/insights/types.ts';
import { bilingual } from '../language.ts';
import { trainWords } from '../train.ts';

/** From a few games, an interval is either a single point or takes in everything. */
export const hasIntervals = (games: number) => games >= ENOUGH_GAMES;

export const insightsWords = bilingual(
  {
    title: 'Insights',
    examining: 'Studying the games',
    cancelled: 'Stopped. The games studied so far are kept, so the next run goes on from there.',
    noneFit: 'No finished game of Minesweeper fits that choice.',
    noneYet: 'Finish some games of Minesweeper, or import replays, to see where your time goes.',
    leftOut: 'Left out',
    allGames: 'All games',
    lastGames: (games: number) => `The last ${games}`,
    origins: { all: 'Own and imported', own: 'Played in Petak', imported: 'Imported' },
    games: 'Games',
    won: 'Won',
    meanGame: 'Mean time',
    meanWin: 'Mean winning time',
    advice: 'What to work on',
    tooFew: (games: number) =>
      `Too few games for advice: it takes ${ENOUGH_GAMES}, so play ${games} more. Until then these figures are rough.`,
    even: 'Nothing stands out in these games: no habit clearly costs you much.',
    time: 'Where the time goes',
    timeAbout: (games: number) =>
      `Mean seconds per game${hasIntervals(games) ? ', with 95% intervals' : ''}.`,
    reasoning: 'What reasoning costs',
    reasoningAbout:
      'The extra time of a move, compared with one just as far away that needs only one number.',
    kind: 'Kind',
    perGame: 'Per game',
    extra: 'Extra',
    interval: '95% interval',
    rarer: 'Rarer patterns',
    tooRare: 'too few',
    losses: 'What ends the lost games',
    lossesAbout: (games: number) =>
      `Games lost, and their share of all games${hasIntervals(games) ? ' with its 95% interval' : ''}.`,
    noLosses: 'None of these games was lost.',
    trends: 'Trends',
    trendsAbout:
      'Each point is a run of games, oldest first. The figures compare the earlier half with the later.',
    noTrends: `Trends show from ${2 * ENOUGH_GAMES} games on.`,
    trendNames: { winSeconds: 'Time of a win', speed: '3BV/s', winRate: 'Games won' },
    unit: 's',
    to: 'to',
    worthSeconds: (seconds: string, range: string) => `Worth up to ${seconds} a game (${range})`,
    perBoard: (seconds: string) => `or ${seconds} over a whole board`,
    worthWins: (wins: string, range: string) => `Worth up to ${wins} more wins in 100 games (${range})`,
    extraMove: (ms: string) => `Each such move takes you ${ms} longer.`,
    mostly: (pattern: string) => `Most of it goes to one pattern: ${pattern}.`,
    adviceTrend: (figures: string, isLoss: boolean) => `${figures} ${isLoss ? 'of games' : 'a board'}`,
    move: (move: number) => `move ${move}`,
    examples: 'Examples',
    drills: {
      train: (name: string) => `Train: ${name}`,
      read: (name: string) => `Read: ${name}`,
      storm: `Train against the clock: ${trainWords.en.titles.storm}`,
    },
  },
  {
    title: 'Wawasan',
    examining: 'Mempelajari permainan',
    cancelled: 'Dihentikan. Yang sudah dipelajari tetap disimpan, jadi nanti tinggal dilanjutkan.',
    noneFit: 'Tidak ada permainan Minesweeper yang sudah selesai dan cocok dengan pilihan itu.',
    noneYet:
      'Selesaikan beberapa permainan Minesweeper, atau impor rekaman, untuk melihat ke mana waktumu habis.',
    leftOut: 'Tidak dihitung',
    allGames: 'Semua',
    lastGames: (games) => `${games} terakhir`,
    origins: { all: 'Semua', own: 'Dimainkan di Petak', imported: 'Hasil impor' },
    games: 'Permainan',
    won: 'Menang',
    meanGame: 'Rata-rata waktu',
    meanWin: 'Rata-rata saat menang',
    advice: 'Yang perlu dilatih',
    tooFew: (games) =>
      `Permainanmu belum cukup untuk diberi saran: perlu ${ENOUGH_GAMES}, jadi main ${games} kali lagi. Untuk sementara, angka-angka ini masih kasar.`,
    even: 'Tidak ada yang menonjol: belum ada kebiasaan yang jelas-jelas merugikanmu di permainan ini.',
    time: 'Ke mana waktumu habis',
    timeAbout: (games) =>
      `Rata-rata detik per permainan${hasIntervals(games) ? ', dengan selang kepercayaan 95%' : ''}.`,
    reasoning: 'Waktu untuk bernalar',
    reasoningAbout: 'Tambahan waktu per langkah, dibanding langkah sejauh itu yang cukup dengan satu angka.',
    kind: 'Jenis',
    perGame: 'Per main',
    extra: 'Tambahan',
    interval: 'Selang 95%',
    rarer: 'Pola yang jarang',
    tooRare: 'terlalu sedikit',
    losses: 'Penyebab kalah',
    lossesAbout: (games) =>
      `Jumlah kekalahan, dan porsinya dari semua permainan${hasIntervals(games) ? ' dengan selang kepercayaan 95%' : ''}.`,
    noLosses: 'Tidak ada kekalahan di antara permainan ini.',
    trends: 'Tren',
    trendsAbout:
      'Tiap titik mewakili sejumlah permainan, dari yang paling lama. Angkanya membandingkan paruh awal dengan paruh akhir.',
    noTrends: `Tren muncul setelah ${2 * ENOUGH_GAMES} permainan.`,
    trendNames: { winSeconds: 'Waktu menang', speed: '3BV/s', winRate: 'Persentase menang' },
    unit: 'dtk',
    to: 's.d.',
    worthSeconds: (seconds, range) => `Bisa hemat hingga ${seconds} per permainan (${range})`,
    perBoard: (seconds) => `atau ${seconds} untuk satu papan penuh`,
    worthWins: (wins, range) => `Bisa menambah hingga ${wins} kemenangan per 100 permainan (${range})`,
    extraMove: (ms) => `Tiap langkah seperti itu ${ms} lebih lama.`,
    mostly: (pattern) => `Sebagian besar habis di satu pola: ${pattern}.`,
    adviceTrend: (figures, isLoss) => `${figures} ${isLoss ? 'dari semua permainan' : 'per papan'}`,
    move: (move) => `langkah ${move}`,
    examples: 'Contoh',
    drills: {
      train: (name) => `Latih: ${name}`,
      read: (name) => `Baca: ${name}`,
      storm: `Latihan adu cepat: ${trainWords.id.titles.storm}`,
    },
  },
);
