import { useSignal } from '@preact/signals';
import type { PlaySession } from '../../../app/play-session.ts';
import { distance, type Point } from '../../../core/grid.ts';
import {
  actionAt,
  actionRefusal,
  COST,
  inRange,
  ROACH_HEALTH,
  ROBOT_HEALTH,
  type RobotAction,
  type RobotPosition,
} from '../../../games/robot/rules.ts';
import type { RobotTypes } from '../../../games/robot/types.ts';
import { gameWords } from '../../../text/games.ts';
import { at, decimal } from '../../../text/language.ts';
import { actionLabel } from '../../../text/names.ts';
import { robotPhrases } from '../../../text/robot/words.ts';
import { robotWebWords } from '../../../text/web/robot.ts';
import { Icon } from '../../art/icons.tsx';
import { BoardView } from '../../board/board-view.tsx';
import { useKeys } from '../../keys.ts';
import { announce } from '../../messages.ts';
import { Gauge } from '../../parts/figures.tsx';
import { Log } from '../../parts/log.tsx';
import { language } from '../../preferences.ts';
import { robotScene } from './scene.ts';
import './play.css';

function RobotStatus({ position: { robot, roach, kills = 0 } }: { position: RobotPosition }) {
  const words = robotPhrases[language.value];
  return (
    <dl class="status">
      <Gauge label={`${words.robot} ${at(robot)}`} share={robot.health / ROBOT_HEALTH}>
        {robot.health}
      </Gauge>
      <Gauge label={`${words.roach} ${at(roach)}`} share={roach.health / ROACH_HEALTH} tone="roach">
        {roach.health}
      </Gauge>
      <Gauge label={words.distance}>
        {decimal(distance(robot, roach), 2, language.value)}{' '}
        <small>{inRange(robot, roach) ? words.inRange : words.outOfRange}</small>
      </Gauge>
      <Gauge label={robotWebWords[language.value].kills}>{kills}</Gauge>
    </dl>
  );
}

export function RobotPlay({ session }: { session: PlaySession<RobotTypes> }) {
  const words = robotWebWords[language.value];
  const state = session.view.value;
  const { position, outcome, hint } = state;
  const pointed = useSignal<Point | RobotAction | undefined>(undefined);
  const point = (target?: Point | RobotAction) => {
    pointed.value = target;
  };
  const play = (action: RobotAction | undefined) => action && session.play(action);
  const key = (action: RobotAction) => () => {
    point();
    play(action);
  };
  useKeys({
    w: key('forward'),
    s: key('back'),
    a: key('left'),
    d: key('right'),
    arrowup: key('forward'),
    arrowdown: key('back'),
    arrowleft: key('left'),
    arrowright: key('right'),
    f: key('shoot'),
    ' ': key('shoot'),
    i: () => announce(gameWords('robot', language.peek()).status(position).join('. ')),
  });

  const isLegal = (action: RobotAction) => outcome === 'unfinished' && !actionRefusal(position, action);
  const intent = typeof pointed.value === 'object' ? actionAt(position, pointed.value) : pointed.value;
  return (
    <>
      <RobotStatus position={position} />
      <BoardView
        scene={robotScene(state, language.value, intent && isLegal(intent) ? intent : undefined)}
        input={{
          choose: (cell) => play(actionAt(position, cell)),
          // A run of steps toward a cell may turn a corner, but a shot must not become a step.
          meaning: (cell) => (actionAt(position, cell) === 'shoot' ? 'shoot' : 'step'),
          hover: point,
        }}
        help={words.boardHelp}
        ignoredKeys={[' ', 'Enter', 'ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight']}
      />
      <div class="controls pad">
        {(['left', 'forward', 'back', 'right', 'shoot'] as const).map((action) => {
          const worth = hint?.hint.values[action];
          return (
            <button
              key={action}
              type="button"
              class="button"
              data-action={action}
              data-legal={isLegal(action)}
              data-best={hint?.hint.action === action}
              onClick={() => play(action)}
              onPointerEnter={({ pointerType }) => pointerType === 'mouse' && point(action)}
              onPointerLeave={() => point()}
            >
              <Icon name={action} />
              <span>{actionLabel(action, language.value)}</span>
              <small>{worth === undefined ? `−${COST}` : `≈${decimal(worth, 2, language.value)}`}</small>
            </button>
          );
        })}
      </div>
      <Log session={session} />
      {session.log.value.length === 0 && <p class="tip">{words.tip}</p>}
    </>
  );
}
