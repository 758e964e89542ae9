import { useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { PlaySession } from '../../../app/play-session.ts';
import type { ViewState } from '../../../app/view-state.ts';
import { minesLeft } from '../../../games/mines/position.ts';
import type { MinesTypes } from '../../../games/mines/types.ts';
import type { Match } from '../../../records/match.ts';
import { clockFace } from '../../../text/language.ts';
import { minesPhrases } from '../../../text/mines/words.ts';
import { minesWebWords } from '../../../text/web/mines.ts';
import { BoardView } from '../../board/board-view.tsx';
import type { Scene } from '../../board/scene.ts';
import { Choice } from '../../parts/choice.tsx';
import { Gauge } from '../../parts/figures.tsx';
import { language } from '../../preferences.ts';
import { MinesInput } from './input.ts';
import { minesScene } from './scene.ts';

function MinesStatus({ state, children }: { state: ViewState<MinesTypes>; children?: ComponentChildren }) {
  const { position, outcome } = state;
  const left = useMemo(() => minesLeft(position, outcome), [position, outcome]);
  return (
    <dl class="status">
      <Gauge label={minesPhrases[language.value].minesLeft}>{left}</Gauge>
      {children}
    </dl>
  );
}

function Clock({ match }: { match: Match<MinesTypes> }) {
  const face = useSignal(clockFace(match.ms));
  useEffect(() => {
    const tick = () => {
      face.value = clockFace(match.ms);
    };
    tick();
    const timer = setInterval(tick, 100);
    return () => clearInterval(timer);
  }, [match]);
  return (
    <Gauge label={minesPhrases[language.value].time}>
      <span role="timer">{face}</span>
    </Gauge>
  );
}

export function MinesPlay({ session }: { session: PlaySession<MinesTypes> }) {
  const words = minesWebWords[language.value];
  const input = useMemo(() => new MinesInput(session), [session]);
  const [x, y] = session.match.settings.start ?? [0, 0];
  const cursor = useSignal({ x, y });

  const state = session.view.value;
  // Each step of a lesson is told for the usual tool.
  useEffect(() => {
    if (session.tutor?.allows) input.tool.value = 'dig';
  }, [state.position]);
  const still = minesScene(state, language.value);
  const pressed = input.pressed.value;
  const scene: Scene = {
    ...still,
    focus: still.focus ?? (state.last ? undefined : { x, y }),
    paint(brush, age) {
      still.paint(brush, age);
      for (const cell of pressed) {
        brush.ground('floor', cell.x, cell.y);
        brush.tint(cell, 'tile', 0.35);
      }
    },
  };
  return (
    <>
      <MinesStatus state={state}>
        <Clock match={session.match} />
      </MinesStatus>
      <BoardView scene={scene} input={input} cursor={cursor} help={words.boardHelp} />
      <div class="controls">
        <Choice
          bare
          legend={words.tool}
          value={input.tool.value}
          options={[
            ['dig', words.dig, 'dig'],
            ['flag', words.flag, 'flag'],
          ]}
          onChange={(tool) => {
            input.tool.value = tool;
          }}
        />
      </div>
    </>
  );
}
