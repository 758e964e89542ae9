import type { Command } from 'commander';
import { historyCommandWords } from '../../text/history-commands.ts';
import type { Language } from '../../text/language.ts';
import { readContext } from '../context.ts';
import { Launcher } from '../launcher.ts';

export function addResume(program: Command, language: Language): void {
  const words = historyCommandWords[language];
  program
    .command('resume')
    .description(words.resume)
    .argument('[ID]', words.id)
    .action(async (id: string | undefined) => {
      await new Launcher(readContext(program, language)).resume(id);
    });
}
