import { expect, test } from 'vitest';
import { parseAction } from '../../core/action.ts';
import { minefield } from './game.ts';
import { bestAction } from './planner/plan.ts';
import { reviewMinefield } from './review.ts';

/** Reviews the lesson's game. An action may be a function of the position. */
function review(actions) {
  const state = minefield.rules[0].start({}, 'lesson-189');
  const moves = actions.map((choice, entry) => {
    const before = state.position();
    const action = typeof choice === 'string' ? choice : choice(before);
    const { events } = state.apply(parseAction(action, minefield.rules[0].grammar));
    return { entry, ms: 0, action, before, events, after: state.position() };
  });
  return reviewMinefield({ moves, position: state.position() });
}

const LURED = new Array(11).fill('wait');

test('the lesson and the planner make no mistakes', () => {
  const lesson = [...new Array(8).fill('wait'), 'flag 2 2', 'wait', 'wait', 'wait', 'shoot 2 2'];
  expect(review(lesson)).toMatchObject({ kills: 3, wave: 2, bestBlast: 3, mistakes: 0 });
  expect(review(new Array(60).fill(bestAction)).mistakes).toBe(0);
});

test('opening a proved mine is a mistake, shown with the plan that was better', () => {
  const last = review([...LURED, 'open 2 2']).moves.at(-1);
  expect(last).toMatchObject({ entry: 11, grade: 'mistake', missed: { loss: 35 } });
  expect(last.missed.plan.steps.at(-1)).toMatchObject({
    action: { verb: 'shoot', at: { x: 2, y: 2 } },
    chance: 1,
  });
});

test('letting the swarm walk past the mine is a mistake, and a flag never is', () => {
  const { moves } = review([...LURED, 'flag 9 9', 'wait']);
  expect(moves.slice(-2).map(({ grade }) => grade)).toEqual(['good', 'mistake']);
});
