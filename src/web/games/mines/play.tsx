import { useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { MinesAdvice } from '../../../games/mines/coach.ts';
import { minesLeft } from '../../../games/mines/position.ts';
import type { MinesKind } from '../../../games/mines/round.ts';
import type { Match } from '../../../play/match.ts';
import { clockFace } from '../../../text/language.ts';
import { minesPhrases } from '../../../text/mines/words.ts';
import { minesWebWords } from '../../../text/web/mines.ts';
import { Board } from '../../board/board.tsx';
import type { Scene } from '../../board/scene.ts';
import { useKeys } from '../../keys.ts';
import { Choice } from '../../parts/choice.tsx';
import { Gauge } from '../../parts/figures.tsx';
import { language } from '../../preferences.ts';
import type { Session } from '../../session.ts';
import type { Sight } from '../view.ts';
import { MinesInput } from './input.ts';
import { minesScene } from './scene.ts';

function MinesStatus({ sight, children }: { sight: Sight<MinesKind>; children?: ComponentChildren }) {
  const { position, outcome } = sight;
  const left = useMemo(() => minesLeft(position, outcome), [position, outcome]);
  return (
    <dl class="status">
      <Gauge label={minesPhrases[language.value].minesLeft}>{left}</Gauge>
      {children}
    </dl>
  );
}

function Clock({ match }: { match: Match<MinesKind> }) {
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

export function MinesPlay({ session }: { session: Session<MinesKind, MinesAdvice> }) {
  const words = minesWebWords[language.value];
  const input = useMemo(() => new MinesInput(session), [session]);
  const [x, y] = session.match.settings.start ?? [0, 0];
  const cursor = useSignal({ x, y });
  useKeys({
    f: () => input.act('flag', input.pointed ?? cursor.peek(), false),
    c: () => input.act('chord', input.pointed ?? cursor.peek(), false),
  });

  const sight = session.sight.value;
  // Each step of a lesson is told for the usual tool.
  useEffect(() => {
    if (session.tutor?.allows) input.tool.value = 'dig';
  }, [sight.position]);
  const still = minesScene(sight, language.value);
  const pressed = input.pressed.value;
  const scene: Scene = {
    ...still,
    focus: still.focus ?? (sight.last ? undefined : { x, y }),
    paint(brush, age) {
      still.paint(brush, age);
      for (const cell of pressed) {
        brush.ground('floor', cell.x, cell.y);
        brush.wash(cell, 'tile', 0.35);
      }
    },
  };
  return (
    <>
      <MinesStatus sight={sight}>
        <Clock match={session.match} />
      </MinesStatus>
      <Board scene={scene} input={input} cursor={cursor} help={words.boardHelp} />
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
