import type { FormatProblem } from '../games/mines/formats/problems.ts';
import type { GeneratorProblem } from '../games/mines/generator/generate.ts';
import type { SolverProblem } from '../games/mines/solver/analyse.ts';
import { type ArenaProblem, arenaProblems, type BotProblem } from './arena-problems.ts';
import { type CommandProblem, commandProblems } from './command-problems.ts';
import { addProblems } from './explain-play.ts';
import type { Phrases } from './language.ts';
import { formatProblems } from './mines/format-problems.ts';
import { solverProblems } from './mines/solver-problems.ts';
import { type RaceProblem, raceProblems } from './race-problems.ts';

export { explain, problemTables } from './explain-play.ts';

type OtherProblem =
  SolverProblem | GeneratorProblem | FormatProblem | ArenaProblem | BotProblem | CommandProblem | RaceProblem;

declare module '../core/error.ts' {
  interface ProblemRegistry {
    other: OtherProblem;
  }
}

addProblems(
  (language): Phrases<OtherProblem> => ({
    ...solverProblems[language],
    ...formatProblems[language],
    ...arenaProblems[language],
    ...commandProblems[language],
    ...raceProblems[language],
  }),
);
