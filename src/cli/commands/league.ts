import { existsSync } from 'node:fs';
import { Command } from 'commander';
import { LADDERS } from '../../games/ladders.ts';
import { GAME_NAMES } from '../../games/list.ts';
import { gameWords } from '../../text/games.ts';
import type { Language } from '../../text/language.ts';
import { leagueHelp } from '../../text/league-help.ts';
import { readContext } from '../context.ts';
import { GAME_FLAGS } from '../games/list.ts';
import { choiceParser } from '../values.ts';
import { addRunFlags, parseOnly } from './arena.ts';

/** Every game's score is kept, to compare each bot with each other. */
const MAX_GAMES = 1_000_000;

export function addLeague(program: Command, language: Language): void {
  const words = leagueHelp[language];
  const parent = program.command('league').description(words.league);
  const collect = (read: (text: string) => string) => (text: string, earlier?: string[]) => [
    ...(earlier ?? []),
    read(text),
  ];
  for (const game of GAME_NAMES) {
    // The game's own arguments would take the bots for sizes, so they stay on a command of their own.
    const settings = new Command();
    GAME_FLAGS[game].add(settings, language);
    const command = parent
      .command(game)
      .description(gameWords(game, language).name)
      .argument('[BOT...]', words.bots)
      .option('--bot <NAME>', words.bot, collect(choiceParser('--bot', LADDERS[game])))
      .option('--bot-command <CMD>', words.botCommand, collect(String))
      .option('--versus <NAME>', words.versus, choiceParser('--versus', LADDERS[game]))
      .option('--versus-command <CMD>', words.versusCommand);
    addRunFlags(command, language, MAX_GAMES)
      .option('--save <FOLDER>', words.save)
      .option('--only <losses|wins|faults>', words.only, parseOnly)
      .option('--csv <FILE>', words.csv)
      .option('--per-game', words.perGame)
      .action(async (names: string[]) => {
        const isSize = (name = '') => /^\d+$/.test(name) && !existsSync(name);
        const sizes = settings.registeredArguments.flatMap(() =>
          isSize(names[0]) ? names.splice(0, 1) : [],
        );
        settings.parse(sizes, { from: 'user' });
        for (const [name, value] of Object.entries(command.opts())) settings.setOptionValue(name, value);
        const { league } = await import('../league/league.ts');
        await league(game, names, settings, readContext(command, language));
      });
    for (const option of settings.options) command.addOption(option);
  }
}
