/** Why something was refused, as data. `text/` turns it into a sentence in either language. */
export interface Problem {
  readonly code: string;
}

/** Bad input: settings, a file, a position or a record. Any other error is a bug or a system failure. */
export class PetakError extends Error {
  override readonly name = 'PetakError';
  readonly problem: Problem;

  constructor(problem: Problem) {
    const { code, ...details } = problem;
    super(Object.keys(details).length > 0 ? `${code} ${JSON.stringify(details)}` : code);
    this.problem = problem;
  }
}

/** Throws a problem. Each module narrows it to its own: `const fail: Fail<MyProblem> = raise`. */
export type Fail<P extends Problem> = (problem: P) => never;

export function raise(problem: Problem): never {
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
