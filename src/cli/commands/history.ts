import type { Command } from 'commander';
import { historyCommandWords } from '../../text/history-commands.ts';
import type { Language } from '../../text/language.ts';
import { readContext } from '../context.ts';

export function addHistory(program: Command, language: Language): void {
  const words = historyCommandWords[language];
  const load = () => import('../history.ts');
  const context = () => readContext(program, language);
  const history = program
    .command('history')
    .description(words.history)
    .option('--all', words.all)
    .action(async ({ all = false }: { all?: boolean }) => (await load()).listHistory(context(), all));
  history
    .command('export')
    .description(words.export)
    .argument('<FILE>', words.exportFile)
    .option('--replace', words.replace)
    .action(async (file: string, { replace = false }: { replace?: boolean }) =>
      (await import('../export-history.ts')).exportHistory(file, replace, context()),
    );
  history
    .command('import')
    .description(words.import)
    .argument('<FILE>', words.importFile)
    .action(async (file: string) => (await load()).importHistory(file, context()));
}
