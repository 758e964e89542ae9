import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { PlaySession } from '../../../app/play-session.ts';
import { appWords } from '../../../text/web/app.ts';
import { playWords } from '../../../text/web/play.ts';
import { Illustration } from '../../art/icons.tsx';
import { webView } from '../../games/list.ts';
import { useKeys } from '../../keys.ts';
import { Button } from '../../parts/buttons.tsx';
import { useTitle } from '../../parts/page.tsx';
import { SettingsButton } from '../../parts/settings-button.tsx';
import { language } from '../../preferences.ts';
import { togglePause, useAnnouncements } from '../../session.ts';
import { ChancesLegend, HintCard, WarningCard } from './cards.tsx';

/** The strip above a board: its title, and the screen's own buttons. */
export function TitleBar({
  title,
  detail,
  children,
}: {
  title: string;
  detail?: string;
  children?: ComponentChildren;
}) {
  useTitle(title);
  return (
    <div class="bar">
      <a class="bar-home" href="#/" aria-label={appWords[language.value].home}>
        <Illustration name="logo" />
      </a>
      <h1>
        {title} <small>{detail}</small>
      </h1>
      {children}
      <SettingsButton />
    </div>
  );
}

export function Cards({ children }: { children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
    <div class="cards" tabIndex={0}>
      {children}
    </div>
  );
}

interface GameLayoutProps {
  readonly session: PlaySession;
  readonly bar: ComponentChildren;
  /** Their row is kept free whenever they are given, even while they draw nothing. */
  readonly tools?: ComponentChildren;
  /** What follows the end card. On a phone it takes the place of the controls. */
  readonly offers?: ComponentChildren;
  /** The screen's own cards. */
  readonly children?: ComponentChildren;
}

/** A game laid out for play. Real games, lessons and a review's retried moves all use it. */
export function GameLayout({ session, bar, tools, offers, children }: GameLayoutProps) {
  const { game, id } = session.match.header;
  const { Play, touchTip } = webView(game);
  const words = playWords[language.value];
  const layout = useRef<HTMLDivElement>(null);
  const paused = session.pauses.value.includes('player');
  const outcome = session.outcome.value;
  useAnnouncements(session);
  useLayoutEffect(() => () => session.close(), [session]);
  function focus(): void {
    const find = (selector: string) => layout.current?.querySelector<HTMLElement>(selector);
    // A pause, or an offer of upgrades, hides the board.
    const next = session.pauses.peek().includes('player')
      ? find('.cover button')
      : (find('.offer') ?? find('[role=grid]'));
    next?.focus({ preventScroll: true });
  }
  useLayoutEffect(focus, [session, paused]);
  // The focus returns to the board after a button is clicked, or when the focused button has vanished.
  useLayoutEffect(() => {
    const refocus = ({ detail, target }: MouseEvent) => {
      const opensDialog = target instanceof Element && target.closest('.bar');
      setTimeout(() => !opensDialog && (detail > 0 || document.activeElement === document.body) && focus());
    };
    layout.current?.addEventListener('click', refocus);
  }, []);
  return (
    <div class="game-layout" ref={layout} data-game={game} data-paused={paused} data-outcome={outcome}>
      {bar}
      <Play key={id} session={session} />
      {paused && (
        <div class="cover">
          <Illustration name="logo" />
          <h2>{words.paused}</h2>
          <Button
            kind="primary"
            icon="play"
            label={words.resume}
            shortcut="P"
            onClick={() => togglePause(session)}
          />
        </div>
      )}
      {tools && <div class="tools">{tools}</div>}
      {touchTip && <p class="tip">{touchTip(language.value)}</p>}
      <Cards>
        <WarningCard session={session} />
        {!paused && <HintCard session={session} />}
        {children}
        {!paused && session.showsChances.value && outcome === 'unfinished' && <ChancesLegend />}
      </Cards>
      {offers}
    </div>
  );
}

/** Hint, chances and undo. `onUndo` is for a screen that has something else to take back. */
export function CoachTools({ session, onUndo }: { session: PlaySession; onUndo?(): void }) {
  const words = playWords[language.value];
  const { hasChances } = session.match.game;
  const ended = session.outcome.value !== 'unfinished';
  const paused = session.pauses.value.includes('player');
  const undo = onUndo ?? (() => session.play('undo'));
  useKeys({
    h: () => session.hint(),
    // The terminal's key, where H moves left.
    t: () => session.hint(),
    u: undo,
    escape: () => session.closeHint(),
    o: () => session.toggleChances(),
  });
  return (
    <>
      <Button
        kind="tool"
        icon="hint"
        label={words.hint}
        shortcut="H"
        off={ended || paused}
        onClick={() => session.hint()}
      />
      {hasChances && (
        <Button
          kind="tool"
          icon="chances"
          label={words.chances}
          shortcut="O"
          off={ended || paused}
          pressed={session.showsChances.value}
          onClick={() => session.toggleChances()}
        />
      )}
      <Button
        kind="tool"
        icon="undo"
        label={words.undo}
        shortcut="U"
        off={paused || !(onUndo || session.canUndo.value)}
        onClick={undo}
      />
    </>
  );
}
