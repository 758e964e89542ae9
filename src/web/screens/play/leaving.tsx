import { useMemo } from 'preact/hooks';
import { Leaving, type WayOut } from '../../../app/leaving.ts';
import type { PlaySession } from '../../../app/play-session.ts';
import { leavingWords } from '../../../text/web/leaving.ts';
import { Button } from '../../parts/buttons.tsx';
import { Dialog } from '../../parts/dialog.tsx';
import { language } from '../../preferences.ts';
import { go } from '../../router.ts';
import { store, warn } from '../../services.ts';
import { openMatch, openNewGame } from '../../start.ts';

/** The id of a game that was left, on its way to the next game's screen. */
let justLeft: string | undefined;

function createLeaving(session: PlaySession): Leaving {
  const { match } = session;
  const left = justLeft === match.header.id ? undefined : justLeft;
  justLeft = undefined;
  function leave(way: WayOut, offered: string | undefined): void {
    if (way === 'stop') return void session.play('stop');
    justLeft = offered;
    if (way === 'retry') openMatch(match.retry());
    else openNewGame(match.header.game, match.game.again(match.settings));
  }
  // The way back shares its key with undo, so it ends with the first move.
  return new Leaving(match, { store, warn, left, wayBackMs: 0, go: leave });
}

export function useLeaving(session: PlaySession) {
  const leaving = useMemo(() => createLeaving(session), [session]);
  const [way, left] = [leaving.asking.value, leaving.left.value];
  return {
    leave: (chosen: WayOut) => leaving.request(chosen),
    goBack: left ? () => go(`play/${left}`, true) : undefined,
    question: way && <LeaveDialog way={way} onAnswer={(yes) => leaving.answer(yes)} />,
  };
}

function LeaveDialog({ way, onAnswer }: { way: WayOut; onAnswer(yes: boolean): void }) {
  const words = leavingWords[language.value];
  const { question, note, yes } = words[way];
  const onClose = () => onAnswer(false);
  return (
    <Dialog title={question} onClose={onClose}>
      <p>{note}</p>
      <div class="actions">
        <Button kind="primary" label={yes} onClick={() => onAnswer(true)} />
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
