import type { Cell } from '../../../core/grid.ts';
import { readKnowledge } from '../patterns/classify.ts';
import type { MinesPosition } from '../position.ts';
import { BIT_COUNT } from '../solver/knowledge.ts';

/** The mines that one number shows by itself. A player has flagged them before looking for more. */
export function obviousMines(position: MinesPosition): number[] {
  const knowledge = readKnowledge(position);
  const { need, unknownAround } = knowledge;
  return knowledge
    .activeClues()
    .filter((clue) => need[clue] === BIT_COUNT[unknownAround[clue]])
    .flatMap((clue) => knowledge.around(clue, unknownAround[clue]))
    .map((index) => knowledge.unpaddedIndex(index));
}

/** The position with these cells showing `mark`. */
export function withMarks(position: MinesPosition, cells: readonly number[], mark: string): MinesPosition {
  const { width, rows } = position;
  const marks = [...rows.join('')];
  for (const cell of cells) marks[cell] = mark;
  return { ...position, rows: rows.map((_, y) => marks.slice(y * width, (y + 1) * width).join('')) };
}

export function includesCell(cells: readonly Cell[], [x, y]: Cell): boolean {
  return cells.some((cell) => cell[0] === x && cell[1] === y);
}
