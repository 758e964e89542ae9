import type { Command } from 'commander';
import { LADDERS } from '../../games/ladders.ts';
import { GAME_NAMES } from '../../games/list.ts';
import { arenaWords } from '../../text/arena.ts';
import { gameWords } from '../../text/games.ts';
import type { Language } from '../../text/language.ts';
import { readContext } from '../context.ts';
import { GAME_FLAGS } from '../games/list.ts';
import { choiceParser, numberParser } from '../values.ts';

const MAX_GAMES = 1_000_000_000;
const BOT_FLAGS = ['bot', 'bot-command', 'versus', 'versus-command'];

export const parseOnly = choiceParser('--only', ['losses', 'wins', 'faults']);

/** The flags that mean the same in the arena and in a league. */
export function addRunFlags(command: Command, language: Language, maxGames: number): Command {
  const words = arenaWords[language];
  return command
    .option('--games <K>', words.games, numberParser('--games', 1, maxGames))
    .option('--workers <W>', words.workers, numberParser('--workers', 1, 256))
    .option('--seed <TEXT>', words.seed)
    .option('--timeout <MS>', words.timeout, numberParser('--timeout', 1, 86_400_000));
}

export function addArena(program: Command, language: Language): void {
  const words = arenaWords[language];
  const parent = program.command('arena').description(words.arena);
  for (const game of GAME_NAMES) {
    const command = parent.command(game).description(gameWords(game, language).name);
    command
      .option('--bot <NAME>', words.bot(LADDERS[game].join(', ')), choiceParser('--bot', LADDERS[game]))
      .option('--bot-command <CMD>', words.botCommand)
      .option('--versus <NAME>', words.versus, choiceParser('--versus', LADDERS[game]))
      .option('--versus-command <CMD>', words.versusCommand);
    addRunFlags(command, language, MAX_GAMES)
      .option('--watch [K]', words.watch, numberParser('--watch', 1, MAX_GAMES))
      .option('--save <FOLDER>', words.save)
      .option('--only <losses|wins|faults>', words.only, parseOnly)
      .action(async () => {
        const { arena } = await import('../arena/arena.ts');
        await arena(game, command, readContext(command, language));
      });
    for (const flag of BOT_FLAGS) {
      let given = 0;
      command.on(`option:${flag}`, () => {
        if (++given === 2) console.error(words.repeated(`--${flag}`));
      });
    }
    GAME_FLAGS[game].add(command, language);
  }
}
