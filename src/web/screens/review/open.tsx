import { Keeper } from '../../../app/autosaver.ts';
import { loadGame } from '../../../platform/browser/database-store.ts';
import { startSharedBoard, unpackRecord } from '../../../records/link.ts';
import { Match } from '../../../records/match.ts';
import { reviewAssists } from '../../../records/played-game.ts';
import type { GameRecord } from '../../../records/record.ts';
import { appWords } from '../../../text/web/app.ts';
import { reviewWebWords } from '../../../text/web/review.ts';
import { errorMessage, notify } from '../../messages.ts';
import { ErrorPage, Waiting } from '../../parts/page.tsx';
import { type Loaded, useLoaded } from '../../parts/use-loaded.ts';
import { language } from '../../preferences.ts';
import { openMatch } from '../../start.ts';
import { ReviewScreen } from './review.tsx';

function Opened({ value, error, loading }: Loaded<GameRecord | undefined>) {
  if (value) return <ReviewScreen record={value} />;
  return loading ? (
    <Waiting />
  ) : (
    <ErrorPage reason={error ? errorMessage(error) : appWords[language.value].noSuchGame} />
  );
}

async function loadForReview(id: string): Promise<GameRecord | undefined> {
  const record = await loadGame(id);
  if (!record) return undefined;
  const match = Match.replay(record);
  if (!reviewAssists(match)) return record;
  const keeper = new Keeper(match);
  match.noteHint();
  keeper.close();
  await keeper.settled();
  notify([reviewWebWords[language.peek()].markedAssisted]);
  return match.record;
}

export function StoredReview({ argument: id }: { argument: string }) {
  return <Opened {...useLoaded(() => loadForReview(id), [])} />;
}

/** A board starts a game of one's own. Somebody's game opens in the review, and stays out of the history. */
export function LinkScreen({ argument: packed }: { argument: string }) {
  const loaded = useLoaded(async (cancelled) => {
    const record = await unpackRecord(packed);
    if (record.entries.length === 0 && !cancelled.aborted) openMatch(startSharedBoard(record));
    return record;
  }, []);
  return <Opened {...loaded} />;
}
