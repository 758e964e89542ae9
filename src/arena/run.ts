import * as v from 'valibot';
import { BOT_NAMES, type Bot, type BotName } from '../core/coach.ts';
import type { Game, GameTypes } from '../core/game.ts';
import { validate, wholeNumber } from '../core/schema.ts';
import { parseGameName } from '../games/list.ts';
import { ArenaRun, DEFAULT_GAMES, DEFAULT_SEED } from './arena-run.ts';
import { type ArenaReport, Scoreboard } from './scoreboard.ts';

export interface ArenaOptions<T extends GameTypes = GameTypes> {
  /** A function from a position to an action, or a built-in bot. */
  readonly bot: Bot<T['position']> | BotName;
  /** A second bot, to play the same seeds. */
  readonly versus?: Bot<T['position']> | BotName;
  /** 1,000 if left out. */
  readonly games?: number;
  /** Any text. The games are those of `petak arena` with the same seed. */
  readonly seed?: string;
}

const botSchema = v.union([v.picklist(BOT_NAMES), v.custom<Bot>((bot) => typeof bot === 'function')]);
const schema = v.object({
  bot: botSchema,
  versus: v.optional(botSchema),
  games: v.optional(wholeNumber(1, Number.MAX_SAFE_INTEGER), DEFAULT_GAMES),
  seed: v.optional(v.string(), DEFAULT_SEED),
});

/**
 * Measures a bot on the calling thread, in Node or a browser. A bot that throws or answers wrongly loses that game
 * only. Bad settings or options throw a `PetakError`.
 */
export async function runArena<T extends GameTypes>(
  game: Game<T>,
  settings: T['settings'],
  options: ArenaOptions<T>,
): Promise<ArenaReport> {
  const { bot, versus, games, seed } = validate(schema, options);
  const bots = versus ? [bot, versus] : [bot];
  const run = await ArenaRun.open({ game: parseGameName(game.name), settings, seed });
  const scoreboard = new Scoreboard(run.byPoints, bots.length);
  for (let number = 1; number <= games; number++)
    scoreboard.add(
      number,
      bots.map((player) => run.play(player, number)),
    );
  return scoreboard.report(run.optimum());
}
