import { batch, signal } from '@preact/signals-core';
import { BOT_LEVELS } from '../../games/bot-levels.ts';
import type { RungName } from '../../games/ladders.ts';
import type { GameName } from '../../games/list.ts';
import { ArenaRun, type BotGameResult, DEFAULT_SEED } from '../arena-run.ts';
import { BATCH_MS } from '../batch.ts';
import { FirstGamesCheck } from '../first-games-check.ts';
import { type ArenaReport, compareBots, Scoreboard } from '../scoreboard.ts';
import { findOptimum, opponentScores } from './opponents.ts';
import { BotNotStarted, type CodeError, SandboxedBot } from './sandboxed-bot.ts';
import { type WatchedGame, watchGame } from './watch-game.ts';

export const GAME_COUNTS = [100, 200, 500, 1000];

/** A run of a student's bot, alone or against a rung. */
export interface Trial {
  readonly run: ArenaRun;
  /** How many games were asked for. */
  readonly games: number;
  readonly report: ArenaReport;
  /** The games that it did not win, the lowest score first. */
  readonly losses: readonly (BotGameResult & { readonly number: number })[];
  /** It hung or crashed in each of its first games, and played no more. */
  readonly dropped: boolean;
  /** Against a rung: whether the paired interval shows it to be better, worse, or neither. */
  readonly verdict?: 'better' | 'worse' | 'too-close';
}

/** The work under way. */
export interface Activity {
  readonly kind: 'watch' | 'test' | RungName;
  readonly done: number;
  readonly total: number;
  readonly faults: number;
}

/** Watching, testing and challenging with one game's bots. One thing runs at a time. */
export class BotTester {
  readonly game: GameName;
  /** An index into the game's `BOT_LEVELS`. */
  readonly level = signal(0);
  readonly games = signal(500);
  readonly seed = signal(DEFAULT_SEED);
  readonly activity = signal<Activity | undefined>(undefined);
  /** Why the code last run could not start. */
  readonly startError = signal<CodeError | undefined>(undefined);
  readonly watched = signal<WatchedGame | undefined>(undefined);
  readonly tested = signal<Trial | undefined>(undefined);
  readonly challenges = signal<Readonly<Partial<Record<RungName, Trial>>>>({});
  #controller: AbortController | undefined;
  #advancedAt = 0;

  constructor(game: GameName) {
    this.game = game;
  }

  get settings(): object {
    return BOT_LEVELS[this.game][this.level.value].settings;
  }

  /** A cancelled test shows its games so far. */
  cancel(): void {
    this.#controller?.abort();
  }

  /** Drops the results, which belong to another bot or other games now. */
  clear(): void {
    this.cancel();
    this.#controller = undefined;
    batch(() => {
      for (const result of [this.activity, this.startError, this.watched, this.tested])
        result.value = undefined;
      this.challenges.value = {};
    });
  }

  async watch(code: string, number: number): Promise<WatchedGame | undefined> {
    const watched = await this.#work('watch', code, (run, bot, signal) =>
      watchGame(run, bot, number, signal),
    );
    if (watched) this.watched.value = watched;
    return watched;
  }

  async test(code: string): Promise<Trial | undefined> {
    const trial = await this.#work('test', code, async (run, bot, signal) => {
      const optimum = run.byPoints ? await findOptimum(run.config, signal) : undefined;
      return this.#playTrial(run, bot, signal, { optimum });
    });
    if (!trial?.report.games) return undefined;
    this.tested.value = trial;
    return trial;
  }

  /** A cancelled challenge has no verdict: a run stopped at a lucky moment would prove nothing. */
  async challenge(code: string, rung: RungName): Promise<Trial | undefined> {
    const trial = await this.#work(rung, code, async (run, bot, signal) => {
      const games = this.games.peek();
      const own = await this.#playTrial(run, bot, signal, { share: 2 });
      if (own.dropped) return own;
      const onProgress = (done: number) => this.#advance(signal, { done: games + done });
      const theirs = await opponentScores(run.config, rung, games, signal, onProgress);
      signal.throwIfAborted();
      const scoreboard = new Scoreboard(run.byPoints, 2);
      for (const [i, result] of own.results.entries()) scoreboard.add(i + 1, [result, { score: theirs[i] }]);
      const report = scoreboard.report();
      const order = report.difference ? compareBots(report.difference, games) : 0;
      return { ...own, report, verdict: (['worse', 'too-close', 'better'] as const)[order + 1] };
    });
    if (trial) this.challenges.value = { ...this.challenges.peek(), [rung]: trial };
    return trial;
  }

  /** `share` is how many such runs the progress bar stands for. */
  async #playTrial(
    run: ArenaRun,
    bot: SandboxedBot,
    signal: AbortSignal,
    { optimum, share = 1 }: { optimum?: number; share?: number },
  ): Promise<Trial & { results: BotGameResult[] }> {
    const games = this.games.peek();
    const scoreboard = new Scoreboard(run.byPoints, 1);
    const firstGames = new FirstGamesCheck();
    const results: BotGameResult[] = [];
    let faults = 0;
    for (let number = 1; number <= games && firstGames.verdict !== 'failed'; number++) {
      this.#advance(signal, { done: number - 1, total: games * share, faults });
      const result = await run.playRemote(bot, number, signal);
      if (!result) break;
      results.push(result);
      scoreboard.add(number, [result]);
      firstGames.add(result);
      if (result.fault) faults++;
    }
    const losses = results
      .flatMap((result, i) => (result.record ? [{ ...result, number: i + 1 }] : []))
      .sort((a, b) => a.score - b.score);
    const dropped = firstGames.verdict === 'failed';
    return { run, games, report: scoreboard.report(optimum), results, losses, dropped };
  }

  #advance(signal: AbortSignal, change: Partial<Activity>): void {
    const activity = this.activity.peek();
    if (!activity || signal.aborted) return;
    // Drawing after every game would take longer than the games.
    if (activity.total > 0 && performance.now() - this.#advancedAt < BATCH_MS) return;
    this.#advancedAt = performance.now();
    this.activity.value = { ...activity, ...change };
  }

  /** Gives nothing if the code cannot start, or if other work has taken this one's place. */
  async #work<Result>(
    kind: Activity['kind'],
    code: string,
    work: (run: ArenaRun, bot: SandboxedBot, signal: AbortSignal) => Promise<Result>,
  ): Promise<Result | undefined> {
    this.cancel();
    const controller = new AbortController();
    const { signal } = controller;
    const isLatest = () => this.#controller === controller;
    const bot = new SandboxedBot(code, kind === 'watch', signal);
    this.#controller = controller;
    this.startError.value = undefined;
    this.activity.value = { kind, done: 0, total: 0, faults: 0 };
    try {
      const { game, settings } = this;
      const keep = kind === 'watch' ? 'all' : kind === 'test' ? 'losses' : undefined;
      const run = await ArenaRun.open({ game, settings, seed: this.seed.peek(), keep });
      const result = await work(run, bot, signal);
      return isLatest() ? result : undefined;
    } catch (error) {
      if (signal.aborted) return undefined;
      if (!(error instanceof BotNotStarted)) throw error;
      this.startError.value = error.reason;
      return undefined;
    } finally {
      bot.close();
      if (isLatest()) this.activity.value = undefined;
    }
  }
}
