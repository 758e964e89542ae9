import { useComputed, useSignal } from '@preact/signals';
import { useEffect, useMemo } from 'preact/hooks';
import type { PlaySession } from '../../../app/play-session.ts';
import type { Outcome } from '../../../core/game.ts';
import { minesLeft } from '../../../games/mines/position.ts';
import { totalClicks } from '../../../games/mines/rates.ts';
import type { MinesTypes } from '../../../games/mines/types.ts';
import type { Match } from '../../../records/match.ts';
import { decimal } from '../../../text/language.ts';
import { minesPhrases, timerFace } from '../../../text/mines/words.ts';
import { minesWebWords } from '../../../text/web/mines.ts';
import { BoardView } from '../../board/board-view.tsx';
import type { Scene } from '../../board/scene.ts';
import { Gauge } from '../../parts/figures.tsx';
import { language, preferences } from '../../preferences.ts';
import { MinesInput } from './input.ts';
import { minesScene } from './scene.ts';
import { ToolChoice } from './tool-choice.tsx';

/** The timer and, if asked for, counters that the player could keep unaided: they tell nothing of the mines. */
function LiveGauges({ match, outcome }: { match: Match<MinesTypes>; outcome: Outcome }) {
  const words = minesPhrases[language.value];
  const ms = useSignal(match.ms);
  useEffect(() => {
    const timer = setInterval(() => {
      ms.value = match.ms;
    }, 100);
    return () => clearInterval(timer);
  }, [match]);
  const face = useComputed(() => timerFace(ms.value, 'unfinished', language.value));
  const clicks = useComputed(() => (ms.value > 0 ? totalClicks(match.clicks, match.record.entries) : 0));
  const rate = useComputed(() => decimal(clicks.value / Math.max(1, ms.value / 1000), 1, language.value));
  return (
    <>
      <Gauge label={words.time}>
        <span role="timer">
          {outcome === 'unfinished' ? face : timerFace(match.ms, outcome, language.value)}
        </span>
      </Gauge>
      {preferences.value.counters && (
        <>
          <Gauge label={words.clicks}>{clicks}</Gauge>
          <Gauge label={words.clickRate}>{rate}</Gauge>
        </>
      )}
    </>
  );
}

export function MinesPlay({ session }: { session: PlaySession<MinesTypes> }) {
  const words = minesWebWords[language.value];
  const input = useMemo(() => new MinesInput(session), [session]);
  const [x, y] = session.match.settings.start ?? [0, 0];
  const cursor = useSignal({ x, y });

  const state = session.view.value;
  const unpressed = minesScene(state, language.value);
  const scene: Scene = {
    ...unpressed,
    focus: unpressed.focus ?? (state.last ? undefined : { x, y }),
    paint(brush, age) {
      unpressed.paint(brush, age);
      for (const cell of input.pressedCells()) {
        brush.ground('floor', cell.x, cell.y);
        brush.tint(cell, 'tile', 0.35);
      }
    },
  };
  return (
    <>
      <dl class="status">
        <Gauge label={minesPhrases[language.value].minesLeft}>
          {minesLeft(state.position, state.outcome)}
        </Gauge>
        <LiveGauges match={session.match} outcome={state.outcome} />
      </dl>
      <BoardView scene={scene} input={input} cursor={cursor} help={words.boardHelp} />
      <div class="controls">
        <ToolChoice tool={input.tool} />
      </div>
    </>
  );
}
