import { availableParallelism } from 'node:os';
import type { Command } from 'commander';
import { DEFAULT_GAMES, DEFAULT_TIMEOUT_MS } from '../../arena/arena-run.ts';
import type { BotSpec } from '../../arena/parallel.ts';
import { fail } from '../../core/error.ts';
import type { RungName } from '../../games/ladders.ts';
import type { GameName } from '../../games/list.ts';
import { arenaWords } from '../../text/arena.ts';
import type { Context } from '../context.ts';
import { atMostOne } from '../values.ts';
import { measure } from './measure.ts';
import { openRun, type RunOptions } from './open-run.ts';
import { RecordFolder } from './record-folder.ts';

interface Options extends RunOptions {
  bot?: RungName;
  botCommand?: string;
  versus?: RungName;
  versusCommand?: string;
  watch?: number | true;
}

export async function arena(game: GameName, command: Command, context: Context): Promise<void> {
  const options = command.opts<Options>();
  const { games = DEFAULT_GAMES, workers = availableParallelism(), watch, save } = options;
  const bots = readBots(options);
  atMostOne({ '--watch': watch, '--json': context.json || undefined });
  atMostOne({ '--watch': watch, '--versus': bots[1] });
  const run = await openRun(game, command, context);
  const folder = save === undefined ? undefined : new RecordFolder(save);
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
  const readBot = (flag: string, name?: RungName, command?: string): BotSpec | undefined => {
    atMostOne({ [flag]: name, [`${flag}-command`]: command });
    if (command?.trim() === '') fail({ code: 'empty-command', name: `${flag}-command` });
    return command === undefined ? name : { command, timeoutMs: options.timeout ?? DEFAULT_TIMEOUT_MS };
  };
  const first = readBot('--bot', options.bot, options.botCommand) ?? 'best';
  const second = readBot('--versus', options.versus, options.versusCommand);
  return second ? [first, second] : [first];
}
