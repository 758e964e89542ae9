import { neighbours } from '../src/core/grid.ts';
import { Random } from '../src/core/random.ts';
import { countAround, layMines } from '../src/games/mines/layout.ts';
import type { MinesPosition } from '../src/games/mines/position.ts';
import type { BoardSize } from '../src/games/mines/settings.ts';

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
