import { useSignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { PlaySession } from '../../../app/play-session.ts';
import { type Action, formatAction } from '../../../core/action.ts';
import type { Point } from '../../../core/grid.ts';
import { samePoint } from '../../../core/grid.ts';
import { actionAt } from '../../../games/minefield/pointing.ts';
import { forecastWait, preview } from '../../../games/minefield/preview.ts';
import type { MinefieldPosition } from '../../../games/minefield/rules.ts';
import type { MinefieldTypes } from '../../../games/minefield/types.ts';
import { isCovered, minesLeft } from '../../../games/mines/position.ts';
import { ROBOT_HEALTH } from '../../../games/robot/rules.ts';
import { explain } from '../../../text/explain.ts';
import { gameWords } from '../../../text/games.ts';
import { at } from '../../../text/language.ts';
import { sayPreview, saySteps } from '../../../text/minefield/preview.ts';
import { minefieldPhrases } from '../../../text/minefield/words.ts';
import { minesPhrases } from '../../../text/mines/words.ts';
import { robotPhrases } from '../../../text/robot/words.ts';
import { minefieldWebWords } from '../../../text/web/minefield.ts';
import { robotWebWords } from '../../../text/web/robot.ts';
import { BoardView } from '../../board/board-view.tsx';
import { useKeys } from '../../keys.ts';
import { announce } from '../../messages.ts';
import { Button } from '../../parts/buttons.tsx';
import { Choice } from '../../parts/choice.tsx';
import { Gauge, Lines } from '../../parts/figures.tsx';
import { Log } from '../../parts/log.tsx';
import { language } from '../../preferences.ts';
import { minefieldScene } from './scene.ts';

type Tool = 'auto' | 'open' | 'shoot' | 'flag';

function MinefieldStatus({ position }: { position: MinefieldPosition }) {
  const { robot, wave, kills } = position;
  return (
    <dl class="status">
      <Gauge label={`${robotPhrases[language.value].robot} ${at(robot)}`} share={robot.health / ROBOT_HEALTH}>
        {robot.health}
      </Gauge>
      <Gauge label={robotWebWords[language.value].kills}>{kills}</Gauge>
      <Gauge label={minefieldPhrases[language.value].wave}>{wave}</Gauge>
      <Gauge label={minesPhrases[language.value].minesLeft}>{minesLeft(position)}</Gauge>
    </dl>
  );
}

function aimed(position: MinefieldPosition, tool: Tool, at: Point): Action {
  if (tool === 'auto') return actionAt(position, at);
  return { verb: tool === 'open' && !isCovered(position, at) ? 'chord' : tool, at };
}

export function MinefieldPlay({ session }: { session: PlaySession<MinefieldTypes> }) {
  const words = minefieldWebWords[language.value];
  const state = session.view.value;
  const { position, outcome } = state;
  const tool = useSignal<Tool>('auto');
  const cursor = useSignal<Point>(position.robot);
  /** The action on show. An armed one was tapped once, and a second tap plays it. */
  const proposal = useSignal<{ action: Action; armed: boolean } | undefined>(undefined);
  const hovered = useRef<Point | undefined>(undefined);
  const propose = (action?: Action, armed = false) => {
    proposal.value = action && { action, armed };
  };
  /** A chord that cannot be made is no news to a pointer that is only passing over a number. */
  function hover(cell: Point | undefined): void {
    hovered.current = cell;
    const action = cell && aimed(position, tool.peek(), cell);
    propose(action?.verb === 'chord' && 'code' in preview(position, action) ? undefined : action);
  }
  useLayoutEffect(() => {
    // Each step of a lesson is told for the usual tool.
    if (session.tutor?.allows) tool.value = 'auto';
    const before = state.last?.before ?? position;
    if (!samePoint(before.robot, position.robot) && samePoint(cursor.peek(), before.robot)) {
      cursor.value = position.robot;
      if (hovered.current && samePoint(hovered.current, before.robot)) hovered.current = undefined;
    }
    // The pointer may rest where it is, so its preview follows the game. A new wave is first left to be seen.
    hover(before.wave === position.wave ? hovered.current : undefined);
  }, [position]);
  // On a phone the forecast would hide these.
  useLayoutEffect(
    () => (proposal.peek()?.armed ? propose() : undefined),
    [session.hintTask.running, state.hint, session.refusal.value],
  );

  function foretell(action: Action): string[] {
    const found = preview(position, action);
    if ('code' in found) return [explain(found, language.peek())];
    return [
      ...sayPreview(found, language.peek()),
      ...(found.passesTurn ? saySteps(found.ifSafe, language.peek()) : []),
    ];
  }
  const play = (action: Action) => session.play(formatAction(action));

  /** A flag costs nothing and can be taken off, so it alone needs no second tap. */
  function tap(action: Action): void {
    const { action: shown, armed } = proposal.peek() ?? {};
    const isSecond = armed && shown && formatAction(shown) === formatAction(action);
    const isRefused =
      'code' in preview(position, action) || session.tutor?.allows?.(formatAction(action)) === false;
    if (isSecond || isRefused || action.verb === 'flag' || outcome !== 'unfinished') {
      propose();
      play(action);
    } else {
      propose(action, true);
      announce(...foretell(action));
    }
  }
  // With Shift, a key only previews.
  function press(action: Action, event: KeyboardEvent): void {
    if (!event.shiftKey) play(action);
    else {
      propose(action);
      announce(...foretell(action));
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
    i: () =>
      announce(
        ...gameWords('minefield', language.peek()).status(position),
        ...saySteps(forecastWait(position), language.peek()),
      ),
  });

  const proposed = outcome === 'unfinished' ? proposal.value : undefined;
  const found = proposed && preview(position, proposed.action);
  const shown = found && !('code' in found) ? found : undefined;
  const idle = outcome === 'unfinished' ? preview(position, { verb: 'wait' }) : undefined;
  const told = found ?? idle;
  const lines = told
    ? 'code' in told
      ? [explain(told, language.value)]
      : sayPreview(told, language.value)
    : [];
  const input = {
    choose(cell: Point, by: string) {
      const action = aimed(position, tool.peek(), cell);
      if (by === 'mouse') play(action);
      else tap(action);
    },
    mark(cell: Point) {
      // On a flag whose shot is on show, a hold is only a slow second tap.
      const { action, armed } = proposal.peek() ?? {};
      const confirms =
        armed && action?.at && samePoint(action.at, cell) && position.rows[cell.y][cell.x] === 'F';
      return !confirms && isCovered(position, cell) && play({ verb: 'flag', at: cell });
    },
    meaning: (cell: Point) => `${position.wave} ${formatAction(aimed(position, tool.peek(), cell))}`,
    keys: { e: cellKey('open'), f: cellKey('flag'), c: cellKey('chord'), ' ': cellKey('shoot') },
    hover,
  };
  return (
    <>
      <MinefieldStatus position={position} />
      <BoardView
        scene={minefieldScene(state, language.value, shown)}
        input={input}
        cursor={cursor}
        help={words.boardHelp}
        leaves={[' ']}
      />
      <div class="forecast" data-verb={shown?.action.verb} data-proposed={Boolean(proposed)}>
        <Lines lines={lines} />
        {shown && proposed?.armed && <p class="confirm">{words.confirm}</p>}
      </div>
      <div class="controls toolbelt">
        <Choice
          bare
          legend={words.tool}
          value={tool.value}
          options={[
            ['auto', words.auto, 'pointer'],
            ['open', words.open, 'dig'],
            ['shoot', words.shoot, 'shoot'],
            ['flag', words.flag, 'flag'],
          ]}
          onChange={(chosen) => {
            tool.value = chosen;
            propose();
          }}
        />
        <Button
          kind="tool"
          icon="wait"
          label={words.wait}
          shortcut="Z"
          off={outcome !== 'unfinished'}
          onClick={(event) =>
            (event instanceof PointerEvent && event.pointerType === 'touch' ? tap : play)({ verb: 'wait' })
          }
        />
      </div>
      <Log session={session} />
    </>
  );
}
