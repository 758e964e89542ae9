import type { Command } from 'commander';
import { fail } from '../core/error.ts';
import { randomSeed } from '../records/ids.ts';
import { coachCommandWords } from '../text/coach-commands.ts';
import { at } from '../text/language.ts';
import { stoppingWords } from '../text/stopping.ts';
import type { Context } from './context.ts';
import { minesFlags } from './games/mines.ts';
import { jobs } from './jobs.ts';
import { runLongWork } from './long-work.ts';
import { print, printError } from './print.ts';
import type { Progress } from './progress-line.ts';
import { atMostOne } from './values.ts';

interface Options {
  count?: number;
  format?: 'text' | 'mbf';
  seed?: string;
  daily?: true;
  board?: string;
}

export async function generate(command: Command, { json, language }: Context): Promise<void> {
  const { count = 1, format = 'text', seed = randomSeed(), daily, board: file } = command.opts<Options>();
  const several = count > 1 || undefined;
  atMostOne({ '--count': several, '--daily': daily, '--board': file });
  atMostOne({ '--json': json || undefined, '--format mbf': format === 'mbf' || undefined });
  if (format === 'mbf' && several) fail({ code: 'one-mbf-board' });
  if (format === 'mbf' && process.stdout.isTTY) fail({ code: 'binary-to-terminal' });
  const { settings } = await minesFlags.read(command, language);

  const words = stoppingWords[language];
  const stopped = ({ done }: Progress) => printError(words.generated(done, count));
  await runLongWork({ label: words.generating, stopped }, { json, language }, async (progress) => {
    progress.total = count;
    while (progress.done < count) {
      const batch = await jobs.run('boards', [settings, seed, progress.done, count, json ? 'json' : format]);
      progress.done += batch.made;
      await print(batch.output);
      if (batch.problem) fail(batch.problem);
      if (batch.droppedStart) printError(coachCommandWords[language].startDropped(at(batch.droppedStart)));
    }
  });
}
