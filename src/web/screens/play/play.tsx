import { useSignal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { Keeper } from '../../../app/autosaver.ts';
import { PlaySession } from '../../../app/play-session.ts';
import { listGames, loadGame } from '../../../platform/browser/database-store.ts';
import { continues, makeCopy } from '../../../records/archive.ts';
import { Match } from '../../../records/match.ts';
import { newBests } from '../../../records/statistics.ts';
import { recordLevel, summarize } from '../../../records/summary.ts';
import { gameWords } from '../../../text/games.ts';
import { historyWords } from '../../../text/history.ts';
import { levelLabel } from '../../../text/names.ts';
import { appWords } from '../../../text/web/app.ts';
import { playWords } from '../../../text/web/play.ts';
import { useKeys } from '../../keys.ts';
import { errorMessage, notify, showError } from '../../messages.ts';
import { Button, IconButton, Link } from '../../parts/buttons.tsx';
import { ErrorPage, Waiting } from '../../parts/page.tsx';
import { useLoaded } from '../../parts/use-loaded.ts';
import { language } from '../../preferences.ts';
import { go } from '../../router.ts';
import { openMatch, startGame, takeHanded } from '../../start.ts';
import { EndCard } from './cards.tsx';
import { HelpDialog, SetupDialog, ShareDialog } from './dialogs.tsx';
import { CoachTools, GameLayout, TitleBar } from './game-layout.tsx';

async function loadMatch(id: string): Promise<Match | undefined> {
  const record = await loadGame(id);
  return record && Match.replay(record);
}

export function PlayScreen({ id }: { id: string }) {
  const newer = useSignal(useMemo(() => takeHanded(id), []));
  const { value, error, loading } = useLoaded(async () => newer.peek() ?? loadMatch(id), []);
  const match = newer.value ?? value;
  const catchUp = () =>
    loadMatch(id).then((stored) => {
      newer.value = stored;
    }, showError);
  if (match) return <SavedGame match={match} catchUp={catchUp} />;
  if (loading) return <Waiting />;
  return <ErrorPage reason={error ? errorMessage(error) : appWords[language.value].noSuchGame} />;
}

/** Saves the match while it is on screen, and runs its clock only while the page can be seen. */
function useKeeping(session: PlaySession, catchUp: () => void): void {
  useLayoutEffect(() => {
    const { match } = session;
    async function keepBoth(): Promise<void> {
      const stored = await loadGame(match.header.id);
      if (stored && continues(stored, match.record)) return catchUp();
      openMatch(Match.replay(makeCopy(match.record)));
      notify([playWords[language.peek()].twoTabs]);
    }
    // Once another tab has the newer game, this copy must write nothing more.
    function giveWay(next: () => Promise<void> | void): void {
      match.onEntry = undefined;
      Promise.resolve(next()).catch(showError);
    }
    const keeper = new Keeper(match, { behind: () => giveWay(catchUp), overtaken: () => giveWay(keepBoth) });
    function leave(): void {
      match.pause();
      keeper.secure();
    }
    function watch(): void {
      if (document.hidden) leave();
      else if (!session.paused.peek()) match.resume();
    }
    const stop = new AbortController();
    document.addEventListener('visibilitychange', watch, stop);
    addEventListener('pagehide', leave, stop);
    watch();
    return () => {
      stop.abort();
      match.pause();
      keeper.close();
    };
  }, [session]);
}

function usePauseAcrossReloads({ paused, match }: PlaySession): void {
  useLayoutEffect(() => {
    paused.value = history.state?.paused === true && match.outcome === 'unfinished';
    return paused.subscribe((value) => history.replaceState({ paused: value }, ''));
  }, [paused]);
}

function NewBests({ match }: { match: Match }) {
  const words = historyWords[language.value];
  const { value: bests = [] } = useLoaded(async () => {
    const summary = summarize(match);
    // Most endings could set no best even in an empty history, and need not read it.
    return newBests(summary, []).length === 0 ? [] : newBests(summary, (await listGames()).games);
  }, []);
  if (match.assisted) return <p class="muted">{words.setsNoBest}</p>;
  return bests.length > 0 ? <p class="best">{bests.map((best) => words.newBest[best]).join(' ')}</p> : null;
}

function SavedGame({ match, catchUp }: { match: Match; catchUp(): void }) {
  const session = useMemo(() => new PlaySession(match), [match]);
  usePauseAcrossReloads(session);
  useKeeping(session, catchUp);
  const words = playWords[language.value];
  const { game, id } = match.header;
  const dialog = useSignal<'setup' | 'help' | 'share' | undefined>(undefined);
  const show = (which?: typeof dialog.value) => () => {
    dialog.value = which;
  };
  const again = () => startGame(game, match.game.again(match.settings));
  const retry = () => openMatch(match.retry());
  const ended = session.view.value.outcome !== 'unfinished';
  useKeys({
    n: again,
    f2: again,
    r: retry,
    p: () => session.togglePause(),
    v: () => ended && go(`review/${id}`),
    '?': show('help'),
  });

  const bar = (
    <TitleBar
      title={gameWords(game, language.value).name}
      detail={levelLabel(recordLevel(match.header), language.value)}
    >
      <Button kind="quiet" icon="plus" label={words.newGame} onClick={show('setup')} />
      <IconButton icon="link" label={words.share} onClick={show('share')} />
      <IconButton icon="help" label={words.howToPlay} onClick={show('help')} />
    </TitleBar>
  );
  const tools = (
    <>
      <CoachTools session={session} />
      <Button kind="tool" icon="retry" label={words.retry} shortcut="R" onClick={retry} />
      <Button
        kind="tool"
        icon="pause"
        label={words.pause}
        shortcut="P"
        off={ended}
        pressed={session.paused.value}
        onClick={() => session.togglePause()}
      />
      <Button kind="tool" icon="stop" label={words.stop} off={ended} onClick={() => session.play('stop')} />
    </>
  );
  return (
    <>
      <GameLayout session={session} bar={bar} tools={tools}>
        <EndCard session={session}>
          <NewBests match={match} />
          <div class="actions">
            <Button kind="primary" label={words.again} shortcut="N" onClick={again} />
            <Link to={`review/${id}`} icon="review" label={words.review} />
          </div>
        </EndCard>
      </GameLayout>
      {dialog.value === 'setup' && <SetupDialog game={game} onClose={show()} />}
      {dialog.value === 'help' && <HelpDialog game={game} onClose={show()} />}
      {dialog.value === 'share' && <ShareDialog match={match} onClose={show()} />}
    </>
  );
}
