import { formatAction } from '../../core/action.ts';
import type { Bot, BotName } from '../../core/coach.ts';
import { squaredDistance } from '../../core/grid.ts';
import type { Random } from '../../core/random.ts';
import { inRange } from '../robot/rules.ts';
import { bestAction } from './planner/plan.ts';
import { type MinefieldPosition, turnActions } from './rules.ts';

/** Shoots the weakest cockroach in range, nearest first. Otherwise waits, which is free, while they close in. */
function greedyAction({ robot, roaches }: MinefieldPosition): string {
  const [at] = roaches
    .filter((roach) => inRange(robot, roach))
    .sort((a, b) => a.health - b.health || squaredDistance(a, robot) - squaredDistance(b, robot));
  return at ? formatAction({ verb: 'shoot', at }) : 'wait';
}

export const bots: Readonly<Record<BotName, (random: Random) => Bot<MinefieldPosition>>> = {
  random: (random) => (position) => random.pick(turnActions(position)),
  greedy: () => greedyAction,
  best: () => (position) => bestAction(position) ?? 'stop',
};
