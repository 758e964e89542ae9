import * as v from 'valibot';
import type { Grammar } from '../../core/action.ts';
import type { BestKind, Game, Rules } from '../../core/game.ts';
import { validate, wholeNumber } from '../../core/schema.ts';
import { checkPosition } from './check-position.ts';
import { MOVE_VERBS } from './rules.ts';
import type { RobotSettings } from './settings.ts';
import { checkMap } from './settings.ts';
import { RobotState } from './state.ts';
import type { RobotTypes } from './types.ts';

export const ROBOT_GRAMMAR: Grammar = {
  verbs: [
    ...MOVE_VERBS,
    { name: 'shoot', aliases: ['f', 'tembak', 'menembak', 'tembak kecoak', 'menembak kecoak'] },
  ],
};

const standard: Rules<RobotTypes> = {
  version: 1,
  grammar: ROBOT_GRAMMAR,
  checkSettings: checkMap,
  start: (settings, seed) => new RobotState(settings, seed),
};

function checkPositionSettings(data: unknown): RobotSettings {
  const schema = v.object({ position: v.looseObject({ kills: v.optional(wholeNumber(0, Infinity), 0) }) });
  const given = validate(schema, data).position;
  const position = { ...checkPosition(given), kills: given.kills };
  return { mode: 'position', width: position.width, height: position.height, position };
}

/** A game without a kill sets no best. */
export const MOST_KILLS: BestKind = {
  name: 'kills',
  better: 'higher',
  value: ({ score }) => score.kills || undefined,
};

export const robot: Game<RobotTypes> = {
  name: 'robot',
  rules: [standard, { ...standard, version: 2, mode: 'position', checkSettings: checkPositionSettings }],

  presets: [10, 8, 15].map((side) => ({ width: side, height: side })),
  again: ({ width, height }) => ({ settings: { width, height } }),
  settingsFrom: (position) => ({
    mode: 'position',
    width: position.width,
    height: position.height,
    position,
  }),

  level: ({ width, height, mode }) => `${width}x${height}${mode ? ` ${mode}` : ''}`,
  points: ({ kills }) => kills,
  bests: [MOST_KILLS],
  hidesScore: false,
  // Every action costs health.
  madeProgress: () => true,

  hintLevels: 1,
  hasChances: false,
  loadCoach: async () => (await import('./coach.ts')).coach,
};
