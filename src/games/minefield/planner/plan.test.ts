import { expect, test } from 'vitest';
import { parseAction } from '../../../core/action.ts';
import { Random } from '../../../core/random.ts';
import { bots } from '../bots.ts';
import { minefield } from '../game.ts';
import { unpackCell } from '../packed.ts';
import { preview } from '../preview.ts';
import { turnActions } from '../rules.ts';
import { minefieldHint, solveMinefield } from '../solve.ts';
import { beamSearch } from './beam-search.ts';
import { makePlan, makePlanningMap } from './plan.ts';

const act = (text) => parseAction(text, minefield.rules[0].grammar);

/** The positions of a bot's game, up to a wave. */
function* playPositions(bot, seed, lastWave = Infinity) {
  const state = minefield.rules[0].start({}, seed);
  const choose = bots[bot](new Random(seed));
  while (state.outcome === 'unfinished' && state.position().wave <= lastWave) {
    yield state.position();
    expect(state.apply(act(choose(state.position())))).toHaveProperty('events');
  }
  yield state.position();
}

/** One proved mine, at (2, 2). */
const ISLAND = {
  game: 'minefield',
  width: 6,
  height: 5,
  mines: 1,
  rows: ['000000', '011100', '01?100', '011100', '000000'],
  robot: { x: 0, y: 2, health: 100 },
  roaches: [
    { x: 5, y: 1, health: 20 },
    { x: 5, y: 3, health: 20 },
  ],
  wave: 1,
  kills: 0,
};

test('it lures cockroaches to a proved mine', () => {
  expect(solveMinefield(ISLAND)).toMatchObject({
    best: 'wait',
    plan: ['wait', 'wait', 'shoot 2 2'],
    safe: [],
  });
  expect(minefieldHint(ISLAND).plan).toMatchObject({ health: 105, survivors: 0 });
});

test('a wrong flag misleads nothing: it comes off, and the safe cell is opened first', () => {
  const flagged = { ...ISLAND, rows: ISLAND.rows.with(0, 'F00000') };
  expect(solveMinefield(flagged).plan.slice(0, 2)).toEqual(['flag 0 0', 'open 0 0']);
  expect(bots.best()(flagged)).toBe('flag 0 0');
});

test('a plan never counts on both halves of a 50/50', () => {
  const start = minefield.rules[0].start({}, 'daily-2026-12-25').position();
  const gambles = minefieldHint(start).plan.steps.filter(({ chance }) => chance === 0.5);
  const halves = gambles.filter(({ action: { at } }) => at.y === 4 && (at.x === 3 || at.x === 4));
  expect(halves.length).toBeLessThan(2);
});

test('there is no advice once the robot or the last cockroach is dead', () => {
  for (const ended of [{ robot: { ...ISLAND.robot, health: 0 } }, { roaches: [] }])
    expect(solveMinefield({ ...ISLAND, ...ended })).toMatchObject({ best: null, plan: [] });
});

test('no plan of up to four turns clears the wave better than the search', () => {
  // The search will pay a little health to end away from the edges: 3 for each step.
  const worth = ({ x, y, health }) => health + 3 * (Math.min(x, 5 - x) + Math.min(y, 4 - y));
  const bestWorth = (position, turns) => {
    if (position.robot.health === 0) return 0;
    if (position.roaches.length === 0) return worth(position.robot);
    if (turns === 0) return 0;
    const ends = turnActions(position).map((action) => {
      const { ifMine, ifSafe } = preview(position, act(action));
      const { robot, roaches } = ifMine ?? ifSafe;
      const rows = ifMine ? position.rows.with(2, '01#100') : position.rows;
      return bestWorth({ ...position, robot, roaches, rows }, turns - 1);
    });
    return Math.max(...ends);
  };
  const random = new Random('brute');
  let cleared = 0;
  for (let trial = 0; trial < 25; trial++) {
    const roaches = [3, 4, 5].map((x) => ({ x, y: random.below(5), health: 5 + 5 * random.below(2) }));
    const position = { ...ISLAND, robot: { x: random.below(2), y: random.below(5), health: 100 }, roaches };
    const most = bestWorth(position, 4);
    cleared += Number(most > 0);
    const { robot, health } = beamSearch(makePlanningMap(position));
    expect(worth({ ...unpackCell(robot), health })).toBeGreaterThanOrEqual(most);
  }
  expect(cleared).toBeGreaterThan(15);
});

test('every plan is legal, ends as it says if its mines are there, and starts with what the bot plays', () => {
  for (const start of playPositions('best', 'plans', 4)) {
    expect(bots.best()(start)).toBe(solveMinefield(start).best);
    const plan = makePlan(makePlanningMap(start));
    let position = start;
    for (const { action, kills, chance } of plan.steps) {
      const { ifMine, ifSafe, targets } = preview(position, action);
      const { robot, roaches, killed } = chance === undefined ? ifSafe : ifMine;
      expect(killed).toHaveLength(kills);
      const rows = position.rows.map((row, y) =>
        row.replace(/\?/g, (mark, x) => (targets.some((at) => at.x === x && at.y === y) ? '#' : mark)),
      );
      position = { ...position, robot, roaches, rows };
    }
    expect([position.robot.health, position.roaches.length]).toEqual([plan.health, plan.survivors]);
  }
});

test('the bots make a ladder', () => {
  const kills = (bot, lastWave) => [...playPositions(bot, 'ladder', lastWave)].at(-1).kills;
  expect(kills('random')).toBeLessThan(kills('greedy'));
  expect(kills('greedy')).toBeLessThan(12);
  expect(kills('best', 8)).toBeGreaterThanOrEqual(45);
});
