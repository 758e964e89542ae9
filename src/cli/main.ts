#!/usr/bin/env node
import { CommanderError } from 'commander';
import { PetakError } from '../core/error.ts';
import { StoreError } from '../records/record-store.ts';
import { dropClosedTerminals } from '../terminal/hang-up.ts';
import { UserQuit } from '../terminal/plain/questions.ts';
import { commandWords } from '../text/commands.ts';
import { explain } from '../text/explain.ts';
import { chooseLanguage } from './context.ts';
import { exitOnInterrupt } from './interrupt.ts';
import { createProgram } from './program.ts';

const language = chooseLanguage(process.argv.slice(2));

/** Says what went wrong, with no stack trace, and gives the exit status. */
function report(error: unknown): number {
  if (error instanceof UserQuit) return 0;
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  if (error instanceof PetakError) {
    console.error(explain(error.problem, language));
    return error instanceof StoreError ? 1 : 2;
  }
  console.error(commandWords[language].failed(error instanceof Error ? error.message : String(error)));
  return 1;
}

exitOnInterrupt();
process.on('exit', dropClosedTerminals);
process.on('uncaughtException', (error) => process.exit(report(error)));
// A reader that has seen enough, such as `head`, is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) =>
  process.exit(error.code === 'EPIPE' ? 0 : report(error)),
);

try {
  await createProgram(language).parseAsync();
} catch (error) {
  process.exitCode = report(error);
}
