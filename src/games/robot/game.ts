import * as v from 'valibot';
import { type Fail, raise } from '../../core/error.ts';
import type { Game } from '../../core/game.ts';
import { checkSize, type Size } from '../../core/grid.ts';
import { validate } from '../../core/schema.ts';
import { MOVE_VERBS } from './rules.ts';
import { RobotState, type RobotTypes } from './state.ts';

export type MapProblem = { code: 'map-too-small' };
const fail: Fail<MapProblem> = raise;

export function checkMap(data: unknown): Size {
  const map = validate(v.object({ width: v.number(), height: v.number() }), data);
  checkSize(map);
  if (map.width * map.height < 2) fail({ code: 'map-too-small' });
  return map;
}

export const robot: Game<RobotTypes> = {
  name: 'robot',
  rulesVersion: 1,
  grammar: { verbs: [...MOVE_VERBS, { name: 'shoot', aliases: ['f', 'tembak'] }] },
  checkSettings: checkMap,
  level: ({ width, height }) => `${width}x${height}`,
  again: (settings) => ({ settings }),
  start: (map, seed) => new RobotState(map, seed),
};
