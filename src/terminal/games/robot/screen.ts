import { distance, type Point, samePoint } from '../../../core/grid.ts';
import {
  actionAt,
  inRange,
  isDirection,
  ROACH_HEALTH,
  ROBOT_HEALTH,
  stepFrom,
} from '../../../games/robot/rules.ts';
import type { RobotTypes } from '../../../games/robot/types.ts';
import { at, decimal } from '../../../text/language.ts';
import { robotScreenWords } from '../../../text/robot/screen.ts';
import { robotPhrases } from '../../../text/robot/words.ts';
import { screenWords } from '../../../text/screen.ts';
import { isConfirm, keyHeading } from '../../screen/keys.ts';
import { figure, span } from '../../screen/text.ts';
import { DIM } from '../../screen/theme.ts';
import type { ScreenState, ScreenView, Tile } from '../../screen/view.ts';
import { checkered, marked } from '../mines/tiles.ts';
import { healthLines, MOVES, ROACH, ROBOT, WRECK } from './tiles.ts';

const ARROWS = { forward: ' ▲', back: ' ▼', right: ' ►', left: ' ◄' };
const BAR_WIDTH = 20;

export const robotView: ScreenView<RobotTypes> = {
  offer: { presetCount: 1, custom: { width: 16, height: 12 } },
  cellWidth: 2,
  upward: true,
  hasCursor: false,
  timed: false,
  logs: true,
  messageRows: 5,

  keys(language) {
    const { keys, space, arrows } = screenWords[language];
    return [
      [arrows, keys.move],
      [space, keys.shoot, 'space'],
    ];
  },
  help: (language) => robotScreenWords[language].help,

  onKey(key) {
    const heading = keyHeading(key);
    if (heading) return MOVES[heading];
    return key === 'f' || isConfirm(key) ? 'shoot' : undefined;
  },

  onMouse: (gesture, cell, { position }) => (gesture === 'open' ? actionAt(position, cell) : undefined),

  painter(state) {
    const { position, theme } = state;
    const marks = markedCells(state);
    return (x, y) => {
      const near = inRange(position.robot, { x, y });
      const bg = checkered(near ? 'reach' : 'open', x, y);
      const mark = marks.find(([cell]) => samePoint(cell, { x, y }))?.[1];
      if (mark) return { text: mark.text, style: { bg, ...mark.style } };
      return { text: theme.rich ? '  ' : near ? ' +' : ' ·', style: { bg, fg: 'faint' } };
    };
  },

  panel({ position: { robot, roach, kills = 0 }, language, reveal }) {
    const words = { ...robotPhrases[language], ...robotScreenWords[language] };
    const near = inRange(robot, roach);
    const [robotHealth, robotBar] = healthLines(words.robotHealth, robot.health, ROBOT_HEALTH, BAR_WIDTH);
    const [roachHealth, roachBar] = healthLines(words.roachHealth, roach.health, ROACH_HEALTH, BAR_WIDTH);
    return [
      [ROBOT, span(' '), ...robotHealth],
      [span('   '), ...robotBar, span(` ${at(robot)}`, DIM)],
      [ROACH, span(' '), ...roachHealth],
      [span('   '), ...roachBar, span(` ${at(roach)}`, DIM)],
      [],
      figure(words.kills, `${kills}`),
      [
        ...figure(words.distance, decimal(distance(robot, roach), 2, language)),
        near ? span(` ${words.inRange}`, { fg: 'good' }) : span(` ${words.outOfRange}`, DIM),
      ],
      ...(reveal ? [] : [[], [span(words.move)], [near ? span(words.shoot) : span(words.cannotShoot, DIM)]]),
    ];
  },
  panelWidth: ({ width, height }) => BAR_WIDTH + 5 + at({ x: width - 1, y: height - 1 }).length,

  note: ({ ms, language, reveal }) =>
    ms === 0 && !reveal ? [[span(robotScreenWords[language].begin, DIM)]] : [],
  frames: (events) => (events.some(({ type }) => type === 'robot-shot' || type === 'roach-shot') ? 2 : 0),
  focus: ({ robot }) => robot,
  offscreenTarget: ({ roach }) => roach,
  hintCells: (_hint, _level, { robot }) => [robot],
};

/** The cells that are more than ground. Where two share a cell, the first shows. */
function markedCells({
  position: { robot, roach },
  last,
  frame,
  hint,
}: ScreenState<RobotTypes>): [Point, Tile][] {
  const events = last?.events ?? [];
  // Whoever was hit flashes: the cockroach first, then the robot.
  const flashes = (tile: Tile, hit: boolean) => (hit ? { ...WRECK, text: tile.text } : tile);
  const died = events.find((event) => event.type === 'roach-died');
  const roachHit = frame === 0 && !died && events.some(({ type }) => type === 'robot-shot');
  const robotHit = frame === 1 && events.some((event) => event.type === 'roach-shot' && event.hit);
  const advised = hint?.hint.action;
  const target = advised === 'shoot' ? marked(ROACH, 'cursor') : flashes(ROACH, roachHit);
  const marks: [Point, Tile][] = [
    [robot, robot.health > 0 ? flashes(ROBOT, robotHit) : WRECK],
    [roach, roach.health > 0 ? target : WRECK],
  ];
  if (advised && isDirection(advised))
    marks.push([stepFrom(robot, advised), marked({ text: ARROWS[advised] }, 'cursor')]);
  if (died) marks.push([died.at, { text: WRECK.text, style: { fg: 'roach' } }]);
  if (last && events.some(({ type }) => type === 'roach-moved')) {
    marks.push([last.before.roach, { text: '··', style: { fg: 'roach' } }]);
  }
  return marks;
}
