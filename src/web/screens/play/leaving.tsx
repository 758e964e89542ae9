import { useSignal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { PlaySession } from '../../../app/play-session.ts';
import { stopLeftGame } from '../../../app/stop-left-game.ts';
import type { Match } from '../../../records/match.ts';
import { recordLevel } from '../../../records/summary.ts';
import { leavingWords } from '../../../text/web/leaving.ts';
import { Button } from '../../parts/buttons.tsx';
import { Dialog } from '../../parts/dialog.tsx';
import { language } from '../../preferences.ts';
import { go } from '../../router.ts';
import { store, warn } from '../../services.ts';
import { openMatch, openNewGame } from '../../start.ts';

type Way = 'again' | 'retry' | 'stop';

/** The id of a game that was left unasked, on its way to the next game's screen. */
let justLeft: string | undefined;

function takeLeft({ header }: Match): string | undefined {
  const id = justLeft;
  justLeft = undefined;
  return id === header.id ? undefined : id;
}

/** Competitors give up many boards a minute, so a question would be in their way. */
const restartsAtOnce = ({ header }: Match) =>
  header.game === 'mines' && !recordLevel(header).includes('daily');

/** The ways out of a game. If it is under way, each either asks first or can be taken back with `goBack`. */
export function useLeaving(session: PlaySession) {
  const { match } = session;
  const asking = useSignal<Way | undefined>(undefined);
  const previous = useMemo(() => takeLeft(match), []);
  useLayoutEffect(() => {
    if (!previous) return undefined;
    const unsubscribe = match.subscribe(() => {
      unsubscribe();
      void stopLeftGame(store, previous, warn);
    });
    return unsubscribe;
  }, []);
  const ways = {
    again: () => openNewGame(match.header.game, match.game.again(match.settings)),
    retry() {
      // A second try shows the mines of the first, so that must not stay open to be continued.
      if (match.outcome === 'unfinished' && match.canUndo) justLeft = match.header.id;
      openMatch(match.retry());
    },
    stop: () => session.play('stop'),
  };
  const isUntouched = () => match.record.entries.length === 0;

  function leave(way: Way): void {
    const underWay = match.outcome === 'unfinished' && match.canUndo;
    if (way === 'stop' || (underWay && !restartsAtOnce(match))) asking.value = way;
    else {
      if (underWay) justLeft = match.header.id;
      else if (isUntouched()) justLeft = previous;
      ways[way]();
    }
  }
  const close = () => {
    asking.value = undefined;
  };
  const way = asking.value;
  return {
    leave,
    /** Offered until the first move. */
    goBack: previous && isUntouched() ? () => go(`play/${previous}`, true) : undefined,
    question: way && <LeaveDialog way={way} onLeave={ways[way]} onClose={close} />,
  };
}

function LeaveDialog({ way, onLeave, onClose }: { way: Way; onLeave(): void; onClose(): void }) {
  const words = leavingWords[language.value];
  const { question, note, yes } = words[way];
  function confirm(): void {
    onClose();
    onLeave();
  }
  return (
    <Dialog title={question} onClose={onClose}>
      <p>{note}</p>
      <div class="actions">
        <Button kind="primary" label={yes} onClick={confirm} />
        <Button label={words.keepPlaying} onClick={onClose} />
      </div>
    </Dialog>
  );
}

export function GoBackCard({ goBack }: { goBack(): void }) {
  const words = leavingWords[language.value];
  return (
    <section class="card">
      <p>{words.left}</p>
      <Button icon="undo" label={words.goBack} shortcut="U" onClick={goBack} />
    </section>
  );
}
