import { markForReview } from '../../../app/review-session.ts';
import { findUnfinishedOnBoard } from '../../../app/same-board.ts';
import { startSharedBoard, unpackRecord } from '../../../records/link.ts';
import type { GameRecord } from '../../../records/record.ts';
import { appWords } from '../../../text/web/app.ts';
import { reviewWebWords } from '../../../text/web/review.ts';
import { errorMessage, notify } from '../../messages.ts';
import { markOwnGames } from '../../own-games.ts';
import { ErrorPage, Waiting } from '../../parts/page.tsx';
import { type Loaded, useLoaded } from '../../parts/use-loaded.ts';
import { language } from '../../preferences.ts';
import { route } from '../../router.ts';
import { store, warn } from '../../services.ts';
import { openMatch } from '../../start.ts';
import { ReviewScreen } from './review.tsx';

function Opened({ value, error, loading }: Loaded<GameRecord | undefined>) {
  // An address may end in a move's number: `#/review/ID/MOVE`.
  if (value) return <ReviewScreen record={value} move={route.peek().at(2)} />;
  return loading ? (
    <Waiting />
  ) : (
    <ErrorPage reason={error ? errorMessage(error) : appWords[language.value].noSuchGame} />
  );
}

async function loadForReview(id: string): Promise<GameRecord | undefined> {
  const match = await store.open(id);
  if (!match) return undefined;
  if (await markForReview(match, store, warn)) notify([reviewWebWords[language.peek()].markedAssisted]);
  return match.record;
}

export function StoredReview({ argument: id }: { argument: string }) {
  return <Opened {...useLoaded(() => loadForReview(id), [])} />;
}

/**
 * A second game on a board would show the mines of the first. So a game that is under way on it goes on instead, as
 * a daily does.
 */
async function playSharedBoard(record: GameRecord, cancelled: AbortSignal): Promise<void> {
  const fresh = startSharedBoard(record);
  const unfinished = await findUnfinishedOnBoard(fresh, store, warn);
  const begun = unfinished.find((match) => match.record.entries.length > 0);
  if (cancelled.aborted) return;
  openMatch(begun ?? fresh);
  if (begun) notify([appWords[language.peek()].boardUnderWay]);
}

/** A board starts a game of one's own. Somebody's game opens in the review, and stays out of the history. */
export function LinkScreen({ argument: packed }: { argument: string }) {
  const loaded = useLoaded(async (cancelled) => {
    const record = await unpackRecord(packed);
    await (record.entries.length === 0 ? playSharedBoard(record, cancelled) : markOwnGames(record));
    return record;
  }, []);
  return <Opened {...loaded} />;
}
