import { useSignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { PlaySession } from '../../../app/play-session.ts';
import { type Action, formatAction } from '../../../core/action.ts';
import type { Point } from '../../../core/grid.ts';
import { samePoint } from '../../../core/grid.ts';
import { isTool, TOOLS, takeAction, type Upgrade } from '../../../games/minefield/expedition/rules.ts';
import { forecastWait, preview } from '../../../games/minefield/preview.ts';
import { sweep } from '../../../games/minefield/sweep.ts';
import type { MinefieldTypes } from '../../../games/minefield/types.ts';
import { waitsUntilDecision } from '../../../games/minefield/waiting.ts';
import { joinSteps } from '../../../games/minefield/walking.ts';
import { isCovered } from '../../../games/mines/position.ts';
import { explain } from '../../../text/explain.ts';
import { gameWords } from '../../../text/games.ts';
import { sayCard, upgradeCards } from '../../../text/minefield/cards.ts';
import { sayPreview, saySteps, sayWalk } from '../../../text/minefield/preview.ts';
import { minefieldPlayWords } from '../../../text/web/minefield-play.ts';
import { useKeys } from '../../keys.ts';
import { announce } from '../../messages.ts';
import { language } from '../../preferences.ts';
import { pointedAction, type Tool, walkInstead } from './tools.tsx';

/** What clicks, taps and keys do in Minefield, with the tool, the cursor and the preview that they share. */
export function useControls(session: PlaySession<MinefieldTypes>) {
  const words = minefieldPlayWords[language.value];
  const state = session.view.value;
  const { position, outcome } = state;
  const tool = useSignal<Tool>('auto');
  const upgrade = useSignal<Upgrade | undefined>(undefined);
  const { expedition } = position;
  const offer = outcome === 'unfinished' ? (expedition?.offer ?? []) : [];
  const isLesson = session.tutor?.allows !== undefined;
  const pointedAt = (cell: Point) => pointedAction(session.view.peek(), tool.peek(), cell, upgrade.peek());
  const walkFor = (action: Action) => walkInstead(session.view.peek(), tool.peek(), action);
  /** What choosing an action's cell will do, or why it is refused. */
  function previewWithLines(action: Action) {
    const walk = walkFor(action);
    const found = walk.length > 0 ? joinSteps(walk) : preview(position, action);
    if ('code' in found) return { lines: [explain(found, language.value)] };
    return {
      found,
      lines: walk.length > 0 ? sayWalk(walk, language.value) : sayPreview(found, language.value),
    };
  }
  const cursor = useSignal<Point>(position.robot);
  /** The action being previewed. `armed` means that it was tapped once, and a second tap plays it. */
  const proposal = useSignal<{ action: Action; armed: boolean } | undefined>(undefined);
  const hovered = useRef<Point | undefined>(undefined);
  const propose = (action?: Action, armed = false) => {
    proposal.value = action && { action, armed };
  };
  /**
   * Hovering shows no refusal for a chord, since the pointer may only be passing over the number.
   * In a lesson it shows no refusal at all, since that would hide the instructions on a small screen.
   */
  function hover(cell: Point | undefined): void {
    hovered.current = cell;
    const action = cell && pointedAt(cell);
    const isHidden = action && (action.verb === 'chord' || isLesson) && !previewWithLines(action).found;
    propose(isHidden ? undefined : action);
  }
  useLayoutEffect(() => {
    // A lesson's instructions assume the Auto tool.
    if (isLesson) tool.value = 'auto';
    upgrade.value = undefined;
    const before = state.last?.before ?? position;
    if (expedition && before.wave !== position.wave) cursor.value = position.robot;
    else if (!samePoint(before.robot, position.robot) && samePoint(cursor.peek(), before.robot)) {
      cursor.value = position.robot;
      if (hovered.current && samePoint(hovered.current, before.robot)) hovered.current = undefined;
    }
    // Refreshes the preview under a resting pointer, except on a new wave, which it would hide.
    hover(before.wave === position.wave ? hovered.current : undefined);
  }, [position]);
  // A hint's cells assume the Auto tool.
  useLayoutEffect(() => {
    if (state.hint?.level === 2) {
      tool.value = 'auto';
      upgrade.value = undefined;
    }
    if (proposal.peek()?.armed === false) hover(hovered.current);
  }, [state.hint]);
  // Focuses the board when it first loads, and when the offer of upgrades, which had the focus, closes.
  useLayoutEffect(() => {
    if (document.activeElement?.matches('body, main'))
      document.querySelector<HTMLElement>('[role=grid]')?.focus({ preventScroll: true });
  }, [offer.length]);
  // Drops an armed preview, which on a phone would cover the hint or the refusal.
  useLayoutEffect(
    () => (proposal.peek()?.armed ? propose() : undefined),
    [session.hintTask.running, state.hint, session.refusal.value],
  );

  function spokenPreview(action: Action): string[] {
    const { found, lines } = previewWithLines(action);
    return [...lines, ...(found?.passesTurn ? saySteps(found.ifSafe, language.peek()) : [])];
  }
  const now = () => session.view.peek().position;
  const play = (action: Action) => session.play(formatAction(action));
  function playPointed(action: Action): void {
    const walk = walkFor(action);
    session.playGesture(walk.length > 0 ? walk.map(({ spelled }) => spelled) : formatAction(action));
  }

  const take = (taken: Upgrade) => session.play(takeAction(taken));
  const standBy = () => session.playGesture(waitsUntilDecision(now()));
  const sweepAll = () => session.playGesture(sweep(now()));
  function choose(chosen: Upgrade): void {
    upgrade.value = upgrade.peek() === chosen ? undefined : chosen;
    session.refusal.value = undefined;
    session.closeHint();
    hover(hovered.current);
    announce(upgrade.peek() ? sayCard(upgradeCards[language.peek()][chosen]) : words[tool.peek()]);
  }
  function pressNumber(index: number): void {
    if (index < offer.length) take(offer[index]);
    else if (offer.length === 0 && expedition?.upgrades.includes(TOOLS[index])) choose(TOOLS[index]);
  }

  /** A flag costs nothing and can be taken off, so it alone needs no second tap. */
  function tap(action: Action): void {
    const { action: shown, armed } = proposal.peek() ?? {};
    const isSecond = armed && shown && formatAction(shown) === formatAction(action);
    const { found } = previewWithLines(action);
    const isRefused = !found || session.tutor?.allows?.(found.spelled) === false;
    if (isSecond || isRefused || action.verb === 'flag' || outcome !== 'unfinished') {
      propose();
      playPointed(action);
    } else {
      propose(action, true);
      announce(...spokenPreview(action));
    }
  }
  // With Shift, a key only previews.
  function press(action: Action, event: KeyboardEvent): void {
    if (!event.shiftKey) play(action);
    else {
      propose(action);
      announce(...spokenPreview(action));
    }
  }
  const key = (verb: string) => (event: KeyboardEvent) => press({ verb }, event);
  const cellKey = (verb: string) => (cell: Point, event: KeyboardEvent) => press({ verb, at: cell }, event);
  useKeys({
    w: key('forward'),
    s: key('back'),
    a: key('left'),
    d: key('right'),
    z: key('wait'),
    g: standBy,
    5: sweepAll,
    ...Object.fromEntries(TOOLS.map((_, index) => [index + 1, () => pressNumber(index)])),
    i: () =>
      announce(
        ...gameWords('minefield', language.peek()).status(position),
        ...saySteps(forecastWait(position), language.peek()),
      ),
  });

  const input = {
    choose(cell: Point, by: string) {
      const action = pointedAt(cell);
      if (by === 'mouse') playPointed(action);
      else tap(action);
    },
    mark(cell: Point) {
      // Holding a flag whose shot is being previewed counts as a slow second tap, and does not unflag it.
      const { action, armed } = proposal.peek() ?? {};
      const confirms =
        armed && action?.at && samePoint(action.at, cell) && position.rows[cell.y][cell.x] === 'F';
      return !confirms && isCovered(position, cell) && play({ verb: 'flag', at: cell });
    },
    meaning: (cell: Point) =>
      `${position.wave} ${formatAction(pointedAt(cell))} ${walkFor(pointedAt(cell)).length}`,
    keys: {
      e: cellKey('open'),
      f: cellKey('flag'),
      c: cellKey('chord'),
      ' ': (cell: Point, event: KeyboardEvent) => {
        const chosen = upgrade.peek();
        press(
          chosen && (isTool(chosen) || chosen === 'shove') ? pointedAt(cell) : { verb: 'shoot', at: cell },
          event,
        );
      },
    },
    hover,
  };
  return {
    tool,
    upgrade,
    offer,
    isLesson,
    cursor,
    proposal,
    propose,
    previewWithLines,
    input,
    play,
    tap,
    take,
    choose,
    standBy,
    sweepAll,
  };
}
