import type { Command } from 'commander';
import { coachCommandWords } from '../../text/coach-commands.ts';
import type { Language } from '../../text/language.ts';
import { readContext } from '../context.ts';

export function addSolve(program: Command, language: Language): void {
  const words = coachCommandWords[language];
  program
    .command('solve')
    .description(words.solve)
    .argument('<FILE>', words.solveFile)
    .action(async (file: string) => {
      const { solve } = await import('../solve/solve.ts');
      await solve(file, readContext(program, language));
    });
}
