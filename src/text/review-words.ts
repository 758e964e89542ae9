import type { Review } from '../core/coach.ts';
import type { Position } from '../core/game.ts';
import type { Figure } from './language.ts';

/** What every front end says about a review of one game. */
export interface ReviewWords<R extends Review = Review, P extends Position = Position> {
  /** The whole game in one sentence. With `hidesAnswer` it names no better move. */
  verdict(review: R, hidesAnswer?: boolean): string;
  /** The name of a move's grade. It gives nothing away of the better move. */
  grade(move: R['moves'][number]): string;
  /**
   * What there is to say of a move, given the position before it. The first sentence can stand alone.
   * `told` collects the proofs of a report, so that none is printed twice.
   */
  move(move: R['moves'][number], before: P, told?: Set<string>): string[];
  /** The name of a move's `mistakeKind`. */
  mistake(kind: NonNullable<R['moves'][number]['mistakeKind']>): string;
  /** What a move's `value` measures. */
  readonly graph: string;
  value(value: number): string;
  figures(review: R): Figure[];
  /** The few figures that fit in a row of a table. */
  brief(review: R): string;
}
