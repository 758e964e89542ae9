import type { Command } from 'commander';
import { ORDERS, ORIGINS, RESULTS } from '../../app/history-list.ts';
import { GAME_NAMES } from '../../games/list.ts';
import { historyCommandWords } from '../../text/history-commands.ts';
import type { Language } from '../../text/language.ts';
import { readContext } from '../context.ts';
import type { ListOptions } from '../history-text.ts';
import { atMostOne, choiceParser } from '../values.ts';

export function addHistory(program: Command, language: Language): void {
  const words = historyCommandWords[language];
  const load = () => import('../history.ts');
  const context = () => readContext(program, language);
  const history = program
    .command('history')
    .description(words.history)
    .option('--all', words.all)
    .option('--game <NAME>', words.game, choiceParser('--game', GAME_NAMES))
    .option('--level <NAME>', words.level, (level) => level.trim().toLowerCase())
    .option('--result <NAME>', words.result, choiceParser('--result', RESULTS))
    .option('--origin <own|imported>', words.origin, choiceParser('--origin', ORIGINS))
    .option('--sort <ORDER>', words.sort, choiceParser('--sort', ORDERS))
    .option('--imported <mine|apart>', words.imported, choiceParser('--imported', ['mine', 'apart']))
    .action(async (options: ListOptions) => (await load()).listHistory(context(), options));
  // A filter would seem to narrow an export or a deletion. Release 1.0.0 let --all pass, so it still does.
  history.hook('preSubcommand', (_, command) => {
    for (const [name, value] of Object.entries(history.opts()))
      if (name !== 'all') atMostOne({ [command.name()]: true, [`--${name}`]: value });
  });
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
    .argument('<FILE...>', words.importFile)
    .action(async (files: string[]) => (await load()).importHistory(files, context()));
  history
    .command('delete')
    .description(words.delete)
    .argument('<ID...>', words.deleteIds)
    .action(async (ids: string[]) => (await import('../delete-games.ts')).deleteGames(ids, context()));
  history
    .command('undelete')
    .description(words.undelete)
    .action(async () => (await import('../delete-games.ts')).undeleteGames(context()));
}
