import { useEffect } from 'preact/hooks';
import { explain } from '../../text/explain-play.ts';
import { appWords } from '../../text/web/app.ts';
import { showError } from '../messages.ts';
import { mayBeCleared, requestPersistence } from '../persistence.ts';
import { language, prefer, preferences } from '../preferences.ts';
import { store } from '../services.ts';
import { Button } from './buttons.tsx';

/** With fewer games there is too little to lose to be worth asking about. */
const GAMES_BEFORE_OFFER = 10;
/** After a backup or a "Not now", the next offer waits for this many more games. */
const GAMES_BETWEEN_OFFERS = 100;

const backUp = () =>
  import('../export-history.ts').then(({ exportHistory }) => exportHistory()).catch(showError);

/** Says that some games are not saved, or that the browser may clear them. With `offer` it has buttons, and is rare. */
export function StorageNote({ games, offer = false }: { games: number; offer?: boolean }) {
  const words = appWords[language.value];
  const problem = store.saveProblem.value;
  useEffect(() => {
    if (games > 0) void requestPersistence();
  }, [games > 0]);
  if (problem) return <p class="warning">{explain(problem, language.value)}</p>;
  if (games === 0 || !mayBeCleared.value) return null;
  if (!offer) return <p class="muted">{words.mayBeCleared}</p>;
  const { gamesAtBackupOffer } = preferences.value;
  const due = gamesAtBackupOffer > 0 ? gamesAtBackupOffer + GAMES_BETWEEN_OFFERS : GAMES_BEFORE_OFFER;
  if (games < due) return null;
  return (
    <div class="card">
      <p>{words.mayBeCleared}</p>
      <div class="actions">
        <Button icon="save" label={words.backUp} onClick={backUp} />
        <Button kind="quiet" label={words.notNow} onClick={() => prefer({ gamesAtBackupOffer: games })} />
      </div>
    </div>
  );
}
