import { expect, test } from 'vitest';
import { GAME_NAMES, GAMES } from '../../games/list.ts';
import { raceRules } from '../../games/races.ts';
import { editablePlan } from './plans.ts';

test.each(GAME_NAMES)('every board on offer for %s is found again from its level', (game) => {
  const { graded, request } = raceRules(game);
  for (const settings of [...GAMES[game].presets, ...graded]) {
    const level = GAMES[game].level(request(settings).settings);
    expect(editablePlan({ game, level, seconds: 60 })).toEqual({ game, settings, seconds: 60 });
  }
});

test('a custom board gives the first preset', () => {
  expect(editablePlan({ game: 'robot', level: '7x5', seconds: 60 }).settings).toBe(GAMES.robot.presets[0]);
});
