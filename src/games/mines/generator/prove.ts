import { Arrangement } from '../deduce/arrangement.ts';
import { analyse } from '../solver/analyse.ts';
import { CLUE, lowestBit, SAFE } from '../solver/knowledge.ts';
import type { Clearing } from './clearing.ts';

/** For one cell. Past it the solver decides, so this changes only the speed. */
const SEARCH_WORK = 20_000;

/**
 * Whether a board can be cleared by certainty alone, with every number and the mine count. The answer is a fact
 * about the board, whatever the order of the search, so the daily boards do not change when this is tuned.
 */
export function clearsWithoutGuess(clearing: Clearing): boolean {
  let arrangement: Arrangement | undefined;
  while (!clearing.advance()) {
    arrangement ??= new Arrangement(clearing.knowledge, clearing.mine);
    const safe = findSafe(clearing, arrangement);
    if (safe.length === 0) return false;
    for (const spot of safe) clearing.knowledge.settle(spot, SAFE);
  }
  return true;
}

/**
 * A cell is proved safe when no arrangement puts a mine on it, and is in doubt when one does that the mine count
 * allows. Looking for such arrangements near the true one is much quicker than counting them all.
 */
function findSafe(clearing: Clearing, arrangement: Arrangement): number[] {
  const { knowledge, mine } = clearing;
  const edge = edgeOf(clearing);
  let minesInside = knowledge.minesLeft;
  for (const spot of edge) minesInside -= mine[spot];
  const safeInside = knowledge.unknown - edge.size - minesInside;

  const doubted = new Set<number>();
  let countMayTell = minesInside === 0 && safeInside > 0;
  for (const spot of edge) {
    if (mine[spot] || doubted.has(spot)) continue;
    arrangement.work = SEARCH_WORK;
    const verdict = arrangement.change(spot);
    if (verdict === 'impossible') return [spot];
    let gained = 0;
    for (const changed of arrangement.changed) gained += mine[changed] ? 1 : -1;
    arrangement.restore();
    if (verdict === 'unknown' || gained > minesInside || -gained > safeInside) countMayTell = true;
    else for (const changed of arrangement.changed) doubted.add(changed);
  }
  return countMayTell ? safeByCounting(clearing) : [];
}

/** The unknown cells that touch a number. */
function edgeOf({ knowledge: { steps, unknownAround }, frontier }: Clearing): Set<number> {
  const edge = new Set<number>();
  for (const clue of frontier) {
    for (let mask = unknownAround[clue]; mask; mask &= mask - 1) edge.add(clue + steps[lowestBit(mask)]);
  }
  return edge;
}

function safeByCounting(clearing: Clearing): number[] {
  const { knowledge, board } = clearing;
  const rows: string[] = [];
  for (let y = 0; y < board.height; y++) {
    let row = '';
    for (let spot = knowledge.spotOf(y * board.width), end = spot + board.width; spot < end; spot++)
      row += knowledge.state[spot] === CLUE ? clearing.numberAt(spot) : '?';
    rows.push(row);
  }
  return analyse({ ...board, game: 'mines', rows }).safe.map((cell) => knowledge.spotOf(cell));
}
