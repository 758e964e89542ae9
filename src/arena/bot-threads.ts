import { Tinypool } from 'tinypool';
import { fail } from '../core/error.ts';
import type { RungName } from '../games/ladders.ts';
import type { BotGameResult, RunConfig } from './arena-run.ts';
import type { Batch } from './batch.ts';
import type { playBatch } from './batch-worker.ts';

/** The threads that play one run's built-in bots. Each starts when a batch first finds the others busy. */
export class BotThreads {
  readonly #config: RunConfig;
  readonly #maxThreads: number;
  #pool: Tinypool | undefined;

  constructor(config: RunConfig, maxThreads: number) {
    this.#config = config;
    this.#maxThreads = maxThreads;
  }

  async play(bot: RungName, first: number, count: number): Promise<BotGameResult[]> {
    this.#pool ??= new Tinypool({
      filename: new URL('./batch-worker.js', import.meta.url).href,
      name: 'playBatch',
      minThreads: 1,
      maxThreads: this.#maxThreads,
      // A thread holds tables that are slow to fill, so it is kept however long it waits.
      idleTimeout: 2 ** 31 - 1,
    });
    const batch: Batch = { config: this.#config, bot, first, count };
    const results: Awaited<ReturnType<typeof playBatch>> = await this.#pool.run(batch);
    return Array.isArray(results) ? results : fail(results);
  }

  async close(): Promise<void> {
    await this.#pool?.destroy();
  }
}
