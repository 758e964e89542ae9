import { useLayoutEffect } from 'preact/hooks';
import { PlaySession } from '../app/play-session.ts';
import type { ViewState } from '../app/view-state.ts';
import type { Match } from '../records/match.ts';
import { explain } from '../text/explain-play.ts';
import { endingWords } from '../text/games.ts';
import { matchNotes } from '../text/match-notes.ts';
import { playWords } from '../text/web/play.ts';
import { webView } from './games/list.ts';
import { announce, showError } from './messages.ts';
import { language } from './preferences.ts';
import { jobs } from './services.ts';

export const createSession = (match: Match): PlaySession => new PlaySession(match, jobs, showError);

export function togglePause(session: PlaySession): void {
  if (session.match.outcome !== 'unfinished') return;
  const paused = !session.pauses.peek().includes('player');
  session.setPaused('player', paused);
  announce(playWords[language.peek()][paused ? 'paused' : 'resumed']);
}

/** Tells a screen reader of each action, refusal and hint. */
export function useAnnouncements(session: PlaySession): void {
  useLayoutEffect(() => {
    let before = session.view.peek();
    const stopView = session.view.subscribe((view) => {
      if (view.last && view.last !== before.last) announce(...describeAction(session.match, view.last));
      else if (view.hint && view.hint !== before.hint) announce(...session.hintLines(language.peek()));
      else if (view.hint && view.explained && view.explained !== before.explained)
        announce(view.explained.spoken[language.peek()]);
      before = view;
    });
    const stopRefusals = session.refusal.subscribe(
      (refusal) => refusal && announce(explain(refusal, language.peek())),
    );
    return () => {
      stopView();
      stopRefusals();
    };
  }, [session]);
}

function describeAction(match: Match, { action, events }: NonNullable<ViewState['last']>): string[] {
  const { game } = match.header;
  const spoken = language.peek();
  const ending = endingWords(match, spoken);
  return [
    ...(action === 'undo' ? [matchNotes[spoken].undone] : webView(game).describeEvents(events, spoken)),
    ...(ending
      ? [ending.title, ...ending.lines]
      : [webView(game).describeResult(action, match.position(), spoken)]),
  ];
}
