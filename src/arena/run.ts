import * as v from 'valibot';
import type { Bot } from '../core/coach.ts';
import type { Game, GameTypes } from '../core/game.ts';
import { validate, wholeNumber } from '../core/schema.ts';
import { LADDERS, type RungName } from '../games/ladders.ts';
import { type GameName, parseGameName } from '../games/list.ts';
import { ArenaRun, DEFAULT_GAMES, DEFAULT_SEED } from './arena-run.ts';
import { type ArenaReport, Scoreboard } from './scoreboard.ts';

export interface ArenaOptions<T extends GameTypes = GameTypes> {
  /** A function from a position to an action, or one of the game's built-in bots. */
  readonly bot: Bot<T['position']> | RungName;
  /** A second bot, to play the same seeds. */
  readonly versus?: Bot<T['position']> | RungName;
  /** 1,000 if left out. */
  readonly games?: number;
  /** Any text. The games are those of `petak arena` with the same seed. */
  readonly seed?: string;
  /** Called after each game, with how many have been played and how many were asked for. */
  readonly onProgress?: (done: number, total: number) => void;
  /** Ends the run between two games. The report is then that of the games played, and its `games` says how many. */
  readonly signal?: AbortSignal;
}

/** A run that can be watched or aborted lets timers, input and drawing have a turn this often. */
const PAUSE_EVERY_MS = 40;

function optionsSchema(game: GameName) {
  const bot = v.union([v.picklist(LADDERS[game]), v.custom<Bot>((given) => typeof given === 'function')]);
  return v.object({
    bot,
    versus: v.optional(bot),
    games: v.optional(wholeNumber(1, Number.MAX_SAFE_INTEGER), DEFAULT_GAMES),
    seed: v.optional(v.string(), DEFAULT_SEED),
    onProgress: v.optional(v.function()),
    signal: v.optional(v.instance(AbortSignal)),
  });
}

/**
 * Measures a bot on the calling thread, in Node or a browser. A bot that throws or answers wrongly loses that game
 * only. Bad settings or options throw a `PetakError`.
 */
export async function runArena<T extends GameTypes>(
  game: Game<T>,
  settings: T['settings'],
  options: ArenaOptions<T>,
): Promise<ArenaReport> {
  const name = parseGameName(game.name);
  const { bot, versus, games, seed, onProgress, signal } = validate(optionsSchema(name), options);
  const bots = versus ? [bot, versus] : [bot];
  const run = await ArenaRun.open({ game: name, settings, seed });
  const scoreboard = new Scoreboard(run.byPoints, bots.length);
  let pausedAt = performance.now();
  for (let number = 1; number <= games && !signal?.aborted; number++) {
    scoreboard.add(
      number,
      bots.map((player) => run.play(player, number)),
    );
    onProgress?.(number, games);
    if ((signal || onProgress) && performance.now() - pausedAt > PAUSE_EVERY_MS) {
      await new Promise((resolve) => setTimeout(resolve));
      pausedAt = performance.now();
    }
  }
  return scoreboard.report(run.optimum());
}
