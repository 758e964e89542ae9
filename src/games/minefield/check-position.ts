import * as v from 'valibot';
import { fail } from '../../core/error.ts';
import { samePoint } from '../../core/grid.ts';
import { validate, wholeNumber } from '../../core/schema.ts';
import { checkRows, MARKS } from '../mines/check-rows.ts';
import { isCovered } from '../mines/position.ts';
import { checkBoardSize } from '../mines/settings.ts';
import { ROACH_HEALTH, ROBOT_HEALTH } from '../robot/rules.ts';
import { checkExpedition } from './expedition/check.ts';
import { MAX_PLANNED_SIDE } from './packed.ts';
import { MAX_ROACHES, type MinefieldPosition } from './rules.ts';

export type MinefieldPositionProblem =
  | { code: 'field-too-large'; max: number }
  | { code: 'too-many-roaches'; max: number }
  | { code: 'shared-cell'; x: number; y: number }
  | { code: 'not-on-open-cell'; x: number; y: number };

const fieldSchema = v.object({
  width: v.number(),
  height: v.number(),
  mines: v.number(),
  rows: v.array(v.string()),
});

/** Checks a position's form. Whether any layout fits its numbers is the solver's to say. */
export function checkPosition(data: unknown): MinefieldPosition {
  const field = validate(fieldSchema, data);
  const { width, height } = field;
  if (Math.max(width, height) > MAX_PLANNED_SIDE) fail({ code: 'field-too-large', max: MAX_PLANNED_SIDE });
  checkBoardSize(field);
  const rows = checkRows(field, field.rows, `${MARKS}#`);

  const fighter = (least: number, most: number) =>
    v.object({
      x: wholeNumber(0, width - 1),
      y: wholeNumber(0, height - 1),
      health: wholeNumber(least, most),
    });
  const rest = validate(
    v.object({
      robot: fighter(0, ROBOT_HEALTH),
      roaches: v.array(fighter(1, ROACH_HEALTH)),
      wave: v.nullish(wholeNumber(1, Infinity), 1),
      kills: v.nullish(wholeNumber(0, Infinity), 0),
      expedition: v.optional(v.unknown()),
    }),
    data,
  );
  const { expedition, ...endless } = rest;
  const position: MinefieldPosition = {
    game: 'minefield',
    ...field,
    rows,
    ...endless,
    ...(expedition != null && checkExpedition(field, data)),
  };
  const nests = position.expedition?.nests ?? [];
  if (rest.roaches.length > MAX_ROACHES) fail({ code: 'too-many-roaches', max: MAX_ROACHES });
  const fighters = [rest.robot, ...rest.roaches, ...nests];
  const second = fighters.find((one, index) => fighters.findIndex((other) => samePoint(one, other)) < index);
  if (second) fail({ code: 'shared-cell', x: second.x, y: second.y });
  const onCovered = position.expedition && [rest.robot, ...nests].find((at) => isCovered(position, at));
  if (onCovered) fail({ code: 'not-on-open-cell', x: onCovered.x, y: onCovered.y });
  return position;
}
