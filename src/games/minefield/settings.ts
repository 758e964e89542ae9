import * as v from 'valibot';
import type { Cell } from '../../core/grid.ts';
import { validate, wholeNumber } from '../../core/schema.ts';
import { checkLayoutFits } from '../mines/check-rows.ts';
import { decodeLayout, encodeMineCells } from '../mines/layout.ts';
import { ROBOT_HEALTH } from '../robot/rules.ts';
import { checkPosition } from './check-position.ts';
import { DIFFICULTIES, type Difficulty } from './expedition/rules.ts';
import type { MinefieldPosition } from './rules.ts';
import { FIELD } from './rules.ts';
import type { MinefieldReveal } from './state.ts';

export interface MinefieldSettings {
  /** The UTC date, as YYYY-MM-DD, whose daily game this is. */
  readonly daily?: string;
  /** The endless mode has none, or `position` if it starts from one. */
  readonly mode?: 'position' | 'expedition';
  /** An expedition's. It is `normal` if left out. */
  readonly difficulty?: Difficulty;
  /** The game starts from this position, on the mines of `layout`. */
  readonly position?: MinefieldPosition;
  readonly layout?: string;
}

const schema = v.object({ daily: v.optional(v.pipe(v.string(), v.isoDate())) });

export function checkMinefieldSettings(data: unknown): MinefieldSettings {
  return validate(schema, data);
}

const positionSchema = v.object({
  position: v.looseObject({
    width: v.literal(FIELD.width),
    height: v.literal(FIELD.height),
    mines: v.literal(FIELD.mines),
    robot: v.looseObject({ health: wholeNumber(1, ROBOT_HEALTH) }),
    roaches: v.pipe(v.array(v.unknown()), v.minLength(1)),
  }),
  layout: v.string(),
});

export function checkPositionSettings(data: unknown): MinefieldSettings {
  const { layout, ...given } = validate(positionSchema, data);
  const position = checkPosition({ ...given.position, expedition: undefined });
  checkLayoutFits(FIELD, decodeLayout(layout, FIELD), position.rows);
  return { mode: 'position', position, layout };
}

const expeditionSchema = v.object({
  ...schema.entries,
  difficulty: v.optional(v.picklist(DIFFICULTIES), 'normal'),
  position: v.optional(v.unknown()),
});

const startSchema = v.object({
  position: v.looseObject({
    robot: v.looseObject({ health: wholeNumber(1, ROBOT_HEALTH) }),
    expedition: v.looseObject({}),
  }),
  layout: v.string(),
});

export function checkExpeditionSettings(data: unknown): MinefieldSettings {
  const { position: start, ...settings } = validate(expeditionSchema, data);
  if (start === undefined) return { mode: 'expedition', ...settings };
  const { layout, ...given } = validate(startSchema, data);
  const position = checkPosition(given.position);
  checkLayoutFits(position, decodeLayout(layout, position), position.rows);
  return { mode: 'expedition', difficulty: position.expedition?.difficulty, position, layout };
}

export function positionSettings(
  position: MinefieldPosition,
  { mineCells = [] }: Partial<MinefieldReveal>,
): MinefieldSettings {
  const craters = position.rows.flatMap((row, y) =>
    [...row.matchAll(/#/g)].map(({ index }): Cell => [index, y]),
  );
  return {
    mode: position.expedition ? 'expedition' : 'position',
    position,
    layout: encodeMineCells(position, [...mineCells, ...craters]),
  };
}
