import { fail } from '../../../core/error.ts';
import { type Cell, cellAt } from '../../../core/grid.ts';
import { Random } from '../../../core/random.ts';
import { clearedBy, type FirstClick, type Layout, layMines } from '../layout.ts';
import { type Board, type BoardSize, checkBoardSize } from '../settings.ts';
import { Clearing } from './clearing.ts';
import { clearsWithoutGuess } from './prove.ts';
import { Repair } from './repair.ts';

export type GeneratorProblem = { code: 'no-board-found'; width: number; height: number; mines: number };

export interface BoardRequest extends BoardSize {
  /** What the start cell is sure of, unless the board is no-guess. `opening` if left out; `any` gives no start cell. */
  readonly firstClick?: FirstClick;
  readonly noGuess?: boolean;
  /** A UTC date, as YYYY-MM-DD. That day's no-guess board is the same whatever the seed. */
  readonly daily?: string;
}

/** An expert board takes about ten draws, so at the three levels this many never all fail. */
const MAX_DRAWS = 1000;
/** How many cells all passes of repair may cover before giving up: some seconds on the largest board. */
const REPAIR_WORK = 30_000_000;
const MAX_PASSES = 20_000;
/** A board that has not settled after this many passes is given up for a new one. */
const PASSES_PER_BOARD = 200;

/** Makes a board from a seed. Throws a `PetakError` if it should need no guess and no such board is found. */
export function generateBoard(request: BoardRequest, seed: string): Board {
  const { width, height, mines, firstClick = 'opening', noGuess, daily } = request;
  const size = { width, height, mines };
  checkBoardSize(size);
  if (daily !== undefined) return noGuessBoard(size, new Random(daily, 'daily', width, height, mines));
  if (noGuess) return noGuessBoard(size, new Random(seed, 'no-guess'));
  const { layout, start } = draw(size, firstClick, new Random(seed, 'board'));
  return { width, height, layout, ...(firstClick !== 'any' && { start }) };
}

interface Draft {
  readonly layout: Layout;
  readonly start: Cell;
  /** The cells that the start keeps free of mines. */
  readonly clear: readonly number[];
}

/** The order of these draws is frozen: the daily boards depend on it. */
function draw(size: BoardSize, rule: FirstClick, random: Random): Draft {
  const cells = size.width * size.height;
  const start = random.below(cells);
  const clear = clearedBy(size, rule, start);
  return { layout: layMines(cells, size.mines, clear, random), start: cellAt(size, start), clear };
}

function noGuessBoard(size: BoardSize, random: Random): Board {
  const { layout, start } =
    drawUntilSolvable(size, random) ??
    drawAndRepair(size, random) ??
    fail({ code: 'no-board-found', ...size });
  return { width: size.width, height: size.height, layout, start };
}

/** From a given start, every board that needs no guess is equally likely. */
function drawUntilSolvable(size: BoardSize, random: Random): Draft | undefined {
  if (!isOftenSolvable(size)) return undefined;
  for (let draws = 0; draws < MAX_DRAWS; draws++) {
    const draft = draw(size, 'opening', random);
    if (clearsWithoutGuess(new Clearing(size, draft.layout, draft.start))) return draft;
  }
  return undefined;
}

/** Places where a guess is forced grow with the area, and steeply with the density. Expert scores 0.9 here. */
function isOftenSolvable({ width, height, mines }: BoardSize): boolean {
  const cells = width * height;
  return cells <= 25 || (cells <= 2500 && cells * (mines / cells) ** 4 < 1.5);
}

function drawAndRepair(size: BoardSize, random: Random): Draft | undefined {
  const passes = Math.min(MAX_PASSES, REPAIR_WORK / (size.width * size.height));
  let draft = draw(size, 'opening', random);
  for (let pass = 1; pass <= passes; pass++) {
    const clearing = new Clearing(size, draft.layout, draft.start);
    if (new Repair(clearing, draft.clear, random).run()) return draft;
    draft = pass % PASSES_PER_BOARD ? { ...draft, layout: clearing.layout() } : draw(size, 'opening', random);
  }
  return undefined;
}
