import { expect, test } from 'vitest';
import { nearTheNest } from '../../../../test/expeditions.ts';
import { minefield } from '../../../games/minefield/game.ts';
import { Match } from '../../../records/match.ts';
import { minefieldScene } from './scene.ts';

test.each([
  ['open 4 3', true],
  ['flag 4 3', false],
  ['shoot 4 3', false],
])('a lesson or a review that advises "%s" marks the cell as safe: %s', (betterAction, isGreen) => {
  const position = Match.start(minefield, nearTheNest(), { seed: 'a' }).position();
  const marks = { better: { x: 4, y: 3 }, betterAction };
  const painted = [];
  const visible = { left: 0, right: 8, top: 4, bottom: 0 };
  const record = (...args) => painted.push(...args);
  const brush = new Proxy({ visible }, { get: (own, name) => own[name] ?? record });
  minefieldScene({ position, outcome: 'unfinished', marks }, 'en').paint(brush, 5000);
  expect(painted).toContain(isGreen ? 'safe' : betterAction.startsWith('flag') ? 'flag' : 'crosshair');
  expect(painted.some((arg, at) => arg === marks.better && painted[at + 1] === 'safe')).toBe(isGreen);
});
