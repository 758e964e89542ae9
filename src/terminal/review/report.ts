import { actionCell } from '../../core/action.ts';
import type { Review, ReviewedMove } from '../../core/coach.ts';
import type { Position } from '../../core/game.ts';
import { parseGameName } from '../../games/list.ts';
import type { BoardStatistics } from '../../games/mines/review/board-statistics.ts';
import { Playhead } from '../../records/playhead.ts';
import type { GameRecord } from '../../records/record.ts';
import { recordLevel } from '../../records/summary.ts';
import { gameWords } from '../../text/games.ts';
import { secondsLabel } from '../../text/history.ts';
import type { Language } from '../../text/language.ts';
import { boardFigures } from '../../text/mines/review.ts';
import { actionLabel, levelLabel, outcomeNames } from '../../text/names.ts';
import { reviewCommandWords } from '../../text/review-command.ts';
import type { Figure } from '../../text/review-words.ts';
import { reviewLabels, reviewWords } from '../../text/reviews.ts';
import { showPosition } from '../plain/show.ts';

const indent = (line: string) => `  ${line}`;

function figureLines(figures: readonly Figure[]): string[] {
  const width = Math.max(...figures.map(([label]) => label.length));
  return figures.map(([label, value]) => `${label.padEnd(width)}  ${value}`);
}

export function boardReport(statistics: BoardStatistics, language: Language): string[] {
  return figureLines(boardFigures(statistics, language));
}

/** The game's name and result, and the verdict. */
export function headline(record: GameRecord, review: Review, language: Language): string[] {
  const { game } = record.header;
  return [
    `${gameWords(game, language).name}, ${levelLabel(recordLevel(record.header), language)}: ${outcomeNames[language][review.outcome]}`,
    reviewWords(game, language).verdict(review),
    ...(review.exact ? [] : [reviewLabels[language].estimated]),
  ];
}

/** A move under a title, with its time, its grade and what there is to say of it. */
export function moveLines(title: string, move: ReviewedMove, before: Position, language: Language): string[] {
  const words = reviewWords(parseGameName(before.game), language);
  return [
    `${title}, ${secondsLabel(move.ms / 1000, language)}: ${actionLabel(move.action, language)} [${words.grade(move)}]`,
    ...words.move(move, before).map(indent),
  ];
}

export function gameReport(record: GameRecord, review: Review, language: Language): string[] {
  const labels = reviewLabels[language];
  const command = reviewCommandWords[language];
  const { moves, keyMoments, pauses } = review;
  const playhead = new Playhead(record);
  const before = (index: number) => playhead.seek(moves[index].entry).position();
  const moments = keyMoments.flatMap((index) =>
    moveLines(labels.move(index + 1), moves[index], before(index), language),
  );
  const waits = pauses.map(({ move, ms }) => labels.pause(secondsLabel(ms / 1000, language), move + 1));
  const last = moves.length - 1;
  const sections = [
    headline(record, review, language),
    figureLines(reviewWords(record.header.game, language).figures(review)).map(indent),
    moves.length > 0 &&
      (moments.length > 0 ? [labels.keyMoments, ...moments.map(indent)] : [labels.noKeyMoments]),
    review.outcome === 'lost' && [
      command.boardBefore(last + 1),
      ...showPosition(before(last), language, { around: actionCell(moves[last].action) }),
    ],
    waits.length > 0 && [labels.pauses, ...waits.map(indent)],
    moves.length > 0 && [command.canStep],
  ];
  return sections.flatMap((lines) => (lines ? ['', ...lines] : [])).slice(1);
}
