import { startBoard, unpackRecord } from '../../../play/link.ts';
import { Match } from '../../../play/match.ts';
import { reviewAssists } from '../../../play/played-game.ts';
import type { GameRecord } from '../../../play/record.ts';
import { appWords } from '../../../text/web/app.ts';
import { reviewWebWords } from '../../../text/web/review.ts';
import { notify, sayError } from '../../messages.ts';
import { Trouble, Waiting } from '../../parts/page.tsx';
import { type Loaded, useLoaded } from '../../parts/use-loaded.ts';
import { language } from '../../preferences.ts';
import { openMatch } from '../../start.ts';
import { loadGame } from '../../storage/games.ts';
import { Keeper } from '../../storage/keeper.ts';
import { ReviewScreen } from './review.tsx';

function Opened({ value, error, loading }: Loaded<GameRecord | undefined>) {
  if (value) return <ReviewScreen record={value} />;
  return loading ? (
    <Waiting />
  ) : (
    <Trouble reason={error ? sayError(error) : appWords[language.value].noSuchGame} />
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
    if (record.entries.length === 0 && !cancelled.aborted) openMatch(startBoard(record));
    return record;
  }, []);
  return <Opened {...loaded} />;
}
