import { Tinypool } from 'tinypool';
import type { BotName } from '../core/coach.ts';
import { fail } from '../core/error.ts';
import { clamp } from '../core/grid.ts';
import type { ArenaRun, BotGameResult } from './arena-run.ts';
import type { Batch, playBatch } from './batch-worker.ts';
import { type BotCommand, OutsideBot } from './outside-bot.ts';
import { StartCheck } from './start-check.ts';

export type BotSpec = BotName | BotCommand;

/** Batches grow until they take about this long: seldom enough to cost nothing, often enough for a progress bar. */
const BATCH_MS = 100;
const MAX_BATCH = 2000;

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
  const pool = bots.some((bot) => typeof bot === 'string') ? newPool(workers) : undefined;
  const spent = bots.map(() => 0);
  const startChecks = bots.map(() => new StartCheck());
  const workerBots = Array.from({ length: workers }, () =>
    bots.map((bot, i) => (typeof bot === 'string' ? bot : new OutsideBot(bot, startChecks[i]))),
  );
  let next = 1;
  let ended = false;

  async function play(player: BotName | OutsideBot, first: number, count: number): Promise<BotGameResult[]> {
    if (typeof player === 'string') {
      const batch: Batch = { terms: run.config, bot: player, first, count };
      const results: Awaited<ReturnType<typeof playBatch>> = await pool?.run(batch);
      return Array.isArray(results) ? results : fail(results);
    }
    const results: BotGameResult[] = [];
    for (let number = first; number < first + count && !ended; number++) {
      const botGame = run.startGame(number);
      while (botGame.outcome === 'unfinished' && !ended) await player.takeTurn(botGame);
      if (!ended) player.endGame(botGame);
      results.push(run.gameResult(botGame));
    }
    return results;
  }

  async function work(players: readonly (BotName | OutsideBot)[]): Promise<void> {
    // An outside bot can turn slow at any game, and an interrupted batch is lost.
    const largest = players.some((player) => player instanceof OutsideBot) ? 1 : MAX_BATCH;
    for (let size = 1; next <= games; ) {
      const first = next;
      const count = Math.min(size, Math.ceil((games - first + 1) / workers));
      next += count;
      const moments = [performance.now()];
      const results: BotGameResult[][] = [];
      for (const player of players) {
        results.push(await play(player, first, count));
        if (ended) return;
        moments.push(performance.now());
      }
      for (let i = 0; i < players.length; i++) spent[i] += moments[i + 1] - moments[i];
      for (let i = 0; i < count; i++)
        onGame(
          first + i,
          results.map((ofPlayer) => ofPlayer[i]),
        );
      const fitting = Math.floor((count * BATCH_MS) / (performance.now() - moments[0]));
      size = clamp(fitting, 1, Math.min(4 * size, largest));
    }
    await Promise.all(players.map((player) => player instanceof OutsideBot && player.close()));
  }

  const aborted = new Promise((resolve) => schedule.signal.addEventListener('abort', resolve));
  try {
    await Promise.race([Promise.all(workerBots.map(work)), aborted]);
    return spent;
  } finally {
    ended = true;
    for (const player of workerBots.flat()) if (player instanceof OutsideBot) player.kill();
    for (const check of startChecks) check.cancel();
    await pool?.destroy();
  }
}

function newPool(threads: number): Tinypool {
  const filename = new URL('./batch-worker.js', import.meta.url).href;
  return new Tinypool({ filename, name: 'playBatch', minThreads: threads, maxThreads: threads });
}
