import type { Command } from 'commander';
import { PATTERN_NAMES, PATTERN_TIERS } from '../../games/mines/patterns/catalogue.ts';
import type { Language } from '../../text/language.ts';
import { trainCommandWords } from '../../text/train-commands.ts';
import { readContext } from '../context.ts';
import { choiceParser, numberParser } from '../values.ts';

function addPuzzleFlags(command: Command, language: Language): Command {
  const words = trainCommandWords[language];
  return command
    .option('--tier <NAME>', words.tier(PATTERN_TIERS.join(', ')), choiceParser('--tier', PATTERN_TIERS))
    .option('--pattern <NAME>', words.pattern, choiceParser('--pattern', PATTERN_NAMES))
    .option('--seed <TEXT>', words.seed);
}

export function addTrain(program: Command, language: Language): void {
  const words = trainCommandWords[language];
  const train = program.command('train').description(words.train).option('--course [LESSON]', words.course);
  for (const [name, about] of Object.entries(words.modes)) train.option(`--${name}`, about);
  addPuzzleFlags(train, language).action(async (options) =>
    (await import('../train.ts')).train(options, readContext(train, language)),
  );

  const puzzles = program
    .command('puzzles')
    .description(words.puzzles)
    .option('--count <K>', words.count, numberParser('--count', 1, 1_000_000_000))
    .option('--from <FILE...>', words.from);
  addPuzzleFlags(puzzles, language).action(async (options) =>
    (await import('../puzzles.ts')).makePuzzles(options, readContext(puzzles, language)),
  );
}
