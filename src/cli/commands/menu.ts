import type { Command } from 'commander';
import { wordsOf } from '../../core/action.ts';
import { excerpt } from '../../core/error.ts';
import { GAME_NAMES } from '../../games/list.ts';
import { isLeaving } from '../../terminal/plain/questions.ts';
import { gameWords } from '../../text/games.ts';
import { plainWords } from '../../text/plain.ts';
import type { Context } from '../context.ts';
import { Session } from '../session.ts';

/** `petak` alone: offers the choice. */
export async function menu(program: Command, context: Context): Promise<void> {
  const { language } = context;
  const session = new Session(context);
  const { prompter } = session;
  const names = GAME_NAMES.map((game) => gameWords(game, language));
  prompter.print('Petak', ...names.map(({ name, tagline }, i) => `  ${i + 1}  ${name}. ${tagline}`));
  for (
    let line = await prompter.ask('> ');
    line !== undefined && !isLeaving(line);
    line = await prompter.ask('> ')
  ) {
    const typed = wordsOf(line).join(' ');
    const game = GAME_NAMES.find((id, i) => [`${i + 1}`, id, names[i].name.toLowerCase()].includes(typed));
    const command = program.commands.find((candidate) => candidate.name() === game);
    if (game && command) return session.start(game, command);
    if (typed !== '') prompter.print(plainWords[language].notOnMenu(excerpt(line.trim()), names.length));
  }
  prompter.close();
}
