import * as v from 'valibot';
import type { Game } from '../../core/game.ts';
import { checked } from '../../core/shape.ts';
import { FIELD_VERBS } from '../mines/game.ts';
import { MOVE_VERBS } from '../robot/rules.ts';
import { type MinefieldKind, MinefieldRound } from './round.ts';

const schema = v.object({ daily: v.optional(v.pipe(v.string(), v.isoDate())) });

export const minefield: Game<MinefieldKind> = {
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
  checkSettings: (settings) => checked(schema, settings),
  level: ({ daily }) => (daily ? 'daily' : 'standard'),
  again: () => ({ settings: {} }),
  start: (settings, seed) => new MinefieldRound(settings, seed),
};
