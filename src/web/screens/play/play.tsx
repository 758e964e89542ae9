import { useSignal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { Autosaver } from '../../../app/autosaver.ts';
import type { PlaySession } from '../../../app/play-session.ts';
import { Match } from '../../../records/match.ts';
import { withId } from '../../../records/record.ts';
import { gameWords } from '../../../text/games.ts';
import { matchLabel } from '../../../text/match-label.ts';
import { appWords } from '../../../text/web/app.ts';
import { playWords } from '../../../text/web/play.ts';
import { useKeys } from '../../keys.ts';
import { errorMessage, notify, showError } from '../../messages.ts';
import { Button, IconButton } from '../../parts/buttons.tsx';
import { lazy } from '../../parts/lazy.tsx';
import { ErrorPage, Waiting } from '../../parts/page.tsx';
import { useLoaded } from '../../parts/use-loaded.ts';
import { language } from '../../preferences.ts';
import { liveRoom } from '../../race-seats.ts';
import { go } from '../../router.ts';
import { store, warn } from '../../services.ts';
import { createSession, togglePause } from '../../session.ts';
import { openMatch, takeHanded } from '../../start.ts';
import { EndCard } from './cards.tsx';
import { EndActions } from './end-actions.tsx';
import { CoachTools, GameLayout, TitleBar } from './game-layout.tsx';
import { HelpDialog, SetupDialog, ShareDialog } from './lazy-dialogs.ts';
import { GoBackCard, useLeaving } from './leaving.tsx';

const NewBests = lazy(async () => (await import('./new-bests.tsx')).NewBests);
const GhostPace = lazy(async () => (await import('../challenge/pace.tsx')).GhostPace);
const GhostVerdict = lazy(async () => (await import('../challenge/end-offers.tsx')).GhostVerdict);
const ReplyActions = lazy(async () => (await import('../challenge/end-offers.tsx')).ReplyActions);
const EndOffers = lazy(async () => (await import('../challenge/end-offers.tsx')).EndOffers);

export function PlayScreen({ id }: { id: string }) {
  const newer = useSignal(useMemo(() => takeHanded(id), []));
  const { value, error, loading } = useLoaded(async () => newer.peek() ?? store.open(id), []);
  const match = newer.value ?? value;
  const reload = () =>
    store.open(id).then((stored) => {
      newer.value = stored;
    }, showError);
  const room = match && liveRoom(match);
  useLayoutEffect(() => {
    if (room) go(`race/${room}`, true);
  }, [room]);
  if (room) return <Waiting />;
  if (match) return <SavedGame match={match} reload={reload} />;
  if (loading) return <Waiting />;
  return <ErrorPage reason={error ? errorMessage(error) : appWords[language.value].noSuchGame} />;
}

/** Saves the match while it is on screen, and runs its clock only while the page can be seen. */
function useAutosave(session: PlaySession, reload: () => void): void {
  useLayoutEffect(() => {
    const { match } = session;
    // Once another copy of the game takes this one's place, this one must write nothing more.
    const saver: Autosaver = new Autosaver(match, store, {
      failed: warn,
      outdated() {
        saver.stop();
        reload();
      },
      copied(id) {
        saver.stop();
        openMatch(Match.replay(withId(match.record, id)));
        notify([playWords[language.peek()].twoTabs]);
      },
    });
    function setHidden(hidden: boolean): void {
      session.setPaused('hidden', hidden);
      if (hidden) store.journalPendingSaves();
    }
    const stop = new AbortController();
    document.addEventListener('visibilitychange', () => setHidden(document.hidden), stop);
    addEventListener('pagehide', () => setHidden(true), stop);
    addEventListener('pageshow', () => setHidden(document.hidden), stop);
    setHidden(document.hidden);
    return () => {
      stop.abort();
      void saver.close();
    };
  }, [session]);
}

function usePauseAcrossReloads(session: PlaySession): void {
  useLayoutEffect(() => {
    if (history.state?.paused === true) session.setPaused('player', true);
    return session.pauses.subscribe((reasons) =>
      history.replaceState({ paused: reasons.includes('player') }, ''),
    );
  }, [session]);
}

function SavedGame({ match, reload }: { match: Match; reload(): void }) {
  const session = useMemo(() => createSession(match), [match]);
  usePauseAcrossReloads(session);
  useAutosave(session, reload);
  const words = playWords[language.value];
  const { game, id, ghost } = match.header;
  const dialog = useSignal<'setup' | 'help' | 'share' | undefined>(undefined);
  const show = (which?: typeof dialog.value) => () => {
    dialog.value = which;
  };
  const { leave, goBack, question } = useLeaving(session);
  const again = () => leave('again');
  const retry = () => leave('retry');
  const paused = session.pauses.value.includes('player');
  const ended = session.outcome.value !== 'unfinished';
  useKeys({
    n: again,
    f2: again,
    r: retry,
    p: () => togglePause(session),
    v: () => ended && go(`review/${id}`),
    '?': show('help'),
  });

  const bar = (
    <TitleBar title={gameWords(game, language.value).name} detail={matchLabel(match.header, language.value)}>
      <Button kind="quiet" icon="plus" label={words.newGame} onClick={show('setup')} />
      <IconButton icon="link" label={words.share} onClick={show('share')} />
      <IconButton icon="help" label={words.howToPlay} onClick={show('help')} />
    </TitleBar>
  );
  const tools = (
    <>
      <CoachTools session={session} onUndo={goBack} />
      <Button kind="tool" icon="retry" label={words.retry} shortcut="R" onClick={retry} />
      <Button
        kind="tool"
        icon="pause"
        label={words.pause}
        shortcut="P"
        off={ended}
        pressed={paused}
        onClick={() => togglePause(session)}
      />
      <Button
        kind="tool"
        icon="stop"
        label={words.stop}
        off={ended || paused}
        onClick={() => leave('stop')}
      />
    </>
  );
  return (
    <>
      <GameLayout
        session={session}
        bar={bar}
        tools={tools}
        offers={ended && <EndOffers match={match} onShare={show('share')} onAgain={again} />}
      >
        {goBack && !paused && <GoBackCard goBack={goBack} />}
        {ghost && <GhostPace session={session} ghost={ghost} />}
        <EndCard session={session}>
          {ghost && <GhostVerdict match={match} />}
          {ghost && !ghost.own ? (
            <ReplyActions match={match} onReply={show('share')} />
          ) : (
            <>
              <NewBests match={match} />
              <EndActions match={match} onAgain={again} />
            </>
          )}
        </EndCard>
      </GameLayout>
      {question}
      {dialog.value === 'setup' && <SetupDialog game={game} onClose={show()} />}
      {dialog.value === 'help' && <HelpDialog match={match} onClose={show()} />}
      {dialog.value === 'share' && <ShareDialog match={match} onClose={show()} />}
    </>
  );
}
