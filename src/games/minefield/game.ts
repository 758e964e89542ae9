import type { Grammar } from '../../core/action.ts';
import { dailyRequest } from '../../core/daily.ts';
import type { BestKind, Game, NewGameRequest, Rules } from '../../core/game.ts';
import { FIELD_VERBS } from '../mines/game.ts';
import { MOST_KILLS } from '../robot/game.ts';
import { MOVE_VERBS } from '../robot/rules.ts';
import { EXPEDITION_VERBS } from './expedition/actions.ts';
import type { Difficulty } from './expedition/rules.ts';
import type { MinefieldPosition } from './rules.ts';
import {
  checkExpeditionSettings,
  checkMinefieldSettings,
  checkPositionSettings,
  type MinefieldSettings,
  positionSettings,
} from './settings.ts';
import { MinefieldState } from './state.ts';
import type { MinefieldTypes } from './types.ts';

const MINEFIELD_GRAMMAR: Grammar = {
  verbs: [
    ...MOVE_VERBS,
    { name: 'wait', aliases: ['z', '.', 'tunggu', 'menunggu'] },
    { name: 'shoot', aliases: ['x', 'tembak', 'menembak'], takesCell: true },
    ...FIELD_VERBS,
  ],
  bareCell: ['open', 'shoot'],
};

const EXPEDITION_GRAMMAR: Grammar = {
  ...MINEFIELD_GRAMMAR,
  verbs: [...MINEFIELD_GRAMMAR.verbs, ...EXPEDITION_VERBS],
};

/** The actions of the mode that a position belongs to. */
export function modeGrammar({ expedition }: MinefieldPosition): Grammar {
  return expedition ? EXPEDITION_GRAMMAR : MINEFIELD_GRAMMAR;
}

const endless: Rules<MinefieldTypes> = {
  version: 1,
  grammar: MINEFIELD_GRAMMAR,
  checkSettings: checkMinefieldSettings,
  start: (settings, seed) => new MinefieldState(settings, seed),
};

const expedition: Rules<MinefieldTypes> = {
  ...endless,
  version: 2,
  mode: 'expedition',
  grammar: EXPEDITION_GRAMMAR,
  checkSettings: checkExpeditionSettings,
};

/** An expedition is ranked by the fields cleared, and a won one by the health left. */
const BESTS: readonly BestKind<MinefieldTypes>[] = [
  {
    ...MOST_KILLS,
    value: (result) => (result.score.fields === undefined ? MOST_KILLS.value(result) : undefined),
  },
  { name: 'fields', better: 'higher', value: ({ score }) => score.fields || undefined },
  {
    name: 'health',
    better: 'higher',
    value: ({ outcome, score }) => (outcome === 'won' ? score.health : undefined),
  },
];

function level({ daily, mode, difficulty = 'normal', position }: MinefieldSettings): string {
  if (mode !== 'expedition') return mode ?? (daily ? 'daily' : 'standard');
  return `expedition ${difficulty}${position ? ' position' : daily ? ' daily' : ''}`;
}

const healths = ({ robot, roaches }: MinefieldPosition) =>
  [robot, ...roaches].map(({ health }) => health).join();

export const dailyMinefield = (date: string): NewGameRequest => dailyRequest(date, {});

export function expeditionSettings(difficulty: Difficulty = 'normal'): MinefieldSettings {
  return { mode: 'expedition', difficulty };
}

export function dailyExpedition(date: string, difficulty?: Difficulty): NewGameRequest {
  return dailyRequest(date, expeditionSettings(difficulty));
}

export const minefield: Game<MinefieldTypes> = {
  name: 'minefield',
  rules: [
    endless,
    { ...endless, version: 2, mode: 'position', checkSettings: checkPositionSettings },
    expedition,
  ],

  presets: [{}],
  daily: dailyMinefield,
  again: ({ mode, difficulty }) => ({
    settings: mode === 'expedition' ? expeditionSettings(difficulty) : {},
  }),
  settingsFrom: positionSettings,

  level,
  points: ({ kills, fields }) => (fields === undefined ? kills : undefined),
  bests: BESTS,
  hidesScore: false,
  // Nests hatch without end, and some upgrades kill for free, so in an expedition only the robot's health counts.
  madeProgress: (before, after, events) =>
    events.some(({ type }) => type === 'opened') ||
    (after.expedition ? before.robot.health !== after.robot.health : healths(before) !== healths(after)),

  hintLevels: 2,
  hasChances: true,
  loadCoach: async () => (await import('./coach.ts')).coach,
};
