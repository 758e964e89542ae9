import { expect, test } from 'vitest';
import { samePoint, squaredDistance } from '../../core/grid.ts';
import { Random } from '../../core/random.ts';
import { stepFrom } from '../robot/rules.ts';
import { forecastWait } from './preview.ts';

/** The rule as it is written, word for word. */
function act(roaches, robot) {
  const after = [...roaches];
  for (const [age, roach] of roaches.entries()) {
    if (squaredDistance(roach, robot) === 1) continue;
    const [to = roach] = ['back', 'left', 'right', 'forward']
      .map((side) => stepFrom(roach, side))
      .filter((cell) => squaredDistance(cell, robot) < squaredDistance(roach, robot))
      .filter((cell) => !after.some((other) => samePoint(other, cell)))
      .sort((a, b) => squaredDistance(a, robot) - squaredDistance(b, robot));
    after[age] = { ...roach, x: to.x, y: to.y };
  }
  return after;
}

test.each([
  ['the endless mode', { health: 20 }, {}],
  ['an expedition', { health: 2, kind: 'common' }, { expedition: { nests: [], upgrades: [], scanned: [] } }],
])('in %s, common cockroaches move by the written rule', (_, common, mode) => {
  const random = new Random('swarm');
  for (let trial = 0; trial < 300; trial++) {
    const cells = Array.from({ length: 49 }, (_, cell) => ({ x: cell % 7, y: Math.floor(cell / 7) }));
    const draw = () => cells.splice(random.below(cells.length), 1)[0];
    const robot = { ...draw(), health: 100 };
    const roaches = Array.from({ length: 1 + random.below(40) }, () => ({ ...draw(), ...common }));
    expect(forecastWait({ width: 7, height: 7, robot, roaches, ...mode }).roaches).toEqual(
      act(roaches, robot),
    );
  }
});
