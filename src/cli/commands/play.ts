import type { Command } from 'commander';
import { GAME_NAMES } from '../../games/list.ts';
import { commandWords } from '../../text/commands.ts';
import { gameWords } from '../../text/games.ts';
import type { Language } from '../../text/language.ts';
import { readContext } from '../context.ts';
import { GAME_FLAGS } from '../games/list.ts';
import { Launcher } from '../launcher.ts';

export function addPlay(program: Command, language: Language): void {
  for (const game of GAME_NAMES) {
    const { name, tagline } = gameWords(game, language);
    const command = program.command(game).description(`${name}. ${tagline}`);
    GAME_FLAGS[game].add(command, language);
    command.option('--seed <TEXT>', commandWords[language].seed).action(async () => {
      await new Launcher(readContext(command, language)).start(game, command);
    });
  }
}
