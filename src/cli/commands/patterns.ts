import type { Command } from 'commander';
import { PATTERN_NAMES, type PatternName } from '../../games/mines/patterns/catalogue.ts';
import type { Language } from '../../text/language.ts';
import { patternCommandWords } from '../../text/pattern-command.ts';
import { readContext } from '../context.ts';
import { choiceParser } from '../values.ts';

export function addPatterns(program: Command, language: Language): void {
  const words = patternCommandWords[language];
  program
    .command('patterns')
    .description(words.patterns)
    .argument('[NAME]', words.patternName, choiceParser('NAME', PATTERN_NAMES))
    .action(async (name: PatternName | undefined) => {
      const { patterns } = await import('../patterns.ts');
      await patterns(name, readContext(program, language));
    });
}
