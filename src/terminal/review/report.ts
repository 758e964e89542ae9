import type { ReviewSession } from '../../app/review-session.ts';
import { actionCell } from '../../core/action.ts';
import type { BoardStatistics } from '../../games/mines/review/board-statistics.ts';
import type { BoardPace } from '../../games/mines/review/pace.ts';
import { hasSlowMoves } from '../../games/mines/review/step-findings.ts';
import { recordLevel } from '../../records/summary.ts';
import { outcomeLabel } from '../../text/faults.ts';
import { gameWords } from '../../text/games.ts';
import type { Language } from '../../text/language.ts';
import { secondsLabel } from '../../text/language.ts';
import { boardFigures } from '../../text/mines/review.ts';
import { actionLabel, levelLabel } from '../../text/names.ts';
import { reviewCommandWords } from '../../text/review-command.ts';
import { reviewLabels } from '../../text/reviews.ts';
import { showPosition } from '../plain/show.ts';
import { formatTable } from '../table.ts';
import { speedSections } from './speed-report.ts';

const indent = (line: string) => `  ${line}`;

export function boardReport(statistics: BoardStatistics, language: Language): string[] {
  return formatTable(boardFigures(statistics, language));
}

/** The game's name and result, and the verdict. */
export function headline({ record, review, words }: ReviewSession, language: Language): string[] {
  const { header } = record;
  return [
    `${gameWords(header.game, language).name}, ${levelLabel(recordLevel(header), language)}: ${outcomeLabel(review.outcome, header.fault, language)}`,
    words[language].verdict(review),
    ...(review.exact ? [] : [reviewLabels[language].estimated]),
  ];
}

/** The session's move under a title, with its time, its grade and what there is to say of it. */
export function moveLines(
  title: string,
  session: ReviewSession,
  language: Language,
  told?: Set<string>,
): string[] {
  const words = session.words[language];
  const move = session.move.value;
  if (!move) return [];
  return [
    `${title}, ${secondsLabel(move.ms / 1000, language)}: ${actionLabel(move.action, language)} [${words.grade(move)}]`,
    ...words.move(move, session.view.value.position, told).map(indent),
  ];
}

/** The board at the session's step, around its move or else the last. */
export function boardLines({ view, move, review }: ReviewSession, language: Language): string[] {
  const { position, reveal, outcome } = view.value;
  const around = actionCell((move.value ?? review.moves.at(-1))?.action ?? '');
  return showPosition(position, language, { around, reveal, outcome });
}

/** `best` is the pace of the player's best game, to compare with. */
export function gameReport(session: ReviewSession, language: Language, best?: BoardPace): string[] {
  const labels = reviewLabels[language];
  const command = reviewCommandWords[language];
  const { review } = session;
  const { moves, keyMoments, pauses } = review;
  const told = new Set<string>();
  const moments = keyMoments.flatMap((index) => {
    session.goTo(index);
    return moveLines(labels.move(index + 1), session, language, told);
  });
  const waits = pauses.map(({ move, ms }) => labels.pause(secondsLabel(ms / 1000, language), move + 1));
  const speed = speedSections(review, best, language).map(({ title, lines }) => [
    title,
    ...lines.map(indent),
  ]);
  session.goTo(moves.length - 1);
  const sections = [
    headline(session, language),
    formatTable(session.words[language].figures(review)).map(indent),
    moves.length > 0 &&
      (moments.length > 0 ? [labels.keyMoments, ...moments.map(indent)] : [labels.noKeyMoments]),
    review.outcome === 'lost' && [command.boardBefore(moves.length), ...boardLines(session, language)],
    ...speed,
    !hasSlowMoves(review) && waits.length > 0 && [labels.pauses, ...waits.map(indent)],
    moves.length > 0 && [command.canStep],
  ];
  return sections.flatMap((lines) => (lines ? ['', ...lines] : [])).slice(1);
}
