import { neighbours } from '../src/core/grid.ts';
import { Random } from '../src/core/random.ts';
import { countAround, layMines } from '../src/games/mines/layout.ts';
import type { MinesPosition } from '../src/games/mines/position.ts';
import type { BoardSize } from '../src/games/mines/settings.ts';

/** Every way to turn or mirror a board, for `orient`. */
export const ORIENTATIONS = [0, 1, 2, 3, 4, 5, 6, 7];

/** A random board with about this share of its safe cells open, anywhere: far harder than real play. */
export function scatteredPosition(board: BoardSize, share: number, seed: string) {
  const random = new Random(seed);
  const layout = layMines(board.width * board.height, board.mines, [], random);
  const marks = Array.from(countAround(board, layout), (number, cell) =>
    layout[cell] || random.below(1000) >= share * 1000 ? '?' : number,
  );
  const rows = Array.from({ length: board.height }, (_, y) =>
    marks.slice(y * board.width, (y + 1) * board.width).join(''),
  );
  const position: MinesPosition = { game: 'mines', ...board, rows };
  return { position, layout };
}

/** Every layout that fits a small position, by trying them all. Given `clues`, only those cells' numbers count. */
export function fittingLayouts(position: MinesPosition, clues?: readonly number[]): number[][] {
  const marks = [...position.rows.join('')];
  const covered = [...marks.keys()].filter((cell) => '?F'.includes(marks[cell]));
  const checks = (clues ?? [...marks.keys()].filter((cell) => /\d/.test(marks[cell]))).map((cell) => ({
    number: Number(marks[cell]),
    around: neighbours(position, cell),
  }));
  const layout = marks.map((mark) => Number(mark === '#'));
  const layouts: number[][] = [];
  for (let subset = 0; subset < 2 ** covered.length; subset++) {
    for (let i = 0; i < covered.length; i++) layout[covered[i]] = (subset >> i) & 1;
    if (!clues && layout.reduce((sum, mine) => sum + mine) !== position.mines) continue;
    if (checks.every(({ number, around }) => around.reduce((sum, cell) => sum + layout[cell], 0) === number))
      layouts.push([...layout]);
  }
  return layouts;
}

/** The cells that each tier proves safe, straight from the definition, by trying every layout. */
export function safeByTier(position: MinesPosition): number[][] {
  const marks = [...position.rows.join('')];
  const covered = [...marks.keys()].filter((cell) => '?F'.includes(marks[cell]));
  const clues = [...marks.keys()].filter((cell) => /\d/.test(marks[cell]));
  const singles = clues.map((clue) => fittingLayouts(position, [clue]));
  const keys = singles.map((layouts) => new Set(layouts.map(String)));
  const pairs = singles.flatMap((layouts, i) =>
    keys.slice(0, i).map((other) => layouts.filter((layout) => other.has(String(layout)))),
  );
  const mines = new Set<number>();
  const safe = new Set<number>();
  return [singles, pairs, [fittingLayouts(position, clues)], [fittingLayouts(position)]].map((groups) => {
    for (let before = -1; before < mines.size; ) {
      before = mines.size;
      for (const all of groups) {
        const layouts = all.filter((layout) => [...mines].every((mine) => layout[mine]));
        for (const cell of covered) {
          if (layouts.every((layout) => layout[cell])) mines.add(cell);
          if (layouts.every((layout) => !layout[cell])) safe.add(cell);
        }
      }
    }
    return [...safe].sort((a, b) => a - b);
  });
}
