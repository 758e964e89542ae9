import type { FieldPosition } from '../position.ts';
import { analyse } from '../solver/analyse.ts';
import { UNKNOWN } from '../solver/knowledge.ts';
import type { Notebook, Step } from './notebook.ts';

/** Each try costs a pass over the board and an analysis, so both are rationed. */
const MAX_CELLS_READ = 4_000_000;
const MAX_TRIES = 150;
const WORK_PER_TRY = 2_000_000;

/**
 * The step for cells that are safe only given the total mine count. It starts from all the numbers, which the solver
 * has shown to be enough, and drops each one without which some cell stays safe.
 */
export function mineCountStep(
  notebook: Notebook,
  position: FieldPosition,
  provedSafe: readonly number[],
): Step {
  const { knowledge } = notebook;
  const known = [...knowledge.settled].sort((a, b) => a - b);
  let clues = knowledge.minesLeft === 0 ? [] : knowledge.liveClues();
  let safe = provedSafe;
  // Numbers that account for few mines go first, which leaves the fewest to add up.
  const order = clues.toSorted((a, b) => knowledge.need[a] - knowledge.need[b]);
  const tries = Math.min(MAX_TRIES, MAX_CELLS_READ / knowledge.state.length);
  for (const clue of order.slice(0, tries)) {
    const fewer = clues.filter((other) => other !== clue);
    const stillSafe = analyse(withOnly(notebook, position, fewer), WORK_PER_TRY).safe;
    if (stillSafe.length === 0) continue;
    clues = fewer;
    safe = stillSafe.map((cell) => knowledge.spotOf(cell));
  }
  return { rule: 'mine-count', clues, known, safe, mines: [] };
}

/** A position that tells only what these clues do: all other known cells become craters, and the counts allow for them. */
function withOnly({ knowledge }: Notebook, position: FieldPosition, clues: readonly number[]): FieldPosition {
  const { width, height } = position;
  const { state, need, steps } = knowledge;
  const marks = new Array<string>(state.length);
  let mines = knowledge.minesLeft;
  const spotOf = (x: number, y: number) => knowledge.spotOf(y * width + x);
  const kept = new Set(clues);
  for (let cell = 0; cell < width * height; cell++) {
    const spot = knowledge.spotOf(cell);
    marks[spot] = state[spot] === UNKNOWN ? '?' : '#';
    if (state[spot] !== UNKNOWN && !kept.has(spot)) mines++;
  }
  for (const clue of clues) {
    const cratersAround = steps.filter((step) => marks[clue + step] === '#' && !kept.has(clue + step)).length;
    marks[clue] = String(need[clue] + cratersAround);
  }
  const rows = position.rows.map((_, y) => marks.slice(spotOf(0, y), spotOf(0, y) + width).join(''));
  return { ...position, mines, rows };
}
