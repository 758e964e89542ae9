import { describeErrorsWith, type Problem } from '../core/error.ts';
import type { ArchiveProblem } from '../records/archive-reader.ts';
import type { ArenaProblem, BotProblem } from './arena-problems.ts';
import { arenaProblems } from './arena-problems.ts';
import type { CommandProblem } from './command-problems.ts';
import { commandProblems } from './command-problems.ts';
import type { CommonProblem } from './common-problems.ts';
import { commonProblems } from './common-problems.ts';
import { GAME_TEXTS } from './games.ts';
import type { Language, Phrases } from './language.ts';
import { type RaceProblem, raceProblems } from './race-problems.ts';
import type { StorageProblem } from './storage-problems.ts';
import { storageProblems } from './storage-problems.ts';

type SharedProblem =
  CommonProblem | ArchiveProblem | StorageProblem | ArenaProblem | BotProblem | CommandProblem | RaceProblem;

declare module '../core/error.ts' {
  interface ProblemRegistry {
    shared: SharedProblem;
  }
}

type Phrase = (problem: never, explain: (cause: Problem) => string) => string;

const sharedProblems = (language: Language): Phrases<SharedProblem> => ({
  ...commonProblems[language],
  ...storageProblems[language],
  ...arenaProblems[language],
  ...commandProblems[language],
  ...raceProblems[language],
});

/** Codes are unique across the tables. */
export function problemTables(language: Language): Readonly<Record<string, Phrase>>[] {
  return [sharedProblems(language), ...Object.values(GAME_TEXTS).map((text) => text.problems(language))];
}

/** A refusal, or a `PetakError`'s problem, as a sentence for a person. */
export function explain(problem: Problem, language: Language = 'en'): string {
  const table = problemTables(language).find((phrases) => Object.hasOwn(phrases, problem.code));
  // The code chose the phrase, so the problem has the shape that the phrase takes.
  return table?.[problem.code](problem as never, (cause) => explain(cause, language)) ?? problem.code;
}

describeErrorsWith(explain);
