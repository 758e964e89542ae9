import { ReviewSession } from '../../app/review-session.ts';
import { boardStatistics } from '../../games/mines/review/board-statistics.ts';
import type { BoardPace } from '../../games/mines/review/pace.ts';
import { reviewRecord } from '../../records/review.ts';
import { boardReport, gameReport } from '../../terminal/review/report.ts';
import { loadCoachWords } from '../../text/games.ts';
import type { Language } from '../../text/language.ts';
import type { ReviewItem } from './items.ts';

/** The full report on one game or board. */
export async function reviewText(
  item: Exclude<ReviewItem, { kind: 'unreadable' }>,
  language: Language,
  best?: BoardPace,
): Promise<string> {
  if (item.kind === 'board') return boardReport(boardStatistics(item.board), language).join('\n');
  const { record } = item;
  const [review, words] = await Promise.all([reviewRecord(record), loadCoachWords(record.header.game)]);
  return gameReport(new ReviewSession(record, review, words), language, best).join('\n');
}
