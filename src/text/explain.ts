import type { Problem } from '../core/error.ts';
import { arenaProblems } from './arena-problems.ts';
import { coachProblems } from './coach-problems.ts';
import { commandProblems } from './command-problems.ts';
import { commonProblems } from './common-problems.ts';
import type { Language } from './language.ts';
import { linkProblems } from './link-problems.ts';
import { minefieldProblems } from './minefield/problems.ts';
import { formatProblems } from './mines/format-problems.ts';
import { minesProblems } from './mines/problems.ts';
import { robotProblems } from './robot/problems.ts';
import { storageProblems } from './storage-problems.ts';

type Phrase = (problem: never, explain: (cause: Problem) => string) => string;

/** Codes are unique across the tables. */
export const PROBLEM_TABLES: readonly Readonly<Record<Language, Readonly<Record<string, Phrase>>>>[] = [
  commonProblems,
  minesProblems,
  robotProblems,
  minefieldProblems,
  coachProblems,
  formatProblems,
  storageProblems,
  linkProblems,
  arenaProblems,
  commandProblems,
];

/** A refusal, or a `PetakError`'s problem, as a sentence for a person. */
export function explain(problem: Problem, language: Language = 'en'): string {
  const table = PROBLEM_TABLES.find((tables) => Object.hasOwn(tables[language], problem.code));
  // The code chose the phrase, so the problem has the shape that the phrase takes.
  return (
    table?.[language][problem.code](problem as never, (cause) => explain(cause, language)) ?? problem.code
  );
}
