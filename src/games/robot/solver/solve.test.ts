import { describe, expect, test } from 'vitest';
import { thrownProblem } from '../../../../test/matches.ts';
import { hasShared, readShared } from '../../../../test/shared.ts';
import { cellAt, samePoint } from '../../../core/grid.ts';
import { Random } from '../../../core/random.ts';
import { checkPosition } from '../check-position.ts';
import { DIRECTIONS, hurt, inRange, legalActions, moveRefusal, stepFrom } from '../rules.ts';
import { greedyAction } from './greedy.ts';
import { lookUp, optimum, solveRobot } from './solve.ts';
import { offsetSpace } from './state-space.ts';
import { ValueTable } from './value-table.ts';

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** The rules played out by recursion, with no symmetry and no table. */
function bruteForce(map) {
  const points = Array.from({ length: map.width * map.height }, (_, i) => cellAt(map, i)).map(([x, y]) => ({
    x,
    y,
  }));
  const seen = new Map();
  const best = (robot, roach) => {
    const key = [robot.x, robot.y, robot.health, roach.x, roach.y, roach.health].join();
    if (!seen.has(key)) seen.set(key, Math.max(...Object.values(values({ ...map, robot, roach }))));
    return seen.get(key);
  };
  const settle = (robot, roach, next) => {
    if (robot.health === 0) return Number(roach.health === 0);
    if (roach.health > 0) return next(robot, roach);
    return (
      1 + mean(points.filter((at) => !samePoint(at, robot)).map((at) => best(robot, { ...at, health: 20 })))
    );
  };
  const roachActs = (robot, roach) => {
    const shot = inRange(robot, roach) ? settle(hurt(robot, 5), hurt(roach, 5), best) : best(robot, roach);
    const steps = DIRECTIONS.map((way) => stepFrom(roach, way)).map((to) =>
      best(robot, moveRefusal(map, to, [robot]) ? roach : { ...roach, ...to }),
    );
    return mean([shot, mean(steps)]);
  };
  const values = ({ robot, roach }) =>
    Object.fromEntries(
      legalActions({ ...map, robot, roach }).map((action) => [
        action,
        action === 'shoot'
          ? settle(hurt(robot, 5), hurt(roach, 5), roachActs)
          : settle(hurt({ ...robot, ...stepFrom(robot, action) }, 5), roach, roachActs),
      ]),
    );
  return values;
}

function randomPosition(map, random, maxHealth = 200) {
  const fighter = (health) => ({
    x: random.below(map.width),
    y: random.below(map.height),
    health: 1 + random.below(health),
  });
  const position = { game: 'robot', ...map, robot: fighter(maxHealth), roach: fighter(20) };
  return samePoint(position.robot, position.roach) ? randomPosition(map, random, maxHealth) : position;
}

function expectValues(solution, expected) {
  expect(Object.keys(solution.values).sort()).toEqual(Object.keys(expected).sort());
  for (const [action, value] of Object.entries(expected))
    expect(solution.values[action]).toBeCloseTo(value, 4);
  expect(expected[solution.best]).toBeCloseTo(Math.max(...Object.values(expected)), 4);
  expect(solution.exact).toBe(true);
}

test.each([
  [2, 1],
  [1, 8],
  [5, 3],
  [6, 2],
])('every value on a %ix%i map agrees with brute force', (width, height) => {
  const random = new Random('robot');
  const values = bruteForce({ width, height });
  for (let i = 0; i < 60; i++) {
    const position = randomPosition({ width, height }, random, 45);
    const roundUp = (fighter) => ({ ...fighter, health: Math.ceil(fighter.health / 5) * 5 });
    expectValues(
      solveRobot(position),
      values({ robot: roundUp(position.robot), roach: roundUp(position.roach) }),
    );
  }
});

test('the optimum is known on small maps only', () => {
  expect(optimum({ width: 2, height: 1 })).toBe(10);
  expect(optimum({ width: 10, height: 10 })).toBeCloseTo(5.026, 3);
  expect(optimum({ width: 31, height: 30 })).toBeUndefined();
});

test('the estimate gives away almost nothing, where it can be checked', () => {
  const map = { width: 16, height: 14 };
  const estimate = new ValueTable(offsetSpace(map));
  const random = new Random('estimate');
  const losses = Array.from({ length: 500 }, () => {
    const position = randomPosition(map, random);
    const { values, best } = solveRobot(position);
    return values[best] - values[lookUp(estimate, position).best];
  });
  expect(mean(losses)).toBeLessThan(0.005);
});

test.each([
  [1000, 1000],
  [1, 1000],
  [53, 17],
])('a %ix%i map gets a legal move, marked as an estimate', (width, height) => {
  const random = new Random('large');
  for (let i = 0; i < 50; i++) {
    const position = randomPosition({ width, height }, random);
    const { values, best, exact } = solveRobot(position);
    expect(exact).toBe(false);
    expect(Object.keys(values)).toEqual(legalActions(position));
    expect(values[best]).toBeGreaterThanOrEqual(Math.max(...Object.values(values)) - 1e-5);
    if (values[best] === 0 && width === 1) expect(best).toBe(greedyAction(position.robot, position.roach));
  }
});

const start = { width: 5, height: 4, robot: { x: 0, y: 0, health: 200 }, roach: { x: 4, y: 3, health: 20 } };

test('a robot out of health has no action', () => {
  const position = checkPosition({
    ...start,
    robot: { ...start.robot, health: 0 },
    roach: { ...start.roach, health: 0 },
  });
  expect(solveRobot(position)).toEqual({ values: {}, best: null, exact: true });
});

test.each([
  [{ robot: { x: 5, y: 0, health: 200 } }, { code: 'bad-field', field: 'robot.x' }],
  [{ robot: { x: 0, y: 0, health: 205 } }, { code: 'bad-field', field: 'robot.health' }],
  [{ roach: undefined }, { code: 'missing-field', field: 'roach' }],
  [{ roach: { x: 0, y: 0, health: 20 } }, { code: 'same-cell' }],
  [{ roach: { x: 1, y: 0, health: 0 } }, { code: 'dead-roach' }],
  [{ width: 1001 }, { code: 'bad-side' }],
])('a position with %j is refused', (change, problem) => {
  expect(thrownProblem(() => checkPosition({ ...start, ...change }))).toMatchObject(problem);
});

describe.runIf(hasShared)('the reference data', () => {
  test('every position matches', () => {
    const positions = readShared('reference/robot-positions.jsonl').trim().split('\n').map(JSON.parse);
    for (const position of positions) expectValues(solveRobot(checkPosition(position)), position.values);
  });

  test('every optimum matches', () => {
    for (const map of JSON.parse(readShared('reference/robot-means.json')))
      expect(optimum(map)).toBeCloseTo(map.best, 4);
  });
});
