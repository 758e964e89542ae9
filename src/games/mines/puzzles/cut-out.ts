import { type Cell, cellAt, cellIndex, contains, type Size } from '../../../core/grid.ts';
import { cellDistance, cellsAt, countShowing, withMarks } from '../cells.ts';
import { Field } from '../field.ts';
import type { Tier } from '../hint/types.ts';
import { TIERS } from '../hint/types.ts';
import { countAround, type Layout, mineCount } from '../layout.ts';
import { cellTier, positionTier, readKnowledge } from '../patterns/tiers.ts';
import { isOpen, type MinesPosition, ZERO } from '../position.ts';
import { analyse } from '../solver/analyse.ts';
import { obviousMines } from './obvious-mines.ts';
import { MAX_PUZZLE_SIDE, makePuzzle, type Puzzle } from './puzzle.ts';

interface Crop extends Size {
  readonly left: number;
  readonly top: number;
}

/** A moment of a game, and the safe cell that its puzzle is to be about. */
interface Moment {
  readonly position: MinesPosition;
  readonly layout: Layout;
  readonly played: Cell;
  readonly safe: ReadonlySet<number>;
  readonly target: Cell;
  readonly tier: Tier;
}

const SIDES = [MAX_PUZZLE_SIDE, 7, 5];
const MOST_TARGETS = 4;

/**
 * A puzzle that fits a phone, about the provably safe cell nearest to where the player played. A part of the board
 * becomes a board of its own. Undefined if no part keeps the reasoning that the cell needed.
 */
export function cutOutPuzzle(position: MinesPosition, layout: Layout, played: Cell): Puzzle | undefined {
  const { safe } = analyse(position);
  if (safe.length === 0) return wholeBoardGuess(position);
  const knowledge = readKnowledge(position);

  const targets = cellsAt(position, safe).sort((a, b) => cellDistance(a, played) - cellDistance(b, played));
  for (const target of targets.slice(0, MOST_TARGETS)) {
    const tier = cellTier(knowledge, knowledge.paddedIndex(cellIndex(position, target)));
    if (!tier) continue;
    const moment = { position, layout, played, safe: new Set(safe), target, tier };
    for (const crop of cropsAround(moment)) {
      const part = cutOut(moment, crop);
      const puzzle = part && makePuzzle(part);
      if (puzzle && hasWrongAnswer(puzzle)) return puzzle;
    }
  }
  return undefined;
}

/** The best guess depends on all of the board, so no part can stand for it. */
function wholeBoardGuess({ game, width, height, mines, rows }: MinesPosition): Puzzle | undefined {
  if (Math.max(width, height) > MAX_PUZZLE_SIDE) return undefined;
  const bare = { game, width, height, mines, rows: rows.map((row) => row.replaceAll('F', '?')) };
  const puzzle = makePuzzle(withMarks(bare, obviousMines(bare), 'F'));
  return puzzle && hasWrongAnswer(puzzle) ? puzzle : undefined;
}

function hasWrongAnswer({ position, answers }: Puzzle): boolean {
  return countShowing(position, '?') > answers.length;
}

/** The crops that hold the target: those with the played cell first, then the largest, then the best centred. */
function cropsAround({ position, target: [x, y], played }: Moment): Crop[] {
  const crops = SIDES.flatMap((side) => {
    const [width, height] = [Math.min(side, position.width), Math.min(side, position.height)];
    const starts = (at: number, length: number, whole: number) =>
      Array.from({ length }, (_, back) => at - back).filter((start) => start >= 0 && start + length <= whole);
    return starts(x, width, position.width).flatMap((left) =>
      starts(y, height, position.height).map((top) => ({ left, top, width, height })),
    );
  });
  const cost = (crop: Crop) =>
    (contains(crop, played[0] - crop.left, played[1] - crop.top) ? 0 : 1000) -
    50 * Math.max(crop.width, crop.height) +
    Math.hypot(crop.left + (crop.width - 1) / 2 - x, crop.top + (crop.height - 1) / 2 - y);
  return crops.sort((a, b) => cost(a) - cost(b));
}

/**
 * The numbers at the cut lose the mines beyond it, which can make new cells provable. Those are opened, like any
 * simpler move. Undefined if that gives the target away or takes its proof, or if a guess would become a right answer.
 */
function cutOut(moment: Moment, crop: Crop): MinesPosition | undefined {
  const { position, tier } = moment;
  const { left, top, width, height } = crop;
  const sources = Array.from({ length: width * height }, (_, cell) => {
    const [x, y] = cellAt(crop, cell);
    return cellIndex(position, [left + x, top + y]);
  });
  const marks = position.rows
    .slice(top, top + height)
    .map((row) => row.slice(left, left + width))
    .join('');
  const layout = Uint8Array.from(sources, (source) => moment.layout[source]);
  const counts = countAround(crop, layout);
  const field = new Field(crop, layout);
  for (const cell of layout.keys()) if (isOpen(marks.charCodeAt(cell))) field.show(cell, ZERO + counts[cell]);
  // A number at the cut may have become a 0, and a wrong flag may have stopped a flood.
  field.open([...layout.keys()].filter((cell) => field.shown[cell] === ZERO));
  const [target, played] = [moment.target, moment.played].map((cell) =>
    sources.indexOf(cellIndex(position, cell)),
  );

  for (;;) {
    const part: MinesPosition = {
      game: 'mines',
      width,
      height,
      mines: mineCount(layout),
      rows: field.rows(),
    };
    const knowledge = readKnowledge(part);
    const found = positionTier(knowledge, tier);
    if (!found || part.mines === 0 || isOpen(field.shown[target])) return undefined;
    const safe = found.safe.map((index) => knowledge.unpaddedIndex(index));
    const isSimpler = TIERS.indexOf(found.tier) < TIERS.indexOf(tier);
    const unwanted = isSimpler ? safe : safe.filter((cell) => !moment.safe.has(sources[cell]));
    if (unwanted.length > 0) {
      field.open(unwanted);
      continue;
    }
    const analysis = analyse(part);
    const excusesGuess = analysis.safe.includes(played) && !moment.safe.has(sources[played]);
    if (!safe.includes(target) || excusesGuess) return undefined;
    const ownFlags = analysis.mines.filter((cell) => marks[cell] === 'F');
    const flags = [...ownFlags, ...(tier === 'one-number' ? [] : obviousMines(part))];
    return withMarks(
      part,
      flags.filter((cell) => cell !== played),
      'F',
    );
  }
}
