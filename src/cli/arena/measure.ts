import type { ArenaRun } from '../../arena/arena-run.ts';
import { type BotSpec, playInParallel, type Schedule } from '../../arena/parallel.ts';
import { Scoreboard } from '../../arena/scoreboard.ts';
import { arenaWords } from '../../text/arena.ts';
import { stoppingWords } from '../../text/stopping.ts';
import type { Context } from '../context.ts';
import { jobs } from '../jobs.ts';
import { runLongWork } from '../long-work.ts';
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
  const cancel = new AbortController();
  const { signal } = cancel;
  const label = stoppingWords[language].playing;
  const { optimum, spent, cpu } = await runLongWork(
    { label, cancel },
    { json, language },
    async (progress) => {
      let faults = 0;
      progress.total = games;
      progress.note = arenaWords[language].progress(faults);
      // Found first, so that an interrupted run can report at once.
      const optimum = await findOptimum(run, signal);
      const cpuBefore = process.cpuUsage();
      const onGame: Schedule['onGame'] = (number, results) => {
        scoreboard.add(number, results);
        for (const [bot, { record, fault }] of results.entries()) {
          if (record) folder?.save(`game-${number}${bot > 0 ? '-versus' : ''}`, record);
          if (fault) progress.note = arenaWords[language].progress(++faults);
        }
        progress.done++;
      };
      const spent = signal.aborted
        ? bots.map(() => 0)
        : await playInParallel(run, { ...options, signal, onGame });
      return { optimum, spent, cpu: process.cpuUsage(cpuBefore) };
    },
  );

  const { versus, ...report } = scoreboard.report(optimum);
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
    cpuMsPerGame: perGame((cpu.user + cpu.system) / 1000),
    ...(versus && { versus: { ...second, ...versus } }),
  };
  if (json) return print(`${JSON.stringify(measurement)}\n`);
  const { reportLines } = await import('./report.ts');
  const hasCommands = bots.some((bot) => typeof bot !== 'string');
  const lines = reportLines(
    measurement,
    { level: run.level, isOneBoard: run.isOneBoard, games, hasCommands },
    language,
  );
  return print(`${lines.join('\n')}\n`);
}

export async function findOptimum(
  { byPoints, config }: ArenaRun,
  signal: AbortSignal,
): Promise<number | undefined> {
  if (!byPoints) return undefined;
  return jobs.run('optimum', [config.game, config.settings], signal).catch((error) => {
    if (!signal.aborted) throw error;
    return undefined;
  });
}
