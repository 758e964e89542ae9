import type { Bot, Coach } from '../core/coach.ts';
import { excerpt } from '../core/error.ts';
import type { Game } from '../core/game.ts';
import { Random } from '../core/random.ts';
import { loadRungBots, type RungName } from '../games/ladders.ts';
import { GAMES, type GameName, gameByName } from '../games/list.ts';
import { hasLevelWord } from '../records/level.ts';
import { Match } from '../records/match.ts';
import type { GameRecord } from '../records/record.ts';
import { BotGame, type Fault } from './bot-game.ts';

export const DEFAULT_SEED = 'arena';
export const DEFAULT_GAMES = 1000;
/** The time for one answer of a remote bot. */
export const DEFAULT_TIMEOUT_MS = 5000;

/** The games of a run, as plain data for workers. */
export interface RunConfig {
  readonly game: GameName;
  /** The coach may still have to prepare them, for each game anew. */
  readonly settings: object;
  readonly seed: string;
  /** Which games come back with a record. `feedback` is the faults, and the losses of a game that can be won. */
  readonly keep?: 'all' | 'losses' | 'wins' | 'faults' | 'feedback';
}

export interface BotGameResult {
  /** The points, or 1 for a win. */
  readonly score: number;
  readonly fault?: Fault;
  readonly record?: GameRecord;
}

/** A bot whose answers take a while to arrive: another process, or a browser's sandbox. */
export interface RemoteBot {
  /** Asks for one action and plays it. */
  takeTurn(botGame: BotGame): Promise<unknown>;
  endGame(botGame: BotGame): void;
}

type BuiltInBots = Readonly<Record<string, (random: Random) => Bot>>;

/** The first games' prepared settings are kept, so that a league does not make each board anew for every bot. */
const PREPARED_KEPT = 1000;

/** A record's clock shows no thinking time, only a pace at which its replay is easy to follow. */
const MS_PER_ACTION = 250;

export const gameSeed = (runSeed: string, number: number) => `${runSeed}/${number}`;

/** Starts the numbered games of a run, and scores them. A game depends on the run's seed and its number alone. */
export class ArenaRun {
  readonly config: RunConfig;
  /** Whether games are ranked by points, and not by winning. */
  readonly byPoints: boolean;
  readonly level: string;
  readonly #game: Game;
  readonly #coach: Coach;
  readonly #bots: BuiltInBots;
  readonly #prepared = new Map<number, object>();

  private constructor(config: RunConfig, coach: Coach, bots: BuiltInBots, firstSettings: object | undefined) {
    this.#bots = bots;
    if (firstSettings) this.#prepared.set(1, firstSettings);
    this.config = config;
    this.#game = GAMES[config.game];
    this.#coach = coach;
    const { state, settings } = this.startGame(1);
    this.byPoints = this.#game.points(state.score()) !== undefined;
    this.level = this.#game.level(settings);
  }

  /** Throws a `PetakError` if the settings cannot be played. `firstSettings` are game 1's, if they are prepared already. */
  static async open(config: RunConfig, firstSettings?: object): Promise<ArenaRun> {
    const coach: Coach = await gameByName(config.game).loadCoach();
    return new ArenaRun(
      config,
      coach,
      { ...coach.bots, ...(await loadRungBots(config.game)) },
      firstSettings,
    );
  }

  /** Whether every game is on the same board. */
  get isOneBoard(): boolean {
    return this.#game.fixedSeed !== undefined && hasLevelWord(this.level, 'fixed', 'daily');
  }

  /** Games count from 1. */
  startGame(number: number): BotGame {
    const { settings } = this.config;
    const seed = gameSeed(this.config.seed, number);
    const prepared = this.#prepared.get(number) ?? this.#coach.prepare?.(settings, seed) ?? settings;
    if (prepared !== settings && number <= PREPARED_KEPT) this.#prepared.set(number, prepared);
    return new BotGame(this.#game, prepared, seed);
  }

  builtIn(name: RungName, { seed }: BotGame): Bot {
    return this.#bots[name](new Random(seed, 'bot'));
  }

  /** Plays one game with a built-in bot or a function. */
  play(bot: RungName | Bot, number: number): BotGameResult {
    const botGame = this.startGame(number);
    const answer = typeof bot === 'string' ? this.builtIn(bot, botGame) : bot;
    while (botGame.outcome === 'unfinished') takeTurn(botGame, answer);
    return this.gameResult(botGame);
  }

  /** Plays one game with a remote bot. A game that `signal` cuts short has no result. */
  async playRemote(bot: RemoteBot, number: number, signal: AbortSignal): Promise<BotGameResult | undefined> {
    const botGame = this.startGame(number);
    while (botGame.outcome === 'unfinished' && !signal.aborted) await bot.takeTurn(botGame);
    if (signal.aborted) return undefined;
    bot.endGame(botGame);
    return this.gameResult(botGame);
  }

  gameResult(botGame: BotGame): BotGameResult {
    const { outcome, fault } = botGame;
    const won = outcome === 'won';
    const score = this.#game.points(botGame.state.score()) ?? Number(won);
    const { keep } = this.config;
    const faults = fault !== undefined;
    const feedback = this.byPoints ? faults : !won;
    const kept = keep && { all: true, wins: won, losses: !won, faults, feedback }[keep];
    return { score, ...(fault && { fault }), ...(kept && { record: makeRecord(botGame) }) };
  }

  /** The exact mean score of best play, where it is known. */
  optimum(): number | undefined {
    return this.#coach.optimum?.(this.config.settings);
  }
}

/** Asks a function for one action and plays it. */
export function takeTurn(botGame: BotGame, bot: Bot): ReturnType<BotGame['play']> {
  let answer: string;
  try {
    answer = String(bot(botGame.position));
  } catch (error) {
    return botGame.fail({ code: 'bot-threw', message: excerpt(String(error), 200) });
  }
  return botGame.play(answer);
}

function makeRecord({ game, settings, seed, actions, outcome, fault }: BotGame): GameRecord {
  let now = 0;
  const match = Match.start(game, settings, { seed, now: () => now });
  // Marked as assisted, so that a bot's game sets no best time if someone imports it.
  match.noteHint();
  for (const action of outcome === 'stopped' ? [...actions, 'stop'] : actions) {
    now += MS_PER_ACTION;
    match.play(action);
  }
  const { header, entries } = match.record;
  if (!fault) return { header, entries };
  const { kind, problem } = fault;
  const text =
    'answer' in problem ? problem.answer : problem.code === 'bot-threw' ? problem.message : undefined;
  return { header: { ...header, fault: { kind, ...(text !== undefined && { text }) } }, entries };
}
