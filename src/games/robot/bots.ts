import type { Bot, BotName } from '../../core/coach.ts';
import type { Random } from '../../core/random.ts';
import { legalActions, type RobotPosition } from './rules.ts';
import { greedyAction } from './solver/greedy.ts';
import { solveRobot } from './solver/solve.ts';

export const bots: Readonly<Record<BotName, (random: Random) => Bot<RobotPosition>>> = {
  random: (random) => (position) => random.pick(legalActions(position)),
  greedy:
    () =>
    ({ robot, roach }) =>
      greedyAction(robot, roach),
  best: () => (position) => solveRobot(position).best ?? 'stop',
};
