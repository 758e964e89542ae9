import { BIT_COUNT, CLUE, type Knowledge } from '../solver/knowledge.ts';

const SIDES = [-1, 0, 1]
  .flatMap((dy) => [-1, 0, 1].map((dx) => ({ dx, dy })))
  .filter(({ dx, dy }) => dx || dy);

/** The neighbours of a cell that the cell at this offset touches too. */
function sharedWith(dx: number, dy: number): number {
  const touches = (x: number, y: number) => Math.max(Math.abs(x), Math.abs(y)) === 1;
  return SIDES.reduce(
    (mask, side, bit) => (touches(side.dx - dx, side.dy - dy) ? mask | (1 << bit) : mask),
    0,
  );
}

/** The 24 offsets at which another clue can share neighbours with a clue. */
const PARTNERS = [-2, -1, 0, 1, 2]
  .flatMap((dy) => [-2, -1, 0, 1, 2].map((dx) => ({ dx, dy })))
  .filter(({ dx, dy }) => dx || dy)
  .map(({ dx, dy }) => ({ dx, dy, ours: sharedWith(dx, dy), theirs: sharedWith(-dx, -dy) }));

/** What two numbers force. `mines` is a mask of the neighbours of `high`, and `safe` of those of `low`. */
export type OnPair = (high: number, low: number, mines: number, safe: number) => void;

/**
 * Compares a clue with every clue that shares unknown cells with it. If A needs k more mines than B and has exactly k
 * unshared cells, those cells are mines and B's unshared cells are safe. Together with the single-clue rules, this
 * finds everything that two clues force.
 */
export function comparePairs(knowledge: Knowledge, clue: number, found: OnPair): void {
  const { state, need, unknownAround } = knowledge;
  const stride = knowledge.offsets[6];
  for (let i = 0; i < PARTNERS.length; i++) {
    const { dx, dy, ours, theirs } = PARTNERS[i];
    if ((unknownAround[clue] & ours) === 0) continue;
    const other = clue + dy * stride + dx;
    if (state[other] !== CLUE) continue;
    const onlyOurs = unknownAround[clue] & ~ours;
    const onlyTheirs = unknownAround[other] & ~theirs;
    if ((onlyOurs | onlyTheirs) === 0) continue;
    const excess = need[clue] - need[other];
    if (excess === BIT_COUNT[onlyOurs]) found(clue, other, onlyOurs, onlyTheirs);
    else if (-excess === BIT_COUNT[onlyTheirs]) found(other, clue, onlyTheirs, onlyOurs);
  }
}
