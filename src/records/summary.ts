import type { FaultKind } from '../core/fault.ts';
import type { Outcome, Score } from '../core/game.ts';
import { type GameName, gameByName } from '../games/list.ts';
import { hasLevelWord, withLevelWord } from './level.ts';
import type { Match } from './match.ts';
import type { RecordHeader } from './record.ts';

/** Rises whenever `summarize` changes, so that cached summaries are made again. */
export const SUMMARY_VERSION = 3;

/** Petak 1.0 did not note `wallClock`. These are the formats whose dates usually have no time zone. */
const WALL_CLOCK_FORMATS = ['avf', 'mvf', 'rawvf'];

/** What history knows of a game, as plain data for an index. It can always be made again from the record. */
export interface Summary {
  readonly id: string;
  readonly game: GameName;
  /** When the game began, in ISO 8601 and UTC. */
  readonly date: string;
  /** The date is what the player's own clock showed, and is no moment in UTC. */
  readonly wallClock?: true;
  readonly level: string;
  readonly seed: string;
  /** The outcome, seconds and score are those of the first ending, whatever undo made of it later. */
  readonly outcome: Outcome;
  /** What a bot did wrong, if that is what stopped the game. */
  readonly fault?: FaultKind;
  readonly seconds: number;
  readonly score: Score;
  readonly assisted: boolean;
  /** It is another program's replay. */
  readonly imported: boolean;
  /** It can be continued now. A lost game can, once the loss has been undone. */
  readonly resumable: boolean;
}

export function summarize(match: Match): Summary {
  const { id, game, seed, fault, source } = match.header;
  const { outcome, ms, score } = match.ending();
  return {
    id,
    game,
    ...recordDate(match.header),
    level: recordLevel(match.header),
    seed,
    outcome,
    ...(fault && { fault: fault.kind }),
    seconds: source?.seconds ?? ms / 1000,
    score: outcome === 'unfinished' && match.game.hidesScore ? {} : score,
    assisted: match.assisted,
    imported: source !== undefined,
    resumable: match.outcome === 'unfinished' && source === undefined,
  };
}

export function recordDate({ date, source }: RecordHeader): Pick<Summary, 'date' | 'wallClock'> {
  const isWallClock = source && (source.wallClock ?? WALL_CLOCK_FORMATS.includes(source.format));
  return { date: new Date(date).toISOString(), ...(isWallClock && { wallClock: true }) };
}

export function recordLevel({ game, settings, source, retry, race, linked }: RecordHeader): string {
  const level = gameByName(game).level(settings, source ? 'imported' : retry ? 'retry' : undefined);
  // Whoever has a link can read its mines, so that board competes with no other of its kind.
  if (linked && gameByName(game).fixedSeed?.(settings) && !hasLevelWord(level, 'retry', 'position'))
    return withLevelWord(level, 'fixed');
  return race ? withLevelWord(level, 'race') : level;
}

export function oldestFirst(a: Summary, b: Summary): number {
  if (a.date !== b.date) return a.date < b.date ? -1 : 1;
  return a.id < b.id ? -1 : Number(a.id > b.id);
}
