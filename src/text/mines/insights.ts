import type { Interval } from '../../core/intervals.ts';
import type { LeftOutReason } from '../../games/mines/insights/findings.ts';
import type { Advice, Drill, Example, LevelInsights, Trend } from '../../games/mines/insights/types.ts';
import { ENOUGH_GAMES, TIME_PARTS } from '../../games/mines/insights/types.ts';
import type { PatternName } from '../../games/mines/patterns/catalogue.ts';
import { dateLabel } from '../history.ts';
import { bilingual, decimal, type Figure, type Language, percent, rateLabel } from '../language.ts';
import { trainWords } from '../train.ts';
import { adviceWords, changeWords, leftOutWords, lossCauseWords, timePartWords } from './insights-phrases.ts';
import { patternTitles, tierTitles } from './pattern-titles.ts';

/** From a few games, an interval is either a single point or takes in everything. */
const hasIntervals = (games: number) => games >= ENOUGH_GAMES;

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

/** A line of a budget. `share` is the length of its bar, from 0 to 1. */
export interface BudgetRow {
  readonly title: string;
  readonly about: string;
  readonly value: string;
  readonly range: string;
  readonly share: number;
}

export interface ReasoningRow {
  readonly title: string;
  /** It is a part of the tier above. */
  readonly isPart: boolean;
  readonly pattern?: PatternName;
  /** Moves a game, the extra time, and its interval. */
  readonly figures: readonly string[];
}

export interface TrendRow {
  readonly title: string;
  readonly trend: Trend;
  readonly summary: string;
  format(value: number): string;
}

/** Never `-0`. */
const fixed = (value: number, digits: number, language: Language) =>
  decimal(Number(value.toFixed(digits)) + 0, digits, language);

const seconds = (value: number, digits: number, language: Language) =>
  `${fixed(value, digits, language)} ${insightsWords[language].unit}`;

const range = (interval: Interval, format: (value: number) => string, language: Language) =>
  interval.map(format).join(` ${insightsWords[language].to} `);

export function headlineFigures(level: LevelInsights, language: Language): Figure[] {
  const words = insightsWords[language];
  const { games, wins, meanSeconds, meanWinSeconds } = level;
  const figures: Figure[] = [
    [words.games, `${games}`],
    [words.won, `${wins} (${percent(wins / games, language, 0)})`],
    [words.meanGame, seconds(meanSeconds, 2, language)],
  ];
  if (meanWinSeconds !== undefined && wins < games)
    figures.push([words.meanWin, seconds(meanWinSeconds, 2, language)]);
  return figures;
}

/** What to say in place of advice. */
export function noAdviceNote({ games, enoughGames }: LevelInsights, language: Language): string {
  return enoughGames ? insightsWords[language].even : insightsWords[language].tooFew(ENOUGH_GAMES - games);
}

export function adviceParts(advice: Advice, level: LevelInsights, language: Language) {
  const words = insightsWords[language];
  const [title, about] = adviceWords[language][advice.topic];
  const { tier, pattern, trend, winsPer100Games: wins } = advice;
  const extraMs = level.reasoning.find((cost) => cost.tier === tier)?.extraMs;
  const details = [
    about,
    extraMs !== undefined && words.extraMove(`${Math.round(extraMs)} ms`),
    pattern && words.mostly(patternTitles[language][pattern]),
  ];
  const digits = wins !== undefined ? Number(wins < 10) : advice.secondsPerGame < 1 ? 2 : 1;
  const figure = (value: number) => fixed(value, digits, language);
  const time = (value: number) => seconds(value, digits, language);
  const within = range(advice.interval, figure, language);
  const boardCostsMore = advice.secondsPerBoard > 1.1 * advice.secondsPerGame;
  const worth =
    wins === undefined
      ? [
          words.worthSeconds(time(advice.secondsPerGame), within),
          ...(boardCostsMore ? [words.perBoard(time(advice.secondsPerBoard))] : []),
        ]
      : [words.worthWins(figure(wins), within)];
  const format = wins === undefined ? time : (share: number) => percent(share, language, 0);
  return {
    title,
    about: details.filter(Boolean).join(' '),
    worth: `${worth.join(', ')}.`,
    trend:
      trend &&
      `${words.adviceTrend(fromTo(trend, format), wins !== undefined)}: ${changeWords[language][trend.change]}`,
  };
}

export function adviceText(advice: Advice, level: LevelInsights, language: Language): string {
  const { title, about, worth } = adviceParts(advice, level, language);
  return `${title}. ${about} ${worth}`;
}

export function exampleLabel(example: Example, { winsPer100Games }: Advice, language: Language): string {
  const cost = winsPer100Games === undefined && `+${seconds(example.seconds, 1, language)}`;
  return [dateLabel(example).slice(0, 10), insightsWords[language].move(example.move), cost]
    .filter(Boolean)
    .join(', ');
}

export function drillLabel(drill: Drill, language: Language): string {
  const { drills } = insightsWords[language];
  if (drill.kind === 'storm') return drills.storm;
  if (drill.kind === 'tier') return drills.train(tierTitles[language][drill.name]);
  return drills[drill.kind === 'reading' ? 'read' : 'train'](patternTitles[language][drill.name]);
}

/** The parts that took any time, the largest first. They are rounded so that what is shown adds up too. */
export function timeRows(
  { games, time, timeIntervals, meanSeconds }: LevelInsights,
  language: Language,
): BudgetRow[] {
  const parts = TIME_PARTS.map((part) => ({ part, hundredths: Math.floor(time[part] * 100) }));
  const spare =
    Math.round(Number(meanSeconds.toFixed(2)) * 100) - parts.reduce((sum, part) => sum + part.hundredths, 0);
  const byRemainder = parts.toSorted((a, b) => ((time[b.part] * 100) % 1) - ((time[a.part] * 100) % 1));
  for (const part of byRemainder.slice(0, Math.max(0, spare))) part.hundredths++;
  return parts
    .filter(({ hundredths }) => hundredths > 0)
    .sort((a, b) => b.hundredths - a.hundredths)
    .map(({ part, hundredths }) => {
      const [title, about] = timePartWords[language][part];
      const within = hasIntervals(games) && timeIntervals[part];
      return {
        title,
        about,
        value: seconds(hundredths / 100, 2, language),
        range: within ? range(within, (edge) => fixed(edge, 2, language), language) : '',
        share: time[part] / meanSeconds,
      };
    });
}

export function lossRows({ losses, games, wins }: LevelInsights, language: Language): BudgetRow[] {
  const share = (value: number) => percent(value, language, 0);
  return losses.map((loss) => {
    const [title, about] = lossCauseWords[language][loss.cause];
    const within =
      share(loss.share) + (hasIntervals(games) ? ` (${range(loss.interval, share, language)})` : '');
    return { title, about, value: `${loss.games}`, range: within, share: loss.games / (games - wins) };
  });
}

/** A cost whose interval is wider than this, and takes in 0, would only mislead. */
const WIDEST_INTERVAL_MS = 2000;

export function reasoningRows(
  { games, reasoning, guesses, patterns }: LevelInsights,
  language: Language,
): ReasoningRow[] {
  const whole = (ms: number) => fixed(ms, 0, language);
  const figures = ({ perGame, extraMs, interval }: LevelInsights['reasoning'][number]) => [
    fixed(perGame, perGame < 0.1 ? 2 : 1, language),
    ...(!hasIntervals(games) || interval[1] - interval[0] > Math.max(WIDEST_INTERVAL_MS, 2 * extraMs)
      ? ['?', insightsWords[language].tooRare]
      : [`${whole(extraMs)} ms`, range(interval, whole, language)]),
  ];
  return [...reasoning, ...(guesses ? [guesses] : [])].flatMap((cost) => {
    const parts = patterns.filter(({ tier }) => tier === cost.tier);
    const named = parts.filter(({ pattern }) => pattern);
    const shown = named.length > 0 ? [...named, ...parts.filter(({ pattern }) => !pattern)] : [];
    return [
      { title: tierTitles[language][cost.tier], isPart: false, figures: figures(cost) },
      ...shown.map((part) => ({
        title: part.pattern ? patternTitles[language][part.pattern] : insightsWords[language].rarer,
        isPart: true,
        pattern: part.pattern,
        figures: figures(part),
      })),
    ];
  });
}

export function trendRows({ trends }: LevelInsights, language: Language): TrendRow[] {
  const formats = {
    winSeconds: (value: number) => seconds(value, 1, language),
    speed: (value: number) => fixed(value, 2, language),
    winRate: rateLabel,
  };
  return (['winSeconds', 'speed', 'winRate'] as const).flatMap((name) => {
    const [trend, format] = [trends[name], formats[name]];
    if (!trend) return [];
    const summary = `${fromTo(trend, format)}: ${changeWords[language][trend.change]}`;
    return { title: insightsWords[language].trendNames[name], trend, summary, format };
  });
}

const fromTo = ({ earlier, later }: Trend, format: (value: number) => string) =>
  `${format(earlier)} → ${format(later)}`;

export function leftOutNote(
  counts: Readonly<Partial<Record<LeftOutReason | 'repeated', number>>>,
  language: Language,
): string | undefined {
  const labels: Readonly<Record<string, string>> = leftOutWords[language];
  const parts = Object.entries(counts).map(([reason, count]) => `${count} ${labels[reason]}`);
  return parts.length > 0 ? `${insightsWords[language].leftOut}: ${parts.join(', ')}.` : undefined;
}
