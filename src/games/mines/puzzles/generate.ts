import { Random } from '../../../core/random.ts';
import { withMarks } from '../cells.ts';
import { Field } from '../field.ts';
import { clearedBy, layMines } from '../layout.ts';
import { findPattern, type PatternName, type PatternTier } from '../patterns/catalogue.ts';
import { positionTier, readKnowledge } from '../patterns/tiers.ts';
import { COVERED, type MinesPosition } from '../position.ts';
import type { BoardSize } from '../settings.ts';
import { obviousMines } from './obvious-mines.ts';
import { makePuzzle, needsThought, type Puzzle } from './puzzle.ts';

/** What kind of puzzle is wanted. With nothing set, any tier is as likely as another. */
export interface PuzzleRequest {
  readonly tier?: PatternTier;
  /** It fixes the tier too. */
  readonly pattern?: PatternName;
  /** The rating to come near. */
  readonly rating?: number;
  /** Leaves out guessing puzzles, unless the tier or the pattern asks for them. */
  readonly noGuess?: boolean;
}

/** As dense as beginner boards for one number, and as expert boards for the rest. */
const SPARSE: BoardSize = { width: 7, height: 7, mines: 8 };
const DENSE: BoardSize = { width: 8, height: 8, mines: 13 };
/** For the 2-2-2 corner, which takes three times as long to find on sparser boards. */
const CROWDED: BoardSize = { width: 8, height: 8, mines: 16 };
/** A work budget, far beyond what the rarest pattern needs. */
const MAX_GAMES = 1_000_000;
/** A board with less open than this does not look like play, and one with more covered has too many layouts to solve. */
const FEWEST_OPEN = 12;
const MOST_COVERED_FOR_GUESS = 24;

/** The ratings at which each tier has plenty of puzzles. */
const RATING_BANDS: readonly (readonly [PatternTier, low: number, high: number])[] = [
  ['one-number', -Infinity, 870],
  ['two-numbers', 870, 1650],
  ['mine-count', 1550, 2200],
  ['numbers', 1650, Infinity],
  ['guessing', 1650, 2200],
];
/** The distance from the wanted rating that is taken at first, and how it grows with each puzzle passed over. */
const RATING_TOLERANCE = 40;
const TOLERANCE_STEP = 6;

/** Plays random boards until a position of the wanted kind comes up. A seed gives the same puzzle everywhere. */
export function generatePuzzle(request: PuzzleRequest, seed: string): Puzzle {
  const random = new Random(seed, 'puzzle');
  const { pattern, rating } = request;
  const tier = (pattern && findPattern(pattern)?.tier) ?? request.tier ?? pickTier(request, random);
  const size = pattern === '2-2-2-corner' ? CROWDED : tier === 'one-number' ? SPARSE : DENSE;
  let tolerance = RATING_TOLERANCE;
  for (let game = 0; game < MAX_GAMES; game++) {
    for (const position of positionsOfTier(tier, size, random)) {
      const puzzle = makePuzzle(position);
      if (puzzle?.tier !== tier || !needsThought(puzzle) || (pattern && puzzle.pattern !== pattern)) continue;
      if (rating === undefined || Math.abs(puzzle.rating - rating) <= tolerance) return puzzle;
      tolerance += TOLERANCE_STEP;
    }
  }
  throw new Error(`No board gave a puzzle of ${pattern ?? tier}`);
}

const DAILY_TIERS: readonly PatternTier[] = ['two-numbers', 'two-numbers', 'numbers', 'mine-count'];

/** The puzzle of a UTC day, given as YYYY-MM-DD. Only tiers decide it, so renaming or rerating patterns cannot move it. */
export function dailyPuzzle(day: string): Puzzle {
  const seed = `daily-${day}`;
  return generatePuzzle({ tier: new Random(seed, 'tier').pick(DAILY_TIERS) }, seed);
}

function pickTier({ rating, noGuess }: PuzzleRequest, random: Random): PatternTier {
  const bands = RATING_BANDS.filter(
    ([tier, low, high]) =>
      !(noGuess && tier === 'guessing') && (rating === undefined || (rating >= low && rating < high)),
  );
  return random.pick(bands)[0];
}

/** Plays one random board as a lucky player would, always by the simplest reasoning, and stops wherever it needs `wanted`. */
function* positionsOfTier(wanted: PatternTier, size: BoardSize, random: Random): Generator<MinesPosition> {
  const cells = size.width * size.height;
  const start = random.below(cells);
  const layout = layMines(cells, size.mines, clearedBy(size, 'opening', start), random);
  const field = new Field(size, layout);
  field.open([start]);
  const current = (): MinesPosition => ({ game: 'mines', ...size, rows: field.rows() });
  const knowledge = readKnowledge(current());
  let before: MinesPosition | undefined;

  while (field.opened + size.mines < cells) {
    const position = current();
    knowledge.read(position.rows);
    const found = positionTier(knowledge);
    const isUsable = found ? field.opened >= FEWEST_OPEN : cells - field.opened <= MOST_COVERED_FOR_GUESS;
    if ((found?.tier ?? 'guessing') === wanted && isUsable) {
      // With one number, finding the newest mines can be the puzzle.
      const flagged = wanted === 'one-number' && random.below(2) === 0 ? before : position;
      yield withMarks(position, flagged ? obviousMines(flagged) : [], 'F');
    }
    before = position;
    field.open(
      found?.safe.map((index) => knowledge.unpaddedIndex(index)) ?? [
        random.pick([...layout.keys()].filter((cell) => !layout[cell] && field.shown[cell] === COVERED)),
      ],
    );
  }
}
