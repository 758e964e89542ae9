import { type Problem, toProblem } from '../../core/error.ts';
import type { ArenaRun, BotGameResult } from '../arena-run.ts';
import { BATCH_MS, nextBatchSize } from '../batch.ts';
import { BotThreads } from '../bot-threads.ts';
import { FirstGamesCheck } from '../first-games-check.ts';
import { type BotCommand, OutsideBot } from '../outside-bot.ts';
import type { BotSpec } from '../parallel.ts';
import { StartCheck } from '../start-check.ts';

/** A bot's process waits between its turns, and holds its memory. Bots past this many wait for one to finish. */
const MAX_UNDER_WAY = 40;
/** Another process of a bot is worth its start only for this many games or more. */
const MIN_SHARED_GAMES = 4;

/** In each call, `bot` is an index into `bots`. */
export interface LeagueSchedule {
  readonly bots: readonly BotSpec[];
  readonly games: number;
  readonly workers: number;
  /** Ends the league at once. Games in progress are dropped. */
  readonly signal: AbortSignal;
  /** After a fault, `errorOutput` is what the bot wrote to its standard error in that game. */
  onGame(bot: number, number: number, result: BotGameResult, errorOutput: string): void;
  /** The bot plays no more: it cannot start, or with no `problem`, it hangs or crashes in every game. */
  onDropped(bot: number, problem?: Problem): void;
}

/** How far one bot is. */
class Contestant {
  readonly index: number;
  readonly spec: BotSpec;
  readonly firstGames = new FirstGamesCheck();
  readonly startCheck = new StartCheck();
  /** Its processes that no worker is playing with. */
  readonly waiting: OutsideBot[] = [];
  /** The first game that no worker has taken. */
  next = 1;
  workers = 0;
  batchSize = 1;

  constructor(spec: BotSpec, index: number) {
    this.spec = spec;
    this.index = index;
  }
}

/**
 * Plays every bot on the same games. The bots take short turns on the workers, the one furthest behind first, so an
 * interrupted league has about as many games of each.
 */
export async function playLeague(run: ArenaRun, schedule: LeagueSchedule): Promise<void> {
  const { games, workers } = schedule;
  const contestants = schedule.bots.map((spec, index) => new Contestant(spec, index));
  const threads = new BotThreads(run.config, workers);
  const outsideBots: OutsideBot[] = [];
  const exits: Promise<void>[] = [];
  const ended = new AbortController();
  let turnEnded = Promise.resolve();
  let endTurn = () => {};

  const unfinished = () => contestants.filter(({ next }) => next <= games).slice(0, MAX_UNDER_WAY);

  function choose(): Contestant | undefined {
    const canShare = ({ firstGames, next, waiting }: Contestant) =>
      firstGames.verdict === 'passed' && (waiting.length > 0 || games - next + 1 >= MIN_SHARED_GAMES);
    return unfinished()
      .filter((bot) => bot.workers === 0 || canShare(bot))
      .sort((a, b) => a.workers - b.workers || a.next - b.next)
      .at(0);
  }

  function drop(bot: Contestant, problem?: Problem): void {
    bot.next = Infinity;
    schedule.onDropped(bot.index, problem);
  }

  function finishGame(bot: Contestant, number: number, result: BotGameResult, errorOutput = ''): void {
    schedule.onGame(bot.index, number, result, errorOutput);
    bot.firstGames.add(result);
    if (bot.firstGames.verdict === 'failed' && bot.next <= games) drop(bot);
  }

  async function playOutside(bot: Contestant, command: BotCommand): Promise<void> {
    const player = bot.waiting.pop() ?? new OutsideBot(command, bot.startCheck);
    if (!outsideBots.includes(player)) outsideBots.push(player);
    const until = performance.now() + BATCH_MS;
    try {
      do {
        const number = bot.next++;
        const result = await run.playRemote(player, number, ended.signal);
        if (!result) return;
        finishGame(bot, number, result, result.fault && player.faultOutput);
      } while (bot.next <= games && performance.now() < until);
      bot.waiting.push(player);
    } catch (error) {
      const problem = toProblem(error);
      if (problem.code !== 'bot-not-started') throw error;
      player.kill();
      drop(bot, problem);
    }
  }

  async function takeTurn(bot: Contestant): Promise<void> {
    if (typeof bot.spec !== 'string') return playOutside(bot, bot.spec);
    const [first, began] = [bot.next, performance.now()];
    const count = Math.min(bot.batchSize, games - first + 1);
    bot.next += count;
    const results = await threads.play(bot.spec, first, count);
    if (ended.signal.aborted) return;
    bot.batchSize = nextBatchSize(count, performance.now() - began);
    for (const [i, result] of results.entries()) finishGame(bot, first + i, result);
  }

  async function work(): Promise<void> {
    while (!ended.signal.aborted && unfinished().length > 0) {
      const bot = choose();
      if (!bot) {
        await turnEnded;
        continue;
      }
      bot.workers++;
      await takeTurn(bot);
      bot.workers--;
      if (bot.next > games) exits.push(...bot.waiting.splice(0).map((player) => player.close()));
      wakeWorkers();
    }
  }

  function wakeWorkers(): void {
    endTurn();
    turnEnded = new Promise((resolve) => {
      endTurn = resolve;
    });
  }

  if (schedule.signal.aborted) return;
  const aborted = new Promise((resolve) => schedule.signal.addEventListener('abort', resolve));
  try {
    wakeWorkers();
    const played = Promise.all(Array.from({ length: workers }, work)).then(() => {
      for (const { waiting } of contestants) exits.push(...waiting.map((player) => player.close()));
      return Promise.all(exits);
    });
    await Promise.race([played, aborted]);
  } finally {
    ended.abort();
    for (const player of outsideBots) player.kill();
    for (const { startCheck } of contestants) startCheck.cancel();
    await threads.close();
  }
}
