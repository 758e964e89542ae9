import type { Command } from 'commander';
import type { Kind } from '../../core/game.ts';
import { GAME_NAMES, GAMES, type GameName } from '../../games/list.ts';
import { Match, randomSeed } from '../../play/match.ts';
import { playPlain } from '../../terminal/plain/play.ts';
import { playJson } from '../../terminal/plain/play-json.ts';
import { Prompter } from '../../terminal/plain/prompter.ts';
import { numberAsker } from '../../terminal/plain/questions.ts';
import { commandWords } from '../../text/commands.ts';
import { gameWords } from '../../text/games.ts';
import type { Language } from '../../text/language.ts';
import { type Context, contextOf } from '../context.ts';
import { GAME_FLAGS } from '../games/list.ts';

export function addPlay(program: Command, language: Language): void {
  for (const game of GAME_NAMES) {
    const { name, tagline } = gameWords(game, language);
    const command = program.command(game).description(`${name}. ${tagline}`);
    GAME_FLAGS[game].add(command, language);
    command
      .option('--seed <TEXT>', commandWords[language].seed)
      .action(() => play(game, command, contextOf(command, language)));
  }
}

export async function play(
  game: GameName,
  command: Command,
  context: Context,
  prompter = new Prompter(),
): Promise<void> {
  const { language, json } = context;
  try {
    const request = await GAME_FLAGS[game].read(
      command,
      language,
      json ? undefined : numberAsker(prompter, language),
    );
    const seed = request.seed ?? command.opts<{ seed?: string }>().seed ?? randomSeed();
    const match = Match.start<Kind>(GAMES[game], request.settings, { seed });
    await (json ? playJson(match, prompter) : playPlain(match, prompter, language));
  } finally {
    prompter.close();
  }
}
