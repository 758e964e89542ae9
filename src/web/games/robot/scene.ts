import type { ViewState } from '../../../app/view-state.ts';
import { distance, type Point, samePoint } from '../../../core/grid.ts';
import {
  COST,
  DAMAGE,
  inRange,
  isDirection,
  RANGE,
  type RobotPosition,
  stepFrom,
} from '../../../games/robot/rules.ts';
import type { RobotEvent } from '../../../games/robot/state.ts';
import type { RobotTypes } from '../../../games/robot/types.ts';
import { at, type Language } from '../../../text/language.ts';
import { robotPhrases } from '../../../text/robot/words.ts';
import { robotWebWords } from '../../../text/web/robot.ts';
import type { Brush } from '../../board/brush.ts';
import { between, progress, type Scene } from '../../board/scene.ts';
import { arrow, beam, markedCells, paintMarks, rising, squashed } from '../effects.ts';
import { paintRange, paintRoach, paintRobot } from './fighters.ts';

const STEP_MS = 130;
/** When the cockroach's half of the turn begins. */
const REPLY_MS = 190;

/** The cell that an action moves to or shoots at. */
export function targetCell(action: string, { robot, roach }: RobotPosition): Point {
  return isDirection(action) ? stepFrom(robot, action) : roach;
}

/** An action that is only being considered, with its cost. */
function paintIntent(brush: Brush, position: RobotPosition, action: string): void {
  const to = targetCell(action, position);
  if (isDirection(action)) arrow(brush, position.robot, to, 'gold');
  else brush.sprite('crosshair', to.x, to.y, 1.05);
  brush.write(`−${COST}`, { x: position.robot.x + 0.27, y: position.robot.y + 0.3 }, 0.3, 'gold');
}

/** At the edge of the view, an arrow to a cockroach that is out of view. */
function paintOffscreenArrow(brush: Brush, roach: Point): void {
  const { left, right, low, high } = brush.visible;
  const inside = (at: number, first: number, last: number) =>
    at < first ? first + 1.5 : at > last ? last - 1.5 : at;
  const near = { x: inside(roach.x, left, right), y: inside(roach.y, low, high) };
  if (samePoint(near, roach)) return;
  brush.circle(near, 0.36, 'gold', 0.9);
  brush.sprite('roach', near.x, near.y, 0.55);
  arrow(brush, near, between(near, roach, 1 / distance(near, roach)), 'gold');
}

export function robotScene(
  { position, last, hint, marks }: ViewState<RobotTypes>,
  language: Language,
  intent?: string,
): Scene {
  const { width, height, robot, roach } = position;
  const before = last?.before ?? position;
  const find = <T extends RobotEvent['type']>(type: T) =>
    last?.events.find((event): event is RobotEvent & { type: T } => event.type === type);
  const [shot, reply, died] = [find('robot-shot'), find('roach-shot'), find('roach-died')];
  const diedAt = reply ? REPLY_MS + 120 : 120;
  const hinted = hint?.hint.action ? targetCell(hint.hint.action, position) : undefined;

  function paint(brush: Brush, age: number): void {
    brush.drawCells(() => 'floor');
    if (robot.health > 0) paintRange(brush, position, robot, 0.2);
    if (died) squashed(brush, died.at, age - diedAt);
    if (roach.health === 0) brush.sprite('splat', roach.x, roach.y, 0.9);
    else if (died) paintRoach(brush, roach, roach, 0.9 * progress(age, diedAt + 150, 220));
    else paintRoach(brush, roach, between(before.roach, roach, progress(age, REPLY_MS, STEP_MS)));
    paintRobot(brush, robot, between(before.robot, robot, progress(age, -30, STEP_MS)));

    if (shot) {
      beam(brush, robot, shot.at, age, 'glow');
      rising(brush, `−${DAMAGE}`, shot.at, age - 80, 'gold');
    }
    if (reply)
      beam(
        brush,
        reply.from,
        robot,
        age - REPLY_MS,
        'slime',
        Math.min(1, RANGE / distance(reply.from, robot)),
      );
    if (reply?.hit) rising(brush, `−${DAMAGE}`, robot, age - REPLY_MS - 80, 'fire');
    if (roach.health > 0) paintOffscreenArrow(brush, roach);
    paintMarks(brush, marks);
    if (hinted) brush.frame(hinted, 'safe');
    if (intent) paintIntent(brush, position, intent);
  }

  function describe(x: number, y: number): string {
    const words = robotPhrases[language];
    if (samePoint(robot, { x, y })) return `${words.robotHealth} ${robot.health}`;
    const content = samePoint(roach, { x, y })
      ? `${words.roachHealth} ${roach.health}`
      : robotWebWords[language].empty;
    return inRange(robot, { x, y }) ? `${content}, ${words.inRange}` : content;
  }

  return {
    width,
    height,
    upward: true,
    since: last?.since ?? -Infinity,
    duration: 1100,
    focus: robot,
    highlights: hinted ? [hinted] : markedCells(marks),
    paint,
    describe: (x, y) => `${at({ x, y })}: ${describe(x, y)}`,
    rowKey: (y) => JSON.stringify([Math.abs(y - robot.y) <= RANGE && robot, y === roach.y && roach]),
  };
}
