import { useSignal } from '@preact/signals';
import type { DailyBoard } from '../../../app/daily/days.ts';
import { type DailyEntry, dailyEntries, isDone, type Played } from '../../../app/daily/describe.ts';
import { openNextGo } from '../../../app/daily/second-go.ts';
import { today } from '../../../records/clock.ts';
import { dayLabel, todayWords } from '../../../text/today.ts';
import { playWords } from '../../../text/web/play.ts';
import { Icon, Illustration } from '../../art/icons.tsx';
import { webView } from '../../games/list.ts';
import { showError } from '../../messages.ts';
import { Button, Link } from '../../parts/buttons.tsx';
import { Dialog } from '../../parts/dialog.tsx';
import { lazy } from '../../parts/lazy.tsx';
import { language } from '../../preferences.ts';
import { go } from '../../router.ts';
import { jobs, store, warn } from '../../services.ts';
import { openMatch, openNewGame } from '../../start.ts';
import { isSmallScreen } from './use-played.ts';
import './today.css';

const CopyResult = lazy(async () => (await import('./copy-result.tsx')).CopyResult);

/** Plays one of a day's boards, or else its puzzle. */
export function playDaily(day: string, board?: DailyBoard): void {
  if (!board) go(day === today() ? 'train/daily' : `train/daily/${day}`);
  else if (board.request && board.goes.length === 0) openNewGame(board.game, board.request);
  else openNextGo(board, { store, jobs, warn }).then((match) => match && openMatch(match), showError);
}

interface DayProps {
  readonly day: string;
  readonly played: Played;
}

function ResultDialog({ day, played, entry, onClose }: DayProps & { entry: DailyEntry; onClose(): void }) {
  const words = todayWords[language.value];
  const goes = entry.board?.goes ?? [];
  const again = goes.some(({ resumable }) => resumable) ? words.continueAgain : words.playAgain;
  return (
    <Dialog title={`${entry.name}, ${dayLabel(day, 'short', language.value)}`} onClose={onClose}>
      <p class="day-status">{entry.status}</p>
      <CopyResult day={day} played={played} />
      <p class="muted">{words.firstCounts}</p>
      <div class="actions">
        {goes.length > 0 && (
          <Link to={`review/${goes[0].id}`} icon="review" label={playWords[language.value].review} />
        )}
        <Button icon="retry" label={again} onClick={() => playDaily(day, entry.board)} />
      </div>
    </Dialog>
  );
}

/** A day's boards and its puzzle. One that is done shows its result, and starts nothing by itself. */
export function DayBoards({ day, played }: DayProps) {
  const entries = dailyEntries(day, played, language.value, isSmallScreen());
  const opened = useSignal<number | undefined>(undefined);
  const show = (index?: number) => {
    opened.value = index;
  };
  const shown = entries.find((entry, index) => index === opened.value && isDone(entry));
  return (
    <div class="day-boards">
      {entries.map((entry, index) => (
        <button
          key={entry.name}
          type="button"
          class="day-board"
          data-state={entry.state}
          onClick={() => (isDone(entry) ? show(index) : playDaily(day, entry.board))}
        >
          {entry.board ? (
            <Illustration name={webView(entry.board.game).illustration} />
          ) : (
            <Icon name="hint" />
          )}
          <strong>
            {entry.name} <small>{entry.level}</small>
          </strong>{' '}
          <span>{entry.status}</span>
        </button>
      ))}
      {shown && <ResultDialog day={day} played={played} entry={shown} onClose={() => show()} />}
    </div>
  );
}
