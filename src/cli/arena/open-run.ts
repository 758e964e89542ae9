import { constants } from 'node:os';
import type { Command } from 'commander';
import { ArenaRun, DEFAULT_SEED, gameSeed, type RunConfig } from '../../arena/arena-run.ts';
import { fail } from '../../core/error.ts';
import type { GameName } from '../../games/list.ts';
import { waitingWords } from '../../text/waiting.ts';
import type { Context } from '../context.ts';
import { GAME_FLAGS } from '../games/list.ts';
import { jobs } from '../jobs.ts';
import { runLongWork } from '../long-work.ts';

/** The flags that the arena and a league share. */
export interface RunOptions {
  games?: number;
  workers?: number;
  seed?: string;
  timeout?: number;
  save?: string;
  only?: RunConfig['keep'];
}

/** The run that a command's flags ask for. `saves` is what `--save` keeps without `--only`. */
export async function openRun(
  game: GameName,
  command: Command,
  context: Context,
  saves: RunConfig['keep'] = 'all',
): Promise<ArenaRun> {
  const { save, only, ...options } = command.opts<RunOptions>();
  if (only && save === undefined) fail({ code: 'only-needs-save' });

  const request = await GAME_FLAGS[game].read(command, context.language);
  const seed = request.seed ?? options.seed ?? DEFAULT_SEED;
  const keep = save === undefined ? undefined : (only ?? saves);
  const { settings, unprepared } = request;
  const label = waitingWords[context.language].board;
  const firstSettings =
    unprepared &&
    (await runLongWork({ label }, context, () => jobs.run('prepare', [game, settings, gameSeed(seed, 1)])));
  const run = await ArenaRun.open({ game, settings, seed, keep }, firstSettings || undefined);
  if (run.byPoints && only && only !== 'faults') fail({ code: 'only-needs-wins' });

  // These signals would skip the `exit` listeners, which end the bots.
  for (const signal of ['SIGTERM', 'SIGHUP'] as const)
    process.once(signal, () => process.exit(128 + constants.signals[signal]));
  return run;
}
