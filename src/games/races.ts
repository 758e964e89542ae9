import * as v from 'valibot';
import { fail } from '../core/error.ts';
import type { GameState, GameTypes, NewGameRequest } from '../core/game.ts';
import type { Size } from '../core/grid.ts';
import { validate } from '../core/schema.ts';
import type { GameName, TypesByName } from './list.ts';
import { checkMinefieldSettings } from './minefield/settings.ts';
import { type BoardGrade, GRADE_SIZES, GRADES } from './mines/grades.ts';
import { checkSettings, type MinesSettings, newBoardRequest } from './mines/settings.ts';
import { checkMap } from './robot/settings.ts';

/** A larger board would take the server too long to make, and the racers too long to finish. */
const MAX_CELLS = 2500;
/** No-guess boards that are denser are slow to find, if there are any. */
const MAX_MINE_SHARE = 0.35;

export type RaceBoardProblem =
  { code: 'race-too-large'; cells: number } | { code: 'race-too-dense'; mines: number };

/** How one game is raced. */
export interface RaceRules<T extends GameTypes = GameTypes> {
  /** The time limit, unless the host sets another. */
  readonly seconds: number;
  readonly rankedBy: 'time' | 'kills';
  /** The boards that a host can choose by grade, besides the game's presets. */
  readonly graded: readonly (T['settings'] & { readonly grade: BoardGrade })[];
  /** Turns unchecked settings into a request for a board that is the same for all, or throws a `PetakError`. */
  request(settings: unknown): NewGameRequest<T['settings']>;
  /** What the racers play, once that board has been prepared. */
  settings(prepared: T['settings']): T['settings'];
  /** The request for the round after one with these settings. */
  rematch(prepared: T['settings']): NewGameRequest<T['settings']>;
  /** What ranks a racer who has not won, after an action that caused these events. It starts at 0. */
  score(before: number, events: readonly T['event'][], state: GameState<T>): number;
  /** The score that wins from this start. Undefined for a game that is ranked by points. */
  goal(start: GameState<T>): number | undefined;
  /** For how many milliseconds the racer must wait after an action that caused these events. */
  freezeMs(events: readonly T['event'][]): number;
}

/** What may be asked of a board that is yet to be found. */
const boardOptionsSchema = v.object({
  grade: v.optional(v.picklist(GRADES)),
  daily: v.optional(v.pipe(v.string(), v.isoDate())),
});

function checkCells({ width, height }: Size): void {
  if (width * height > MAX_CELLS) fail({ code: 'race-too-large', cells: MAX_CELLS });
}

function minesRequest(data: unknown): NewGameRequest<MinesSettings> {
  const given: Partial<MinesSettings> = { ...(typeof data === 'object' && data) };
  const isLaid = given.layout !== undefined;
  // Until a board is laid, the rules accept nothing that describes it.
  const size = checkSettings(
    isLaid ? given : { width: given.width, height: given.height, mines: given.mines },
  );
  checkCells(size);
  if (isLaid) return { settings: size };
  const most = Math.floor(size.width * size.height * MAX_MINE_SHARE);
  if (size.mines > most) fail({ code: 'race-too-dense', mines: most });
  return { settings: { ...size, ...validate(boardOptionsSchema, given), noGuess: true }, unprepared: true };
}

const byKills = {
  rankedBy: 'kills' as const,
  graded: [],
  settings: <Settings>(prepared: Settings) => prepared,
  score: (_before: number, _events: unknown, state: { score(): { kills: number } }) => state.score().kills,
  goal: () => undefined,
  freezeMs: () => 0,
};

const RACES: { readonly [N in GameName]: RaceRules<TypesByName<N>> } = {
  mines: {
    seconds: 600,
    rankedBy: 'time',
    graded: GRADES.map((grade) => ({ ...GRADE_SIZES[grade], noGuess: true, grade })),
    request: minesRequest,
    settings: (prepared) => ({ ...prepared, mode: 'race' }),
    rematch: (prepared) => newBoardRequest({ ...prepared, noGuess: true }),
    score: (before, events) =>
      events.reduce((sum, event) => sum + (event.type === 'opened' ? event.cells.length : 0), before),
    goal(start) {
      const { rows, mines } = start.position();
      return rows.join('').replace(/\d/g, '').length - mines;
    },
    freezeMs: (events) => (events.some(({ type }) => type === 'exploded') ? 3000 : 0),
  },
  robot: {
    ...byKills,
    seconds: 120,
    rematch: (settings) => ({ settings }),
    request(data) {
      const settings = checkMap(data);
      checkCells(settings);
      return { settings };
    },
  },
  minefield: {
    ...byKills,
    seconds: 180,
    rematch: () => ({ settings: {} }),
    request: (data) => ({ settings: checkMinefieldSettings(data) }),
  },
};

export function raceRules(game: GameName): RaceRules {
  return RACES[game];
}
