import { availableParallelism, constants } from 'node:os';
import type { Command } from 'commander';
import { ArenaRun, DEFAULT_GAMES, DEFAULT_SEED, gameSeed, type RunConfig } from '../../arena/arena-run.ts';
import type { BotSpec } from '../../arena/parallel.ts';
import type { BotName } from '../../core/coach.ts';
import { fail } from '../../core/error.ts';
import type { GameName } from '../../games/list.ts';
import { arenaWords } from '../../text/arena.ts';
import { waitingWords } from '../../text/waiting.ts';
import type { Context } from '../context.ts';
import { GAME_FLAGS } from '../games/list.ts';
import { jobs } from '../jobs.ts';
import { runLongWork } from '../long-work.ts';
import { atMostOne } from '../values.ts';
import { measure } from './measure.ts';
import { RecordFolder } from './record-folder.ts';

const DEFAULT_TIMEOUT_MS = 5000;

interface Options {
  bot?: BotName;
  botCommand?: string;
  versus?: BotName;
  versusCommand?: string;
  games?: number;
  workers?: number;
  seed?: string;
  timeout?: number;
  watch?: number | true;
  save?: string;
  only?: RunConfig['keep'];
}

export async function arena(game: GameName, command: Command, context: Context): Promise<void> {
  const options = command.opts<Options>();
  const { games = DEFAULT_GAMES, workers = availableParallelism(), watch, save, only } = options;
  const bots = readBots(options);
  atMostOne({ '--watch': watch, '--json': context.json || undefined });
  atMostOne({ '--watch': watch, '--versus': bots[1] });
  if (only && save === undefined) fail({ code: 'only-needs-save' });

  const request = await GAME_FLAGS[game].read(command, context.language);
  const seed = request.seed ?? options.seed ?? DEFAULT_SEED;
  const keep = save === undefined ? undefined : (only ?? 'all');
  const { settings, unprepared } = request;
  const label = waitingWords[context.language].board;
  const firstSettings =
    unprepared &&
    (await runLongWork({ label }, context, () => jobs.run('prepare', [game, settings, gameSeed(seed, 1)])));
  const run = await ArenaRun.open({ game, settings, seed, keep }, firstSettings || undefined);
  if (run.byPoints && only && only !== 'faults') fail({ code: 'only-needs-wins' });
  const folder = save === undefined ? undefined : new RecordFolder(save);

  // These signals would skip the `exit` listeners, which end the bots.
  for (const signal of ['SIGTERM', 'SIGHUP'] as const)
    process.once(signal, () => process.exit(128 + constants.signals[signal]));
  if (watch === undefined) {
    await measure(run, { bots, games, workers, folder }, context);
  } else {
    const { watchGame } = await import('./watch.ts');
    const number = watch === true ? 1 : watch;
    const { record } = await watchGame(run, bots[0], number, context.language);
    if (record) folder?.save(`game-${number}`, record);
  }
  if (folder && !context.json) console.log(arenaWords[context.language].saved(folder.saved, folder.path));
}

function readBots(options: Options): BotSpec[] {
  const readBot = (flag: string, name?: BotName, command?: string): BotSpec | undefined => {
    atMostOne({ [flag]: name, [`${flag}-command`]: command });
    if (command?.trim() === '') fail({ code: 'empty-command', name: `${flag}-command` });
    return command === undefined ? name : { command, timeoutMs: options.timeout ?? DEFAULT_TIMEOUT_MS };
  };
  const first = readBot('--bot', options.bot, options.botCommand) ?? 'best';
  const second = readBot('--versus', options.versus, options.versusCommand);
  return second ? [first, second] : [first];
}
