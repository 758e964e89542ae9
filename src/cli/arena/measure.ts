import type { ArenaRun } from '../../arena/arena-run.ts';
import { type BotSpec, playInParallel } from '../../arena/parallel.ts';
import { Scoreboard } from '../../arena/scoreboard.ts';
import { arenaWords } from '../../text/arena.ts';
import type { Language } from '../../text/language.ts';
import type { Context } from '../context.ts';
import { INTERRUPTED, onInterrupt } from '../interrupt.ts';
import { print } from '../print.ts';
import type { RecordFolder } from './record-folder.ts';
import type { Measurement } from './report.ts';

interface MeasureOptions {
  readonly bots: readonly BotSpec[];
  readonly games: number;
  readonly workers: number;
  readonly folder: RecordFolder | undefined;
}

/** Plays a run and prints its report. Ctrl-C ends it early, with the report of the games so far. */
export async function measure(
  run: ArenaRun,
  options: MeasureOptions,
  { json, language }: Context,
): Promise<void> {
  const { bots, games, folder } = options;
  const scoreboard = new Scoreboard(run.byPoints, bots.length);
  const bar = process.stderr.isTTY ? await progressBar(games, language) : undefined;
  const stop = new AbortController();
  const restoreInterrupt = onInterrupt(() => stop.abort());
  const cpuBefore = process.cpuUsage();
  let faults = 0;
  const spent = await playInParallel(run, {
    ...options,
    signal: stop.signal,
    onGame(number, results) {
      scoreboard.add(number, results);
      for (const [bot, { record, fault }] of results.entries()) {
        if (record) folder?.save(`game-${number}${bot > 0 ? '-versus' : ''}`, record);
        if (fault) faults++;
      }
      bar?.increment(1, { faults });
    },
  }).finally(() => {
    bar?.stop();
    restoreInterrupt();
  });
  const { user, system } = process.cpuUsage(cpuBefore);

  const { versus, ...report } = scoreboard.report(run.optimum());
  const perGame = (ms: number) => Number((ms / Math.max(1, report.games)).toPrecision(4));
  const [first, second] = bots.map((bot, i) => ({
    bot: typeof bot === 'string' ? bot : bot.command,
    msPerGame: perGame(spent[i]),
  }));
  const measurement: Measurement = {
    game: run.config.game,
    seed: run.config.seed,
    ...first,
    ...report,
    cpuMsPerGame: perGame((user + system) / 1000),
    ...(versus && { versus: { ...second, ...versus } }),
  };
  if (stop.signal.aborted) process.exitCode = INTERRUPTED;
  if (json) return print(`${JSON.stringify(measurement)}\n`);
  const { reportLines } = await import('./report.ts');
  const hasCommands = bots.some((bot) => typeof bot !== 'string');
  const lines = reportLines(measurement, { level: run.level, games, hasCommands }, language);
  return print(`${lines.join('\n')}\n`);
}

async function progressBar(games: number, language: Language) {
  const { default: progress } = await import('cli-progress');
  const bar = new progress.SingleBar({
    barsize: 30,
    clearOnComplete: true,
    // Its own way to keep the line short switches off wrapping, which a crash would leave off.
    linewrap: true,
    format: (options, { progress: share, value, total }, { faults = 0 }) =>
      `[${progress.Format.BarFormat(share, options)}] ${value}/${total} ${arenaWords[language].progress(faults)}`,
  });
  bar.start(games, 0);
  return bar;
}
