import * as v from 'valibot';
import type { Game } from '../../core/game.ts';
import { validate } from '../../core/schema.ts';
import { FIELD_VERBS } from '../mines/game.ts';
import { MOVE_VERBS } from '../robot/rules.ts';
import { MinefieldState, type MinefieldTypes } from './state.ts';

const schema = v.object({ daily: v.optional(v.pipe(v.string(), v.isoDate())) });

export const minefield: Game<MinefieldTypes> = {
  name: 'minefield',
  rulesVersion: 1,
  grammar: {
    verbs: [
      ...MOVE_VERBS,
      { name: 'wait', aliases: ['z', '.', 'tunggu'] },
      { name: 'shoot', aliases: ['x', 'tembak'], takesCell: true },
      ...FIELD_VERBS,
    ],
    bareCell: ['open', 'shoot'],
  },
  checkSettings: (settings) => validate(schema, settings),
  level: ({ daily }) => (daily ? 'daily' : 'standard'),
  again: () => ({ settings: {} }),
  start: (settings, seed) => new MinefieldState(settings, seed),
};
