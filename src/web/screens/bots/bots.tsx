import './bots.css';
import { useComputed, useSignal } from '@preact/signals';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import type { BotTester } from '../../../arena/browser/bot-tester.ts';
import { GAME_NAMES, gameByName } from '../../../games/list.ts';
import { Match } from '../../../records/match.ts';
import { arenaWords } from '../../../text/arena.ts';
import { gameWords } from '../../../text/games.ts';
import { appWords } from '../../../text/web/app.ts';
import { botWords } from '../../../text/web/bots.ts';
import { announce, errorMessage, showError } from '../../messages.ts';
import { Button } from '../../parts/buttons.tsx';
import { Choice } from '../../parts/choice.tsx';
import { ErrorPage, useTitle, Waiting } from '../../parts/page.tsx';
import { useLoaded } from '../../parts/use-loaded.ts';
import { language } from '../../preferences.ts';
import { arenaCommand } from './bot-file.ts';
import { CodeEditor, type LineError } from './code-editor.tsx';
import { DraftBar } from './draft-bar.tsx';
import { codeErrorText, ErrorNote, errorLine } from './errors.tsx';
import { LadderPanel } from './ladder-panel.tsx';
import { type BotPageState, loadPageState, type Mode } from './page-state.ts';
import { bringResultsIntoView } from './results-view.ts';
import { RunOptions } from './run-options.tsx';
import { TestPanel, trialFigures } from './test-panel.tsx';
import { WatchPanel, watchedError, watchedResult } from './watch-panel.tsx';

const MODES: readonly Mode[] = ['watch', 'test', 'ladder'];

/** `#/bots`, or `#/bots/GAME`. */
export function BotsScreen({ argument }: { argument: string }) {
  const words = botWords[language.value];
  const game = GAME_NAMES.find((name) => name === argument) ?? GAME_NAMES[0];
  const { value: page, error } = useLoaded(() => loadPageState(game), []);
  useTitle(words.title);
  if (error) return <ErrorPage reason={errorMessage(error)} />;
  if (!page) return <Waiting />;
  return (
    <div class="page bots">
      <div class="bots-heading">
        <div>
          <h1>{words.title}</h1>
          <p class="muted">{words.intro}</p>
        </div>
        <nav aria-label={words.game}>
          {GAME_NAMES.map((name) => (
            <a key={name} class="button quiet" href={`#/bots/${name}`} aria-current={name === game && 'page'}>
              {gameWords(name, language.value).name}
            </a>
          ))}
        </nav>
      </div>
      <Workbench page={page} />
    </div>
  );
}

function Progress({ tester }: { tester: BotTester }) {
  const activity = tester.activity.value;
  if (!activity) return null;
  const { done, total, faults } = activity;
  const label =
    total > 0
      ? `${done}/${total} ${arenaWords[language.value].progress(faults)}`
      : botWords[language.value].playing;
  return (
    <div class="spread bot-progress">
      <label>
        {label}
        <progress {...(total > 0 && { value: done / total })} />
      </label>
      <Button label={appWords[language.value].cancel} onClick={() => tester.cancel()} />
    </div>
  );
}

function Workbench({ page }: { page: BotPageState }) {
  const { drafts, tester, mode, step } = page;
  const spoken = language.value;
  const words = botWords[spoken];
  const [startError, watched, tested] = [tester.startError.value, tester.watched.value, tester.tested.value];
  const position = useMemo(
    () => Match.start(gameByName(tester.game), tester.settings).position(),
    [tester.settings],
  );
  const number = watched?.number ?? 1;
  const isBusy = useComputed(() => tester.activity.value !== undefined).value;
  const failed = drafts.state.value === 'failed';

  const marked = useSignal<LineError | undefined>(undefined);
  const error = startError ?? watched?.error;
  function markError(takesFocus: boolean): void {
    const line = errorLine(error);
    marked.value = error && line ? { line, message: codeErrorText(error, spoken), takesFocus } : undefined;
  }
  useEffect(() => markError(false), [error]);
  useEffect(() => startError && announce(words.cannotStart, codeErrorText(startError, spoken)), [startError]);
  useEffect(() => void (failed && announce(words.notSaved)), [failed]);
  useEffect(() => () => tester.cancel(), []);

  // On a phone the results are out of view when their button is pressed.
  const results = useRef<HTMLElement>(null);
  function showResults(): void {
    const card = results.current;
    if (card?.contains(document.activeElement)) bringResultsIntoView(card);
  }
  useEffect(showResults, [watched, tested, startError, isBusy]);

  function watch(game: number): void {
    mode.value = 'watch';
    tester.watch(drafts.current.code, game).then((result) => {
      if (!result) return;
      step.value = result.fault ? result.turns.length - 1 : 0;
      announce(watchedResult(result, spoken), watchedError(result, spoken) ?? '');
    }, showError);
  }
  function test(): void {
    tester
      .test(drafts.current.code)
      .then(
        (trial) => trial && announce(...trialFigures(trial, spoken).map((figure) => `${figure.join(': ')}.`)),
        showError,
      );
  }

  const status = (
    <>
      <Progress tester={tester} />
      {startError && (
        <ErrorNote
          lines={[words.cannotStart, codeErrorText(startError, spoken)]}
          line={errorLine(startError)}
          goToLine={() => markError(true)}
        />
      )}
    </>
  );
  return (
    <>
      <section class="card code-card" aria-label={words.code}>
        <DraftBar page={page} />
        <CodeEditor
          code={drafts.current.code}
          position={position}
          error={marked.value}
          onChange={(code) => drafts.change({ code })}
          onRun={() => (mode.peek() === 'test' ? test() : watch(number))}
        />
        {failed ? (
          <div class="warning bot-error">
            <p>{words.notSaved}</p>
            <Button label={words.saveAgain} onClick={() => drafts.save()} />
          </div>
        ) : (
          <p class="muted bot-status" data-state={drafts.state.value}>
            {words.saved} <kbd>{words.runKey}</kbd>
          </p>
        )}
      </section>
      <section ref={results} class="card run-card" aria-label={words[mode.value]}>
        <Choice
          legend={words.mode}
          bare
          value={mode.value}
          options={MODES.map((name) => [name, words[name]])}
          onChange={(chosen) => {
            mode.value = chosen;
          }}
        />
        <RunOptions tester={tester} />
        {mode.value === 'watch' && (
          <>
            <div class="actions">
              <Button
                kind="primary"
                icon="play"
                label={words.watchGame(number)}
                onClick={() => watch(number)}
              />
              {watched && <Button label={words.nextGame} onClick={() => watch(number + 1)} />}
            </div>
            {status}
            {!watched && !startError && <p class="muted">{words.watchHelp}</p>}
            {watched && !startError && (
              <WatchPanel game={tester.game} watched={watched} step={step} goToLine={() => markError(true)} />
            )}
          </>
        )}
        {mode.value === 'test' && (
          <>
            <div class="actions">
              <Button kind="primary" icon="play" label={words.run(tester.games.value)} onClick={test} />
            </div>
            {status}
            {!tested && !startError && <p class="muted">{words.testHelp}</p>}
            {tested && !startError && (
              <TestPanel trial={tested} command={arenaCommand(drafts.current, tester)} watch={watch} />
            )}
          </>
        )}
        {mode.value === 'ladder' && <LadderPanel page={page} status={status} watch={watch} />}
      </section>
    </>
  );
}
