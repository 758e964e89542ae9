import * as v from 'valibot';
import { fail } from '../../core/error.ts';
import type { Size } from '../../core/grid.ts';
import { checkSize } from '../../core/grid.ts';
import { validate } from '../../core/schema.ts';
import type { RobotPosition } from './rules.ts';

export interface RobotSettings extends Size {
  /** With `position`, the game starts from the position given. */
  readonly mode?: 'position';
  readonly position?: RobotPosition;
}

export type MapProblem = { code: 'map-too-small' };

export function checkMap(data: unknown): Size {
  const map = validate(v.object({ width: v.number(), height: v.number() }), data);
  checkSize(map);
  if (map.width * map.height < 2) fail({ code: 'map-too-small' });
  return map;
}
