import { markForReview } from '../app/review-session.ts';
import { findUnfinishedOnBoard } from '../app/same-board.ts';
import { Match } from '../records/match.ts';
import type { GameRecord } from '../records/record.ts';
import { appWords } from '../text/web/app.ts';
import { notify } from './messages.ts';
import { language } from './preferences.ts';
import { store, warn } from './services.ts';

/** A link's review or analysis shows the same safe cells as that of one's own game on the board. */
export async function markOwnGames(record: GameRecord): Promise<void> {
  for (const match of await findUnfinishedOnBoard(Match.replay(record), store, warn)) {
    if (await markForReview(match, store, warn)) notify([appWords[language.peek()].ownGameAssisted], true);
  }
}
