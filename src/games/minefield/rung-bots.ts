import { formatAction } from '../../core/action.ts';
import { pointAt, samePoint } from '../../core/grid.ts';
import type { Random } from '../../core/random.ts';
import { readKnowledge } from '../mines/patterns/tiers.ts';
import { isCovered } from '../mines/position.ts';
import { MINE, SAFE } from '../mines/solver/knowledge.ts';
import { bots } from './bots.ts';
import { actionTargets, inBlast, type MinefieldPosition } from './rules.ts';

/** Opens what one number proves safe, and shoots a proved mine whose blast takes a cockroach and spares the robot. */
function useMines(position: MinefieldPosition): string | undefined {
  const { robot, roaches } = position;
  const knowledge = readKnowledge(position);
  knowledge.propagate();
  const reachable = (state: number, verb: string) =>
    knowledge.proved
      .filter((index) => knowledge.state[index] === state)
      .map((index) => ({ verb, at: pointAt(position, knowledge.unpaddedIndex(index)) }))
      .filter((action) => isCovered(position, action.at) && !('code' in actionTargets(position, action)));
  const action =
    reachable(SAFE, 'open').at(0) ??
    reachable(MINE, 'shoot').find(
      ({ at }) =>
        !inBlast(at, robot) &&
        roaches.some((roach) => inBlast(at, roach)) &&
        !roaches.some((roach) => samePoint(at, roach)),
    );
  return action && formatAction(action);
}

export const rungBots = {
  trapper(random: Random) {
    const gun = bots.greedy(random);
    return (position: MinefieldPosition) => useMines(position) ?? gun(position);
  },
};
