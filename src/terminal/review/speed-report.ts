import type { ReviewSession } from '../../app/review-session.ts';
import type { Review } from '../../core/coach.ts';
import type { BoardPace } from '../../games/mines/review/pace.ts';
import {
  isMinesReview,
  longestPauses,
  reviewedPace,
  stepFindings,
} from '../../games/mines/review/step-findings.ts';
import type { Language } from '../../text/language.ts';
import { counterRows } from '../../text/mines/counters.ts';
import {
  paceTable,
  paceVerdict,
  pauseLabel,
  pauseReasons,
  pauseTotal,
  speedWords,
  stepNotes,
} from '../../text/mines/speed.ts';
import { reviewLabels } from '../../text/reviews.ts';
import { formatTable } from '../table.ts';

export interface SpeedSection {
  readonly title: string;
  readonly lines: readonly string[];
}

const LISTED_PAUSES = 5;

/** Where a Minesweeper game's time and clicks went: its pace against `best`, its pauses, and its counters. */
export function speedSections(
  review: Review,
  best: BoardPace | undefined,
  language: Language,
): SpeedSection[] {
  const say = speedWords[language];
  const game = reviewedPace(review);
  if (!game || !isMinesReview(review)) return [];
  const { moves } = review;
  const table = paceTable(game, best, language);
  const pauses = longestPauses(review, LISTED_PAUSES).flatMap((pause) => [
    pauseLabel(pause, language),
    ...pauseReasons(pause, moves[pause.step], language).map((line) => `  ${line}`),
  ]);
  const counters = counterRows(review, language);
  const figures = formatTable(
    counters.map(({ label, value }) => [label, value]),
    1,
  );
  return [
    {
      title: say.pace,
      lines: [...(table.length > 0 ? formatTable(table, 0) : []), paceVerdict(game, best, language)],
    },
    ...(pauses.length > 0
      ? [{ title: reviewLabels[language].pauses, lines: [pauseTotal(review, language), ...pauses] }]
      : []),
    { title: say.counters, lines: figures.map((figure, row) => `${figure}  ${counters[row].meaning}`) },
  ];
}

/** What the session's step cost in time and clicks. Empty for a game other than Minesweeper. */
export function speedNotes({ review, step }: ReviewSession, language: Language): string[] {
  if (!isMinesReview(review)) return [];
  return stepNotes(stepFindings(review, step.value), review.moves.at(step.value), language);
}
