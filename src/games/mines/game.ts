import type { Grammar, Verb } from '../../core/action.ts';
import { dailyRequest } from '../../core/daily.ts';
import type { Game, GameResult, NewGameRequest, Rules } from '../../core/game.ts';
import { Random } from '../../core/random.ts';
import { encodeMineCells } from './layout.ts';
import type { BoardSize, MinesSettings } from './settings.ts';
import {
  checkPositionSettings,
  checkRaceSettings,
  checkSettings,
  LEVELS,
  levelKey,
  newBoardRequest,
} from './settings.ts';
import { MinesState } from './state.ts';
import type { MinesTypes } from './types.ts';

/** The click that each action counts as. */
export const CLICKS = { open: 'left', flag: 'right', chord: 'chord' } as const;

export const FIELD_VERBS: readonly Verb[] = [
  { name: 'open', aliases: ['o', 'buka', 'membuka', 'buka petak'], takesCell: true },
  { name: 'flag', aliases: ['f', 'tandai', 'menandai', 'bendera', 'pasang bendera'], takesCell: true },
  { name: 'chord', aliases: ['c', 'sapu', 'menyapu'], takesCell: true },
];

export const MINES_GRAMMAR: Grammar = { verbs: FIELD_VERBS, bareCell: ['open'] };

const standard: Rules<MinesTypes> = {
  version: 1,
  grammar: MINES_GRAMMAR,
  checkSettings,
  start: (settings, seed) => new MinesState(settings, seed),
};

/** 3BV a second, in a game that took any time. */
export function speed({ score, seconds }: GameResult<MinesTypes>): number | undefined {
  return score.solvedBbbv !== undefined && seconds > 0 ? score.solvedBbbv / seconds : undefined;
}

export function dailyBoard(
  date: string,
  size: BoardSize = LEVELS.intermediate,
): NewGameRequest<MinesSettings> {
  return { ...dailyRequest(date, { ...size, noGuess: true }), unprepared: true };
}

export const mines: Game<MinesTypes> = {
  name: 'mines',
  rules: [
    standard,
    { ...standard, version: 2, mode: 'position', checkSettings: checkPositionSettings },
    { ...standard, version: 2, mode: 'race', checkSettings: checkRaceSettings },
  ],

  presets: Object.values(LEVELS),
  daily: dailyBoard,
  again: newBoardRequest,
  // Competitors give up many boards a minute, so a question would be in their way.
  restartsAtOnce: ({ daily }) => !daily,
  settingsFrom: ({ width, height, mines, rows }, { mineCells = [] }) => ({
    mode: 'position',
    width,
    height,
    mines,
    layout: encodeMineCells({ width, height }, mineCells),
    rows,
  }),
  fixedSeed: ({ layout }) => layout && `board-${new Random(layout).below(36 ** 6).toString(36)}`,
  startCell: ({ start }) => start && { x: start[0], y: start[1] },

  level: levelKey,
  points: () => undefined,
  bests: [
    {
      name: 'seconds',
      better: 'lower',
      value: ({ outcome, seconds }) => (outcome === 'won' ? seconds : undefined),
    },
    {
      name: 'speed',
      better: 'higher',
      value: (result) => (result.outcome === 'won' ? speed(result) : undefined),
    },
    {
      name: 'noFlagSeconds',
      better: 'lower',
      value: ({ outcome, seconds, score }) =>
        outcome === 'won' && score.flaggedMines === 0 ? seconds : undefined,
    },
  ],
  boardDifficulty: ({ bbbv }) => bbbv,
  hidesScore: true,
  madeProgress: (_before, _after, events) => events.some(({ type }) => type === 'opened'),

  hintLevels: 3,
  hasChances: true,
  loadCoach: async () => (await import('./coach.ts')).coach,
};
