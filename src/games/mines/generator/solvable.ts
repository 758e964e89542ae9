import { LayoutSearch } from '../deduce/layout-search.ts';
import { analyse } from '../solver/analyse.ts';
import { CLUE, lowestBit, SAFE } from '../solver/knowledge.ts';
import type { Playthrough } from './playthrough.ts';

/** The search budget for one cell. If it runs out the exact solver decides, so this affects only speed. */
const SEARCH_WORK = 20_000;

/**
 * Whether a board can be cleared by deduction alone, from the numbers and the mine count. The answer does not depend
 * on the order of the search, so tuning the search cannot change the daily boards.
 */
export function clearsWithoutGuess(playthrough: Playthrough): boolean {
  let search: LayoutSearch | undefined;
  while (!playthrough.advance()) {
    search ??= new LayoutSearch(playthrough.knowledge, playthrough.mine);
    const safe = findSafe(playthrough, search);
    if (safe.length === 0) return false;
    for (const index of safe) playthrough.knowledge.markProved(index, SAFE);
  }
  return true;
}

/**
 * A cell is proved safe if no layout puts a mine on it. One counterexample with a possible mine count shows that it
 * is not. Searching for counterexamples near the true layout is much quicker than counting all layouts.
 */
function findSafe(playthrough: Playthrough, search: LayoutSearch): number[] {
  const { knowledge, mine } = playthrough;
  const frontierCells = findFrontierCells(playthrough);
  let interiorMines = knowledge.minesLeft;
  for (const index of frontierCells) interiorMines -= mine[index];
  const interiorSafe = knowledge.unknown - frontierCells.size - interiorMines;

  const unprovable = new Set<number>();
  let needsCounting = interiorMines === 0 && interiorSafe > 0;
  for (const index of frontierCells) {
    if (mine[index] || unprovable.has(index)) continue;
    search.work = SEARCH_WORK;
    const result = search.tryFlip(index);
    if (result === 'impossible') return [index];
    let gained = 0;
    for (const changed of search.changed) gained += mine[changed] ? 1 : -1;
    search.restore();
    if (result === 'unknown' || gained > interiorMines || -gained > interiorSafe) needsCounting = true;
    else for (const changed of search.changed) unprovable.add(changed);
  }
  return needsCounting ? safeByCounting(playthrough) : [];
}

/** The unknown cells that touch a number. */
function findFrontierCells({
  knowledge: { offsets, unknownAround },
  unsettledClues,
}: Playthrough): Set<number> {
  const frontierCells = new Set<number>();
  for (const clue of unsettledClues) {
    for (let mask = unknownAround[clue]; mask; mask &= mask - 1)
      frontierCells.add(clue + offsets[lowestBit(mask)]);
  }
  return frontierCells;
}

function safeByCounting(playthrough: Playthrough): number[] {
  const { knowledge, size } = playthrough;
  const rows: string[] = [];
  for (let y = 0; y < size.height; y++) {
    let row = '';
    for (let index = knowledge.paddedIndex(y * size.width), end = index + size.width; index < end; index++)
      row += knowledge.state[index] === CLUE ? playthrough.numberAt(index) : '?';
    rows.push(row);
  }
  return analyse({ ...size, game: 'mines', rows }).safe.map((cell) => knowledge.paddedIndex(cell));
}
