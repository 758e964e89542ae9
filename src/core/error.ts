/** Each game's `types.ts` adds its problems here, and `text/explain.ts` adds the rest. Both require their sentences. */
// biome-ignore lint/suspicious/noEmptyInterface: only an interface can be filled in from another module.
export interface ProblemRegistry {}

/** Why something was refused, as data. Its `code` fixes its other fields, and `explain` words it. */
export type Problem = ProblemRegistry[keyof ProblemRegistry];

let describe = (problem: Problem): string => problem.code;

/** Sets how an error's `message` is worded. The sentences live in a higher layer, which this one cannot import. */
export function describeErrorsWith(wording: (problem: Problem) => string): void {
  describe = wording;
}

/** Bad input: settings, a file, a position or a record. Any other error is a bug or a system failure. */
export class PetakError extends Error {
  override readonly name = 'PetakError';
  readonly problem: Problem;

  /** A program that uses the library may give a code of its own. */
  constructor(problem: Problem | { readonly code: string }) {
    super(describe(problem as Problem));
    this.problem = problem as Problem;
  }
}

export function fail(problem: Problem): never {
  throw new PetakError(problem);
}

/** The problem that a caught error stands for. Any other error is thrown on. */
export function toProblem(error: unknown): Problem {
  if (error instanceof PetakError) return error.problem;
  throw error;
}

/** Enough of a person's text to recognise it in a message, with nothing that could steer a terminal. */
export function excerpt(text: string, length = 40): string {
  const head = text.length > length ? `${text.slice(0, length)}…` : text;
  return head.replace(/[\p{Cc}\p{Cf}]/gu, '\ufffd');
}
