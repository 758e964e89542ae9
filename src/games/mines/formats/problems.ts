import { fail } from '../../../core/error.ts';

/** What gives a damaged file away. */
export type Damage =
  | 'header'
  | 'mine-off-board'
  | 'mine-twice'
  | 'mine-count'
  | 'extra-data'
  | 'character'
  | 'row'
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
  | { code: 'no-size-line' }
  | { code: 'id-without-mines' }
  | { code: 'several-boards' }
  | { code: 'position-without-mines' }
  | { code: 'record-without-mines' }
  | { code: 'too-large-for-mbf'; max: number };

export function damaged(format: string, damage: Damage, line?: number): never {
  return fail({ code: 'damaged-file', format, damage, ...(line !== undefined && { line }) });
}
