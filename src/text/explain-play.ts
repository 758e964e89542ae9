import { describeErrorsWith, type Problem } from '../core/error.ts';
import type { ArchiveProblem } from '../records/archive-reader.ts';
import { type CommonProblem, commonProblems } from './common-problems.ts';
import { GAME_TEXTS } from './games.ts';
import type { Language, Phrases } from './language.ts';
import { type StorageProblem, storageProblems } from './storage-problems.ts';

type PlayProblem = CommonProblem | ArchiveProblem | StorageProblem;

declare module '../core/error.ts' {
  interface ProblemRegistry {
    play: PlayProblem;
  }
}

type Phrase = (problem: never, explain: (cause: Problem) => string) => string;
type Table = (language: Language) => Readonly<Record<string, Phrase>>;

/** What can go wrong in playing and saving a game. `explain.ts` adds the rest, which the web app's first load lacks. */
const tables: Table[] = [
  (language): Phrases<PlayProblem> => ({ ...commonProblems[language], ...storageProblems[language] }),
  ...Object.values(GAME_TEXTS).map((text) => text.problems),
];

export function addProblems(table: Table): void {
  tables.push(table);
}

/** Codes are unique across the tables. */
export const problemTables = (language: Language) => tables.map((table) => table(language));

/** A refusal, or a `PetakError`'s problem, as a sentence for a person. */
export function explain(problem: Problem, language: Language = 'en'): string {
  const table = problemTables(language).find((phrases) => Object.hasOwn(phrases, problem.code));
  // The code chose the phrase, so the problem has the shape that the phrase takes.
  return table?.[problem.code](problem as never, (cause) => explain(cause, language)) ?? problem.code;
}

describeErrorsWith(explain);
