import { describe, expect, test } from 'vitest';
import { playAll, thrownProblem } from '../../../test/matches.ts';
import { hasShared, readShared } from '../../../test/shared.ts';
import { Random } from '../../core/random.ts';
import { Match } from '../../records/match.ts';
import { robot } from './game.ts';
import { legalActions } from './rules.ts';

const start = (width, height, seed) => Match.start(robot, { width, height }, { seed: `${seed}` });
const inRange = ({ robot, roach }) => (robot.x - roach.x) ** 2 + (robot.y - roach.y) ** 2 <= 9;

function startWith(width, height, x, y) {
  for (let seed = 0; ; seed++) {
    const match = start(width, height, seed);
    if (match.position().roach.x === x && match.position().roach.y === y) return match;
  }
}

function greedy(position) {
  const [dx, dy] = [position.roach.x - position.robot.x, position.roach.y - position.robot.y];
  if (inRange(position)) return 'shoot';
  if (Math.abs(dx) >= Math.abs(dy)) return dx > 0 ? 'right' : 'left';
  return dy > 0 ? 'forward' : 'back';
}

/** Turns of random play, mostly shots, on a 6×5 map. */
const turns = Array.from({ length: 1500 }, (_, seed) => {
  const match = start(6, 5, seed);
  const random = new Random(`${seed}`, 'player');
  const played = [];
  while (match.outcome === 'unfinished') {
    const before = match.position();
    const action = random.below(3) ? greedy(before) : random.pick(legalActions(before));
    const events = playAll(match, action);
    played.push({ before, action, events, after: match.position(), outcome: match.outcome });
  }
  return played;
}).flat();
const findEvent = ({ events }, type) => events.find((event) => event.type === type);
const findRoachAct = ({ events }) => events.find(({ type }) => /^roach-(shot|moved|blocked)/.test(type));

test('rule 1: each side is 1 to 1000, with at least 2 cells', () => {
  expect(
    [
      [1, 1],
      [0, 5],
      [5, 1001],
    ].map(([w, h]) => thrownProblem(() => start(w, h, '')).code),
  ).toEqual(['map-too-small', 'bad-side', 'bad-side']);
  expect(start(1000, 1000, '').outcome).toBe('unfinished');
});

test('rule 2: the robot starts in the corner, and the cockroach on any other cell alike', () => {
  expect(start(2, 1, '').position()).toMatchObject({
    robot: { x: 0, y: 0, health: 200 },
    roach: { x: 1, y: 0, health: 20 },
    kills: 0,
  });
  const seen = new Array(6).fill(0);
  for (let seed = 0; seed < 5000; seed++) {
    const { x, y } = start(3, 2, seed).position().roach;
    seen[y * 3 + x]++;
  }
  expect(seen[0]).toBe(0);
  for (const times of seen.slice(1)) expect(Math.abs(times - 1000)).toBeLessThan(100);
});

test('rules 4 to 7: every turn moves and costs what the rules say', () => {
  const steps = { forward: [0, 1], back: [0, -1], right: [1, 0], left: [-1, 0], shoot: [0, 0] };
  const wrong = turns.filter((turn) => {
    const { before, action, after } = turn;
    const [dx, dy] = steps[action];
    const moved = { x: before.robot.x + dx, y: before.robot.y + dy };
    const act = findRoachAct(turn);
    const bitten = act?.type === 'roach-shot' && inRange({ robot: moved, roach: before.roach }) ? 5 : 0;
    const health = before.roach.health - (action === 'shoot' ? 5 : 0) - bitten;
    const expected = { ...moved, health: before.robot.health - 5 - bitten };
    if (
      JSON.stringify(after.robot) !== JSON.stringify(expected) ||
      after.kills !== before.kills + (health === 0)
    )
      return true;
    if (health === 0) return false;
    const [rx, ry] = steps[act?.direction ?? 'shoot'];
    const to = { x: before.roach.x + rx, y: before.roach.y + ry };
    const blocked = to.x < 0 || to.y < 0 || to.x > 5 || to.y > 4 || (to.x === moved.x && to.y === moved.y);
    return JSON.stringify(after.roach) !== JSON.stringify({ ...(blocked ? before.roach : to), health });
  });
  expect(wrong.slice(0, 1)).toEqual([]);
});

test('rules 5 and 6: each refusal has its own warning, and range is a circle', () => {
  const beside = startWith(5, 5, 1, 0);
  expect(['left', 'back', 'right'].map((action) => beside.play(action).refusal.code)).toEqual([
    'off-map',
    'off-map',
    'roach-in-the-way',
  ]);
  expect(
    [
      [3, 0],
      [2, 2],
    ].map(([x, y]) => startWith(5, 5, x, y).play('shoot').ok),
  ).toEqual([true, true]);
  expect(startWith(5, 5, 3, 1).play('shoot').refusal.code).toBe('out-of-range');
});

test('a refused or undone action takes no turn, no health and no draw', () => {
  const [plain, clumsy] = [start(12, 12, 'clumsy'), start(12, 12, 'clumsy')];
  while (plain.outcome === 'unfinished') {
    const action = greedy(plain.position());
    for (const slip of ['shot', 'shoot 1', '7', ...(action === 'shoot' ? [] : ['shoot'])])
      expect(clumsy.play(slip).ok).toBe(false);
    playAll(clumsy, legalActions(clumsy.position())[0], 'undo');
    expect(playAll(clumsy, action)).toEqual(playAll(plain, action));
    expect(clumsy.position()).toEqual(plain.position());
  }
});

test('rule 7: the cockroach shoots half the time, and steps each way an eighth', () => {
  const acts = turns.map(findRoachAct).filter(Boolean);
  const share = (direction) => acts.filter((act) => act.direction === direction).length / acts.length;
  expect(Math.abs(share(undefined) - 1 / 2)).toBeLessThan(0.01);
  for (const way of ['forward', 'back', 'right', 'left'])
    expect(Math.abs(share(way) - 1 / 8)).toBeLessThan(0.007);
});

test('rule 8: a kill counts whoever fired, and the next cockroach waits', () => {
  const kills = turns.filter((turn) => findEvent(turn, 'roach-died'));
  expect(kills.some((turn) => turn.action !== 'shoot')).toBe(true);
  expect(kills.some(({ after }) => after.robot.health === 0)).toBe(true);
  for (const { events, after } of kills.filter(({ outcome }) => outcome === 'unfinished')) {
    expect(after.roach).toEqual({ ...events.at(-1).at, health: 20 });
    expect([after.roach.x, after.roach.y]).not.toEqual([after.robot.x, after.robot.y]);
  }
});

test('rule 9: the game is over at health 0, or when stopped', () => {
  expect(turns.every(({ after, outcome }) => (outcome === 'over') === (after.robot.health === 0))).toBe(true);
  const match = start(5, 5, '');
  playAll(match, 'berhenti');
  expect([match.outcome, match.play('forward').refusal.code]).toEqual(['stopped', 'game-ended']);
});

function playGreedily(match) {
  while (match.outcome === 'unfinished') match.play(greedy(match.position()));
  return match;
}

test('a seed plays the same game for good', () => {
  const match = playGreedily(start(10, 10, 'golden'));
  expect(
    match.record.entries.map(({ action }) => action[0]).join('') + JSON.stringify(match.position().roach),
  ).toMatchInlineSnapshot(`"rsssffssrsrsrssssfssfllssrbrbs{"x":6,"y":0,"health":10}"`);
});

describe.runIf(hasShared)('reference data', () => {
  test("a greedy robot's mean kills are within four standard errors of the exact mean", () => {
    for (const { width, height, greedy: exact } of JSON.parse(readShared('reference/robot-means.json'))) {
      const kills = Array.from(
        { length: 2000 },
        (_, seed) => playGreedily(start(width, height, seed)).score().kills,
      );
      const mean = kills.reduce((sum, value) => sum + value) / kills.length;
      const error = Math.sqrt(kills.reduce((sum, value) => sum + (value - mean) ** 2, 0)) / kills.length;
      // A sample cannot show what is rarer than one of its games, as a tenth kill on 5x5 is.
      expect(Math.abs(mean - exact), `${width}x${height}`).toBeLessThan(
        Math.max(4 * error, 1 / kills.length),
      );
    }
  });
});
