import type { Command } from 'commander';
import { coachCommandWords } from '../../text/coach-commands.ts';
import type { Language } from '../../text/language.ts';
import { readContext } from '../context.ts';
import { GAME_FLAGS } from '../games/list.ts';
import { choiceParser, numberParser } from '../values.ts';

export function addGenerate(program: Command, language: Language): void {
  const words = coachCommandWords[language];
  const command = program.command('generate').description(words.generate);
  GAME_FLAGS.mines.add(command, language);
  command
    .option('--count <K>', words.count, numberParser('--count', 1, 1_000_000_000))
    .option('--format <text|mbf>', words.format, choiceParser('--format', ['text', 'mbf']))
    .option('--seed <TEXT>', words.generateSeed)
    .action(async () => {
      const { generate } = await import('../generate.ts');
      await generate(command, readContext(command, language));
    });
}
