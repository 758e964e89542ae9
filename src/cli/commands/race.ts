import type { Command } from 'commander';
import { LIMITS } from '../../app/race/limits.ts';
import { BOT_NAMES } from '../../core/coach.ts';
import { GAME_NAMES } from '../../games/list.ts';
import { commandWords } from '../../text/commands.ts';
import type { Language } from '../../text/language.ts';
import { raceTerminalWords } from '../../text/race-terminal.ts';
import { readContext } from '../context.ts';
import { GAME_FLAGS } from '../games/list.ts';
import { choiceParser, numberParser } from '../values.ts';

export function addRace(program: Command, language: Language): void {
  const words = raceTerminalWords[language];
  const command = program
    .command('race')
    .description(words.about)
    .argument('<URL>', words.url)
    .argument('[ROOM]', words.room)
    .option('--name <TEXT>', words.name)
    .option('--game <NAME>', words.game, choiceParser('--game', GAME_NAMES))
    .option('--players <K>', words.players, numberParser('--players', 1, LIMITS.people))
    .option(
      '--time-limit <S>',
      words.timeLimit,
      numberParser('--time-limit', LIMITS.shortestSeconds, LIMITS.longestSeconds),
    )
    .option('--bot <NAME>', words.bot, choiceParser('--bot', BOT_NAMES))
    .option('--pace <MS>', words.pace, numberParser('--pace', 0, 60_000))
    .option('--watch', words.watch)
    .option('--rounds <K>', words.rounds, numberParser('--rounds', 1, 1000))
    .option('--seed <TEXT>', commandWords[language].seed)
    .action(async () => {
      const { race } = await import('../race/race.ts');
      await race(command, readContext(command, language));
    });
  // The other games' flags are among these.
  GAME_FLAGS.mines.add(command, language);
}
