import type { Command } from 'commander';
import { historyCommandWords } from '../../text/history-commands.ts';
import type { Language } from '../../text/language.ts';
import { contextOf } from '../context.ts';

export function addResume(program: Command, language: Language): void {
  const words = historyCommandWords[language];
  program
    .command('resume')
    .description(words.resume)
    .argument('[ID]', words.id)
    .action(async (id: string | undefined) => {
      const { Session } = await import('../session.ts');
      await new Session(contextOf(program, language)).resume(id);
    });
}
