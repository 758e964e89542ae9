import { actionCell } from '../../../core/action.ts';
import { type FieldPosition, isCovered } from '../../../games/mines/position.ts';
import { coachCommandWords } from '../../../text/coach-commands.ts';
import { type Language, wholePercent } from '../../../text/language.ts';
import { wholeWindow, windowAround } from '../../plain/grid.ts';

interface Chances {
  readonly probability: readonly number[];
  readonly best: string | null;
  readonly exact: boolean;
}

/** Always two digits, so that a chance never looks like an open number. Only a certainty gets a sign. */
function chanceMark(chance: number): string {
  if (chance === 0 || chance === 1) return chance === 0 ? 'S' : '*';
  return String(wholePercent(chance)).padStart(2, '0');
}

/** A board with the chance of a mine in each covered cell. Of a large board, the part around the best move. */
export function drawChances(
  position: FieldPosition,
  { probability, best, exact }: Chances,
  language: Language,
  upward: boolean,
): string[] {
  const window = windowAround(position, actionCell(best ?? '') ?? { x: 0, y: 0 });
  const { left, right, low, high } = window ?? wholeWindow(position);
  const columns = Array.from({ length: right - left + 1 }, (_, i) => left + i);
  const margin = String(high).length;
  const cellWidth = Math.max(2, String(right).length) + 1;
  const line = (label: string, cells: readonly (string | number)[]) =>
    label.padStart(margin + 2) + cells.map((cell) => String(cell).padStart(cellWidth)).join('');
  const mark = (x: number, y: number) =>
    isCovered(position, { x, y }) ? chanceMark(probability[y * position.width + x]) : position.rows[y][x];

  const board = [line('', columns), `${'+'.padStart(margin + 2)}${'-'.repeat(columns.length * cellWidth)}`];
  for (let y = low; y <= high; y++)
    board.push(
      line(
        `${y} |`,
        columns.map((x) => mark(x, y)),
      ),
    );
  const words = coachCommandWords[language];
  return [
    ...(upward ? board.reverse() : board),
    ...(window ? [words.window(left, right, low, high)] : []),
    words.legend,
    ...(exact ? [] : [words.estimates]),
  ];
}
