import { today } from '../../records/clock.ts';
import { dateLabel } from '../../text/history.ts';
import { clockFace, type Figure, type Language } from '../../text/language.ts';
import { patternTitles, tierTitles } from '../../text/mines/pattern-titles.ts';
import { trainWords } from '../../text/train.ts';
import { MOST_NEW_MISTAKES, type TrainingOverview } from './overview.ts';
import type { TrainingMode } from './puzzle-sources.ts';
import { isProvisional } from './rating.ts';
import type { TrainingRun } from './training-run.ts';

// What every front end says of training, so that they all say the same.

/** A way to train, as a menu offers it. */
export interface TrainingEntry {
  /** Its place in the browser's address, and its flag in the terminal. */
  readonly name: (typeof MODE_NAMES)[number];
  readonly title: string;
  readonly about: string;
  /** The player's rating, queue or best. */
  readonly status: string;
}

export const MODE_NAMES = ['rated', 'daily', 'mistakes', 'storm', 'streak'] as const;

export function modeByName(name: TrainingEntry['name']): TrainingMode {
  if (name === 'daily') return { kind: name, day: today() };
  return { kind: name === 'mistakes' ? 'mistake' : name };
}

const ratingLabel = (rating: number, provisional: boolean) =>
  `${Math.round(rating)}${provisional ? '?' : ''}`;
const signed = (change: number) => (change < 0 ? `−${-change}` : `+${change}`);

/** `fresh` counts the new mistakes, and is undefined while they are being looked for. */
export function trainingEntries(
  overview: TrainingOverview,
  fresh: number | undefined,
  language: Language,
): TrainingEntry[] {
  const words = trainWords[language];
  const { rating, provisional, daily, due, later, nextDueHours } = overview;
  const queue = [
    due > 0 && words.due(due),
    fresh === undefined
      ? words.looking
      : fresh > 0 && words.fresh(fresh === MOST_NEW_MISTAKES ? `${fresh}+` : `${fresh}`),
    nextDueHours !== null && words.later(later, nextDueHours),
  ].filter(Boolean);
  const best = (score: number) => (score > 0 ? `${words.best}: ${score}` : words.noBest);
  const statuses = {
    rated: `${words.rating}: ${ratingLabel(rating, provisional)}`,
    daily: daily ? words.dailyResult(daily.solved, clockFace(daily.ms)) : words.notTried,
    mistakes: queue.join(' · ') || words.emptyQueue,
    storm: best(overview.storm),
    streak: best(overview.streak),
  };
  return MODE_NAMES.map((name) => {
    const { kind } = modeByName(name);
    return { name, title: words.titles[kind], about: words.about[kind], status: statuses[name] };
  });
}

export function modeTitle(mode: TrainingMode, language: Language): { title: string; detail: string } {
  const title = trainWords[language].titles[mode.kind];
  if (mode.kind !== 'practice') return { title, detail: mode.kind === 'daily' ? mode.day : '' };
  return {
    title,
    detail: mode.pattern
      ? patternTitles[language][mode.pattern]
      : mode.tier
        ? tierTitles[language][mode.tier]
        : '',
  };
}

/** The readings beside the board. Storm's change with the time. */
export function runFigures(run: TrainingRun, language: Language): Figure[] {
  const words = trainWords[language];
  const { solved, missed, rating, last, round } = run.state.value;
  const { kind } = run.mode;
  if (kind === 'rated') {
    const change = last && round?.session.verdict.value ? ` ${signed(last.change)}` : '';
    return [[words.rating, ratingLabel(rating.rating, isProvisional(rating)) + change]];
  }
  if (run.storm)
    return [
      [words.timeLeft, clockFace(run.storm.msLeft + 999)],
      [words.solved, `${solved}`],
      [words.combo, `${run.storm.combo}`],
    ];
  if (kind === 'streak')
    return [
      [words.solved, `${solved}`],
      [words.best, `${Math.max(run.best, solved)}`],
    ];
  return kind === 'daily' ? [] : [[words.solved, `${solved}/${solved + missed.length}`]];
}

/** What to say with an unanswered puzzle: where it comes from, the mode's rules, or how the last answer went. */
export function roundNote(run: TrainingRun, language: Language): string {
  const words = trainWords[language];
  const { round, last } = run.state.value;
  const origin = round?.origin;
  const daily = run.dailyResult;
  if (origin)
    return origin.kind === 'repeat'
      ? words.repeat
      : words.fromGame(words.causes[origin.cause], dateLabel(origin.summary));
  if (daily) return `${words.dailyResult(daily.solved, clockFace(daily.ms))}. ${words.firstTryCounts}`;
  if (!last) return words.about[run.mode.kind];
  if (!run.isScored) return '';
  return last.change === 0 ? words.lastRight : words.lastSeconds(last.solved, signed(last.change));
}

/** The end of a run. */
export function runSummary(
  run: TrainingRun,
  language: Language,
): { heading: string; lines: string[]; isBest: boolean } {
  const words = trainWords[language];
  const { solved, missed, round } = run.state.value;
  const { kind } = run.mode;
  const daily = run.dailyResult;
  if (daily)
    return {
      heading: words.dailyResult(daily.solved, clockFace(daily.ms)),
      lines: [words.tomorrow],
      isBest: false,
    };
  if (kind === 'storm' || kind === 'streak') {
    const isBest = solved > run.best;
    const best = isBest || run.best === 0 ? [] : [`${words.best}: ${run.best}`];
    return { heading: words.score(solved), lines: [words.endedBy[kind], ...best], isBest };
  }
  if (!round) return { heading: words.emptyQueue, lines: [words.howToFill], isBest: false };
  const lines = [
    words.solvedOf(solved, solved + missed.length),
    ...(missed.length > 0 ? [words.comeBack] : []),
  ];
  return { heading: words.queueDone, lines, isBest: false };
}
