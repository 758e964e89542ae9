import { expect, test } from 'vitest';
import { parseAction, playActions } from '../../core/action.ts';
import { pointAt } from '../../core/grid.ts';
import { expeditionSettings, minefield } from './game.ts';
import { LESSON } from './lesson.ts';
import { walkAt } from './pointing.ts';
import { cellsToSweep, sweep } from './sweep.ts';
import { walkTo } from './walking.ts';

const rules = minefield.rules.at(-1);

function start(settings, seed = 'shortcuts') {
  const state = rules.start(settings, seed);
  const played = [];
  const play = (actions) =>
    playActions(
      actions,
      () => state.position(),
      (action) => played.push(action) > 0 && !('code' in state.apply(parseAction(action, rules.grammar))),
    );
  return { state, play, played };
}

const lessonWith = (changes) => ({
  ...LESSON.settings,
  position: { ...LESSON.settings.position, ...changes },
});

test('a sweep opens what flags settle, goes on from the new numbers, and keeps to the range', () => {
  const { state, play, played } = start(lessonWith({ robot: { x: 3, y: 1, health: 50 } }));
  expect(cellsToSweep(state.position())).toEqual([]);
  play(['flag 4 2', 'flag 5 0']);
  expect(play(sweep(state.position()))).toBe(true);
  expect(played).toEqual(expect.arrayContaining(['open 5 1', 'open 4 3', 'open 6 1']));
  expect(played).not.toContain('open 6 2');
  expect(cellsToSweep(state.position())).toEqual([]);
  expect(state.position().robot.health).toBe(50);
});

test('a sweep over a wrong flag ends at the first mine', () => {
  const { state, play, played } = start(lessonWith({ robot: { x: 1, y: 2, health: 90 } }));
  play(['flag 0 4', 'flag 4 3']);
  play(sweep(state.position()));
  expect(played.at(-1)).toBe('open 4 2');
  expect(state.position().rows.join().match(/#/g)).toHaveLength(1);
});

test('a walk ends where it is foreseen to, and only a lone step costs health', () => {
  const counts = { arrived: 0, stopped: 0 };
  for (const seed of ['a', 'b', 'c']) {
    const { state, play } = start(expeditionSettings('hard'), seed);
    for (let cell = 0; cell < 100 && state.position().robot.health > 30; cell++) {
      const before = state.position();
      const goal = pointAt(before, (cell * 37) % 100);
      const steps = walkTo(before, goal);
      if (steps.length === 0) continue;
      expect(play(steps.map(({ spelled }) => spelled))).toBe(true);
      const { robot, roaches } = state.position();
      expect(steps.at(-1).ifSafe).toMatchObject({ robot, roaches });
      if (steps.length > 1) expect(robot.health).toBe(before.robot.health);
      counts[robot.x === goal.x && robot.y === goal.y ? 'arrived' : 'stopped']++;
    }
  }
  expect(Math.min(counts.arrived, counts.stopped)).toBeGreaterThan(0);
});

test('pointing walks only on an expedition, and never in place of a chord', () => {
  const { state, play } = start(lessonWith({ robot: { x: 2, y: 1, health: 50 } }));
  expect(walkAt(state.position(), LESSON.satisfied)).toHaveLength(2);
  expect(walkAt({ ...state.position(), expedition: undefined }, LESSON.satisfied)).toEqual([]);
  play('flag 4 2');
  expect(walkAt(state.position(), LESSON.satisfied)).toEqual([]);
});
