import type { RungName } from '../games/ladders.ts';
import type { ArenaRun, BotGameResult } from './arena-run.ts';
import { nextBatchSize } from './batch.ts';
import { BotThreads } from './bot-threads.ts';
import { type BotCommand, OutsideBot } from './outside-bot.ts';
import { StartCheck } from './start-check.ts';

export type BotSpec = RungName | BotCommand;

export interface Schedule {
  readonly bots: readonly BotSpec[];
  readonly games: number;
  readonly workers: number;
  /** Ends the run at once. Games in progress are dropped. */
  readonly signal: AbortSignal;
  /** Called for each finished game, in no fixed order, with a result for each bot. */
  onGame(number: number, results: readonly BotGameResult[]): void;
}

/**
 * Plays a run on several cores: built-in bots on threads, and each outside bot as one process for each worker.
 * Returns, for each bot, the milliseconds that its finished games took. Rejects with `bot-not-started`, which holds the
 * bot's error output, if a command cannot start.
 */
export async function playInParallel(run: ArenaRun, schedule: Schedule): Promise<number[]> {
  const { bots, games, onGame } = schedule;
  const workers = Math.min(schedule.workers, games);
  const threads = new BotThreads(run.config, workers);
  const spent = bots.map(() => 0);
  const startChecks = bots.map(() => new StartCheck());
  const workerBots = Array.from({ length: workers }, () =>
    bots.map((bot, i) => (typeof bot === 'string' ? bot : new OutsideBot(bot, startChecks[i]))),
  );
  let next = 1;
  const ended = new AbortController();

  async function play(player: RungName | OutsideBot, first: number, count: number): Promise<BotGameResult[]> {
    if (typeof player === 'string') return threads.play(player, first, count);
    const result = await run.playRemote(player, first, ended.signal);
    return result ? [result] : [];
  }

  async function work(players: readonly (RungName | OutsideBot)[]): Promise<void> {
    // An outside bot can turn slow at any game, and an interrupted batch is lost.
    const hasOutsideBot = players.some((player) => player instanceof OutsideBot);
    for (let size = 1; next <= games; ) {
      const first = next;
      const count = Math.min(size, Math.ceil((games - first + 1) / workers));
      next += count;
      const moments = [performance.now()];
      const results: BotGameResult[][] = [];
      for (const player of players) {
        results.push(await play(player, first, count));
        if (ended.signal.aborted) return;
        moments.push(performance.now());
      }
      for (let i = 0; i < players.length; i++) spent[i] += moments[i + 1] - moments[i];
      for (let i = 0; i < count; i++)
        onGame(
          first + i,
          results.map((ofPlayer) => ofPlayer[i]),
        );
      size = hasOutsideBot ? 1 : nextBatchSize(count, performance.now() - moments[0]);
    }
    await Promise.all(players.map((player) => player instanceof OutsideBot && player.close()));
  }

  const aborted = new Promise((resolve) => schedule.signal.addEventListener('abort', resolve));
  try {
    await Promise.race([Promise.all(workerBots.map(work)), aborted]);
    return spent;
  } finally {
    ended.abort();
    for (const player of workerBots.flat()) if (player instanceof OutsideBot) player.kill();
    for (const check of startChecks) check.cancel();
    await threads.close();
  }
}
