import { formatAction } from '../../core/action.ts';
import type { Bot, BotName } from '../../core/coach.ts';
import { squaredDistance } from '../../core/grid.ts';
import type { Random } from '../../core/random.ts';
import { bestBot } from './expedition/planner/bots.ts';
import { isImmuneToGun, takeAction } from './expedition/rules.ts';
import { bestAction } from './planner/plan.ts';
import { type MinefieldPosition, reaches, turnActions } from './rules.ts';

/** Shoots the weakest cockroach in range, nearest first. Otherwise waits, which is free, while they close in. */
function greedyAction(position: MinefieldPosition): string {
  const { robot, roaches, expedition } = position;
  if (expedition?.offer.length) return takeAction(expedition.offer[0]);
  const [at] = roaches
    .filter((roach) => reaches(position, roach) && !isImmuneToGun(roach.kind))
    .sort((a, b) => a.health - b.health || squaredDistance(a, robot) - squaredDistance(b, robot));
  return at ? formatAction({ verb: 'shoot', at }) : 'wait';
}

export const bots: Readonly<Record<BotName, (random: Random) => Bot<MinefieldPosition>>> = {
  random: (random) => (position) => random.pick(turnActions(position)),
  greedy: () => greedyAction,
  best() {
    const onExpedition = bestBot();
    return (position) => (position.expedition ? onExpedition(position) : (bestAction(position) ?? 'stop'));
  },
};
