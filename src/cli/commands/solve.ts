import type { Command } from 'commander';
import { coachCommandWords } from '../../text/coach-commands.ts';
import type { Language } from '../../text/language.ts';
import { readContext } from '../context.ts';
import { numberParser } from '../values.ts';

export function addSolve(program: Command, language: Language): void {
  const words = coachCommandWords[language];
  program
    .command('solve')
    .description(words.solve)
    .argument('<FILE>', words.solveFile)
    .option('--mines <B>', words.solveMines, numberParser('--mines'))
    .action(async (file: string, { mines }: { mines?: number }) => {
      const { solve } = await import('../solve/solve.ts');
      await solve(file, mines, readContext(program, language));
    });
}
