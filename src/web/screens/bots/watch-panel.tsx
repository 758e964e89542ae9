import { type Signal, useSignal } from '@preact/signals';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { MAX_LOGS } from '../../../arena/browser/bot-source.ts';
import type { WatchedGame } from '../../../arena/browser/watch-game.ts';
import { clamp } from '../../../core/grid.ts';
import type { GameName } from '../../../games/list.ts';
import { outcomeLabel } from '../../../text/faults.ts';
import { gameWords } from '../../../text/games.ts';
import type { Language } from '../../../text/language.ts';
import { raceWords } from '../../../text/race.ts';
import { boardWords } from '../../../text/web/board.ts';
import { botWords } from '../../../text/web/bots.ts';
import { BoardView } from '../../board/board-view.tsx';
import { webView } from '../../games/list.ts';
import { announce } from '../../messages.ts';
import { Button } from '../../parts/buttons.tsx';
import { Stepper } from '../../parts/stepper.tsx';
import { language } from '../../preferences.ts';
import { codeErrorText, ErrorNote, errorLine, faultText } from './errors.tsx';
import { openReview } from './open-review.ts';

/** A game may have thousands of moves. The list holds this many on either side of the one on show. */
const LISTED = 60;
const MS_PER_MOVE = 400;

export function watchedResult(
  { number, turns, fault, score, byPoints }: WatchedGame,
  spoken: Language,
): string {
  const outcome = fault ? 'stopped' : turns[turns.length - 1].view.outcome;
  const result = byPoints && !fault ? raceWords[spoken].kills(score) : outcomeLabel(outcome, fault, spoken);
  return botWords[spoken].gameResult(number, result);
}

export function watchedError({ fault, error }: WatchedGame, spoken: Language): string | undefined {
  return error ? codeErrorText(error, spoken) : fault && faultText(fault.problem, spoken);
}

interface WatchProps {
  readonly game: GameName;
  readonly watched: WatchedGame;
  readonly step: Signal<number>;
  goToLine(): void;
}

/** One game, move by move, with the bot's logs. */
export function WatchPanel({ game, watched, step, goToLine }: WatchProps) {
  const spoken = language.value;
  const words = botWords[spoken];
  const view = webView(game);
  const { turns, record } = watched;
  const last = turns.length - 1;
  const shown = Math.min(step.value, last);
  const { view: state, action } = turns[shown];
  const marks = { played: action ? view.targetCell(action, state.position) : undefined };
  const scene = view.scene({ ...state, marks }, spoken);
  const readings = gameWords(game, spoken)
    .status(state.position, state.outcome)
    .flatMap((line) => line.split('   '));
  const error = watchedError(watched, spoken);
  const label = (index: number) =>
    turns[index].action ??
    (index < last ? 'stop' : watched.fault ? outcomeLabel('stopped', true, spoken) : words.end);

  function goTo(wanted: number): void {
    const index = clamp(wanted, 0, last);
    step.value = index;
    announce(`${index + 1}: ${label(index)}.`, ...turns[index].logs);
  }

  const playing = useSignal(false);
  useEffect(() => {
    if (!playing.value) return undefined;
    const timer = setInterval(() => {
      step.value = Math.min(step.peek() + 1, last);
      playing.value = step.peek() < last;
    }, MS_PER_MOVE);
    return () => clearInterval(timer);
  }, [playing.value, last]);

  // Only the list scrolls: the page must stay where it is while a game plays.
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const row = list.current?.querySelector<HTMLElement>('[aria-current="true"]');
    if (list.current && row) list.current.scrollTop = row.offsetTop - list.current.clientHeight / 3;
  }, [shown, turns]);

  const first = Math.max(0, shown - LISTED);
  return (
    <>
      {error && (
        <ErrorNote
          lines={[error, ...(shown === last ? [words.onThisPosition] : [])]}
          line={errorLine(watched.error)}
          goToLine={goToLine}
        />
      )}
      <div class="spread watched-result">
        <h2>{watchedResult(watched, spoken)}</h2>
        {record && (
          <Button kind="quiet" icon="review" label={words.review} onClick={() => openReview(record)} />
        )}
      </div>
      <div class="watching" data-wide={scene.width > 1.5 * scene.height}>
        <BoardView
          scene={scene}
          help={boardWords[spoken].lookHelp}
          ignoredKeys={['ArrowLeft', 'ArrowRight']}
          isWatched
        />
        <Stepper last={last} step={step} playing={playing} goTo={goTo} />
        <ol class="turns" ref={list} aria-label={words.moves}>
          {turns.slice(first, shown + LISTED).map(({ logs }, offset) => {
            const index = first + offset;
            return (
              <li key={index}>
                <button
                  type="button"
                  aria-current={index === shown}
                  tabIndex={index === shown ? 0 : -1}
                  onClick={() => goTo(index)}
                >
                  <small>{index + 1}</small>
                  <b>{label(index)}</b>
                  {logs.length > 0 && (
                    <samp>{logs.map((text, i) => (i < MAX_LOGS ? text : words.moreLogs)).join('\n')}</samp>
                  )}
                </button>
              </li>
            );
          })}
        </ol>
      </div>
      <p class="muted bot-status readings">
        {readings.map((reading) => (
          <span>{reading}</span>
        ))}
      </p>
      <details>
        <summary>{words.positionData}</summary>
        <pre>{JSON.stringify(state.position, null, 2)}</pre>
      </details>
    </>
  );
}
