import { cellAt, neighbours } from '../../../core/grid.ts';
import { cellsAt } from '../cells.ts';
import { bestGuess } from '../guess/best-guess.ts';
import { isFreeClick } from '../guess/first-click.ts';
import { fiftyFiftyAt } from '../patterns/fifty-fifties.ts';
import { describeProof } from '../patterns/recognise.ts';
import { isOpen, type MinesPosition } from '../position.ts';
import { analyse } from '../solver/analyse.ts';
import { moveAmong } from './move.ts';
import { reasonFor } from './reason.ts';
import type { MinesHint } from './types.ts';

/** What to do next and why. Throws a `PetakError` if no layout fits the position. */
export function minesHint(position: MinesPosition, analysis = analyse(position)): MinesHint {
  const { rows } = position;
  const isProtected = isFreeClick(position);
  const deductions = isProtected ? undefined : reasonFor(position, analysis);
  if (deductions)
    return {
      kind: 'safe',
      ...moveAmong(position, deductions[deductions.length - 1].safe),
      deductions,
      ...describeProof(position, deductions),
    };

  const cell = bestGuess(position, analysis);
  if (cell < 0) return { kind: 'done', action: null };
  const move = moveAmong(position, [cellAt(position, cell)]);
  if (isProtected) return { kind: 'first-click', ...move };
  const clues = cellsAt(position, neighbours(position, cell)).filter(([x, y]) =>
    isOpen(rows[y].charCodeAt(x)),
  );
  const tied = fiftyFiftyAt(position, analysis, cell);

  return {
    kind: 'guess',
    ...move,
    risk: analysis.probability[cell],
    exact: analysis.exact,
    clues,
    ...(tied && { fiftyFifty: { either: cellsAt(position, tied.either), or: cellsAt(position, tied.or) } }),
  };
}
