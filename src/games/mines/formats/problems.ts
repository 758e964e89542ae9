import { fail, type Problem } from '../../../core/error.ts';

/** What is wrong with a damaged file. */
export type Damage =
  | 'header'
  | 'mine-off-board'
  | 'mine-twice'
  | 'mine-count'
  | 'extra-data'
  | 'character'
  | 'row'
  | 'size'
  | 'cell-size'
  | 'event'
  | 'result'
  | 'bbbv';

/** `format` is the name that players know, such as `AVF`. */
export type FormatProblem =
  | { code: 'unknown-format' }
  | { code: 'too-many-moves'; max: number }
  | { code: 'too-many-games'; max: number }
  | { code: 'cut-file'; format: string }
  | { code: 'damaged-file'; format: string; damage: Damage; line?: number }
  | { code: 'unknown-event'; line: number; event: string }
  | { code: 'unknown-version'; format: string; version: number }
  | { code: 'unknown-rules'; format: string; rules: string }
  | { code: 'position-size'; width: number; height: number; columns: number; rows: number }
  /** `rows` are the position's, so that whoever can ask for the mine count can go on. */
  | { code: 'no-size-line'; rows?: readonly string[] }
  | { code: 'two-covered-marks'; first: string; second: string }
  | { code: 'wrong-number'; x: number; y: number }
  | { code: 'other-puzzle'; puzzle: string }
  | { code: 'id-without-mines' }
  | { code: 'several-boards' }
  | { code: 'position-without-mines' }
  | { code: 'record-without-mines' }
  | { code: 'replay-from-position' }
  | { code: 'replay-without-opening' }
  | { code: 'too-long-for-replay'; days: number }
  | { code: 'evf-to-terminal' }
  | { code: 'too-large-for-evf'; max: number }
  | { code: 'too-large-for-mbf'; max: number };

export function damaged(format: string, damage: Damage, line?: number): never {
  return fail({ code: 'damaged-file', format, damage, ...(line !== undefined && { line }) });
}

export function truncated(format: string): never {
  return fail({ code: 'cut-file', format });
}

/** The rows of a position that was refused only because it gives no mine count. */
export function rowsWithoutCount(problem: Problem): readonly string[] | undefined {
  if (problem.code === 'in-file' || problem.code === 'on-line') return rowsWithoutCount(problem.cause);
  return problem.code === 'no-size-line' ? problem.rows : undefined;
}
