import type { Grammar } from '../../core/action.ts';
import { dailyRequest } from '../../core/daily.ts';
import type { Game, NewGameRequest, Rules } from '../../core/game.ts';
import { FIELD_VERBS } from '../mines/game.ts';
import { MOST_KILLS } from '../robot/game.ts';
import { MOVE_VERBS } from '../robot/rules.ts';
import type { MinefieldPosition } from './rules.ts';
import { checkMinefieldSettings, checkPositionSettings, positionSettings } from './settings.ts';
import { MinefieldState } from './state.ts';
import type { MinefieldTypes } from './types.ts';

export const MINEFIELD_GRAMMAR: Grammar = {
  verbs: [
    ...MOVE_VERBS,
    { name: 'wait', aliases: ['z', '.', 'tunggu', 'menunggu'] },
    { name: 'shoot', aliases: ['x', 'tembak', 'menembak'], takesCell: true },
    ...FIELD_VERBS,
  ],
  bareCell: ['open', 'shoot'],
};

const endless: Rules<MinefieldTypes> = {
  version: 1,
  grammar: MINEFIELD_GRAMMAR,
  checkSettings: checkMinefieldSettings,
  start: (settings, seed) => new MinefieldState(settings, seed),
};

const healths = ({ robot, roaches }: MinefieldPosition) =>
  [robot, ...roaches].map(({ health }) => health).join();

export const dailyMinefield = (date: string): NewGameRequest => dailyRequest(date, {});

export const minefield: Game<MinefieldTypes> = {
  name: 'minefield',
  rules: [endless, { ...endless, version: 2, mode: 'position', checkSettings: checkPositionSettings }],

  presets: [{}],
  daily: dailyMinefield,
  again: () => ({ settings: {} }),
  settingsFrom: positionSettings,

  level: ({ daily, mode }) => mode ?? (daily ? 'daily' : 'standard'),
  points: ({ kills }) => kills,
  bests: [MOST_KILLS],
  hidesScore: false,
  madeProgress: (before, after, events) =>
    events.some(({ type }) => type === 'opened') || healths(before) !== healths(after),

  hintLevels: 2,
  hasChances: true,
  loadCoach: async () => (await import('./coach.ts')).coach,
};
