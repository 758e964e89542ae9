import { expect, test } from 'vitest';
import { nearTheNest } from '../../../../test/expeditions.ts';
import { minefield } from '../../../games/minefield/game.ts';
import { Match } from '../../../records/match.ts';
import { minefieldScene } from './scene.ts';

/** Every argument that the scene gives its brush. */
function paint(state) {
  const position = Match.start(minefield, nearTheNest(), { seed: 'a' }).position();
  const painted = [];
  const visible = { left: 0, right: 8, top: 4, bottom: 0 };
  const record = (...args) => painted.push(...args);
  const brush = new Proxy({ visible }, { get: (own, name) => own[name] ?? record });
  minefieldScene({ position, outcome: 'unfinished', ...state }, 'en').paint(brush, 5000);
  return painted;
}

test.each([
  [1, []],
  [2, [5, 4]],
])('a hint of level %i frames the safe cells that it names', (level, columns) => {
  const safe = [
    { x: 4, y: 3 },
    { x: 5, y: 3 },
  ];
  const painted = paint({ hint: { level, hint: { action: 'open 4 3', safe } } });
  expect(painted.filter((_, at) => painted[at + 1] === 'safe').flatMap(({ x }) => x ?? [])).toEqual(columns);
});

test.each([
  ['open 4 3', true],
  ['flag 4 3', false],
  ['shoot 4 3', false],
])('a lesson or a review that advises "%s" marks the cell as safe: %s', (betterAction, isGreen) => {
  const marks = { better: { x: 4, y: 3 }, betterAction };
  const painted = paint({ marks });
  expect(painted).toContain(isGreen ? 'safe' : betterAction.startsWith('flag') ? 'flag' : 'crosshair');
  expect(painted.some((arg, at) => arg === marks.better && painted[at + 1] === 'safe')).toBe(isGreen);
});
