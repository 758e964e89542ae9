import type { Bot, BotName, Coach } from '../core/coach.ts';
import { excerpt } from '../core/error.ts';
import type { Game } from '../core/game.ts';
import { Random } from '../core/random.ts';
import { loadCoach } from '../games/coaches.ts';
import { GAMES, type GameName } from '../games/list.ts';
import { Match } from '../play/match.ts';
import type { GameRecord } from '../play/record.ts';
import { Bout, type Fault } from './bout.ts';

export const DEFAULT_SEED = 'arena';
export const DEFAULT_GAMES = 1000;

/** The games of a run, as plain data for workers. */
export interface Terms {
  readonly game: GameName;
  /** The coach may still have to prepare them, for each game anew. */
  readonly settings: object;
  readonly seed: string;
  /** Which games come back with a record. */
  readonly keep?: 'all' | 'losses' | 'wins' | 'faults';
}

export interface GameResult {
  /** The kills, or 1 for a win. */
  readonly score: number;
  readonly fault?: Fault;
  readonly record?: GameRecord;
}

/** A record's clock shows no thinking time, only a pace at which its replay is easy to follow. */
const MS_PER_ACTION = 250;

/** Deals the numbered games of a run, and scores them. A game depends on the run's seed and its number alone. */
export class Contest {
  readonly terms: Terms;
  /** Whether games are scored by kills, and not by winning. */
  readonly countsKills: boolean;
  readonly level: string;
  readonly #game: Game;
  readonly #coach: Coach;

  private constructor(terms: Terms, coach: Coach) {
    this.terms = terms;
    this.#game = GAMES[terms.game];
    this.#coach = coach;
    const { round, settings } = this.deal(1);
    this.countsKills = round.score().kills !== undefined;
    this.level = this.#game.level(settings);
  }

  /** Throws a `PetakError` if the settings cannot be played. */
  static async open(terms: Terms): Promise<Contest> {
    // The terms name one game, so its coach and its rules speak of the same positions.
    return new Contest(terms, (await loadCoach(terms.game)) as unknown as Coach);
  }

  /** Games count from 1. */
  deal(number: number): Bout {
    const { settings } = this.terms;
    const seed = `${this.terms.seed}/${number}`;
    return new Bout(
      this.#game,
      this.#game.checkSettings(this.#coach.prepare?.(settings, seed) ?? settings),
      seed,
    );
  }

  builtIn(name: BotName, { seed }: Bout): Bot {
    return this.#coach.bots[name](new Random(seed, 'bot'));
  }

  /** Plays one game with a built-in bot or a function. */
  play(bot: BotName | Bot, number: number): GameResult {
    const bout = this.deal(number);
    const answer = typeof bot === 'string' ? this.builtIn(bot, bout) : bot;
    while (bout.outcome === 'unfinished') takeTurn(bout, answer);
    return this.resultOf(bout);
  }

  resultOf(bout: Bout): GameResult {
    const { outcome, fault } = bout;
    const won = outcome === 'won';
    const score = this.countsKills ? (bout.round.score().kills ?? 0) : Number(won);
    const { keep } = this.terms;
    const kept = keep && { all: true, wins: won, losses: !won, faults: fault !== undefined }[keep];
    return { score, ...(fault && { fault }), ...(kept && { record: recordOf(bout) }) };
  }

  /** The exact mean score of best play, where it is known. */
  optimum(): number | undefined {
    return this.#coach.optimum?.(this.terms.settings);
  }
}

/** Asks a function for one action and plays it. */
export function takeTurn(bout: Bout, bot: Bot): ReturnType<Bout['play']> {
  let answer: string;
  try {
    answer = String(bot(bout.position));
  } catch (error) {
    return bout.fail({ code: 'bot-threw', message: excerpt(String(error), 200) });
  }
  return bout.play(answer);
}

function recordOf({ game, settings, seed, actions, outcome }: Bout): GameRecord {
  let now = 0;
  const match = Match.start(game, settings, { seed, now: () => now });
  // Marked as assisted, so that a bot's game sets no best time if someone imports it.
  match.noteHint();
  for (const action of outcome === 'stopped' ? [...actions, 'stop'] : actions) {
    now += MS_PER_ACTION;
    match.play(action);
  }
  return match.record;
}
