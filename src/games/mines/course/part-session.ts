import type { Problem } from '../../../core/error.ts';
import { cellDistance } from '../cells.ts';
import { skipFlagged } from '../hint/flagged.ts';
import type { Deduction } from '../hint/types.ts';
import type { PuzzleRequest } from '../puzzles/generate.ts';
import type { Puzzle } from '../puzzles/puzzle.ts';
import { judgeAnswer, type Verdict } from '../puzzles/verdict.ts';
import { type MinesSolution, solveMines } from '../solve.ts';
import { Exercise, type Slip } from './exercise.ts';
import type { Help, Part } from './lessons.ts';
import { type LessonMove, nextMove } from './next-move.ts';

export type Phase = 'reading' | 'doing' | 'slipped' | 'solved';

/** What the player is shown beside an exercise. */
export type Guidance =
  | { readonly kind: 'look'; readonly deductions: readonly Deduction[] }
  | { readonly kind: 'chances'; readonly puzzle: Puzzle; readonly chances: MinesSolution }
  | { readonly kind: 'answer'; readonly puzzle: Puzzle; readonly verdict: Verdict }
  | { readonly kind: 'move'; readonly move: LessonMove; readonly deduction: Deduction }
  | { readonly kind: 'slip'; readonly slip: Slip };

const MOST_DRAWS = 8;

/** A first try at two numbers looks like the example: they stand side by side, and need no step before them. */
function isPlain({ tier, position, deductions }: Puzzle): boolean {
  if (tier !== 'two-numbers') return true;
  const [{ clues }, ...later] = skipFlagged(position, deductions);
  return later.length === 0 && cellDistance(clues[0], clues[1]) === 1;
}

/** One part of a lesson being read or done. A hint or a slip raises the help that it gives. */
export class PartSession {
  readonly part: Part;
  /** Missing if the part is only read. */
  readonly exercise: Exercise | undefined;
  #help: Help;
  #slip: Slip | undefined;

  private constructor(part: Part, exercise?: Exercise) {
    this.part = part;
    this.exercise = exercise;
    this.#help = 'help' in part ? part.help : 'none';
  }

  /** Some puzzles are slow to make, so the caller makes them, in a worker. */
  static async start(
    part: Part,
    seed: string,
    makePuzzle: (request: PuzzleRequest, seed: string) => Promise<Puzzle>,
  ): Promise<PartSession> {
    if (part.kind === 'first-cell') return new PartSession(part, Exercise.firstCell(seed));
    if (part.kind === 'board') return new PartSession(part, Exercise.board(part.board, seed));
    if (part.kind !== 'puzzle') return new PartSession(part);
    for (let draw = 1; ; draw++) {
      const puzzle = await makePuzzle({ pattern: part.pattern }, `${seed}/${draw}`);
      if (part.help === 'none' || isPlain(puzzle) || draw === MOST_DRAWS)
        return new PartSession(part, Exercise.puzzle(puzzle));
    }
  }

  get phase(): Phase {
    if (!this.exercise) return 'reading';
    return this.#slip ? 'slipped' : this.exercise.isSolved ? 'solved' : 'doing';
  }

  get canHint(): boolean {
    return this.phase === 'doing' && 'help' in this.part && this.#help !== 'proof';
  }

  /** Whether a puzzle that was to be solved alone took a hint or a second try. */
  get neededHelp(): boolean {
    return this.part.kind === 'puzzle' && this.part.help === 'none' && this.#help !== 'none';
  }

  get guidance(): Guidance | undefined {
    if (!this.exercise) return undefined;
    const { position, puzzle, verdict, isSolved } = this.exercise;
    if (this.#slip) return { kind: 'slip', slip: this.#slip };
    if (puzzle && verdict) return { kind: 'answer', puzzle, verdict };
    if (isSolved || this.#help === 'none') return undefined;
    if (puzzle && this.#help === 'proof') return { kind: 'answer', puzzle, verdict: judgeAnswer(puzzle) };
    if (puzzle?.tier === 'guessing') return { kind: 'chances', puzzle, chances: solveMines(puzzle.position) };
    if (puzzle) return { kind: 'look', deductions: skipFlagged(position, puzzle.deductions) };
    const found = nextMove(position, this.part.kind === 'board' && !!this.part.chords);
    return (
      found &&
      (this.#help === 'look' ? { kind: 'look', deductions: [found.deduction] } : { kind: 'move', ...found })
    );
  }

  /** Shows where to look, and when asked again the whole reasoning. */
  hint(): void {
    this.#help = this.#help === 'none' ? 'look' : 'proof';
  }

  retry(): void {
    this.#slip = undefined;
    this.hint();
  }

  /** Plays an action as a person may type it. A refusal changes nothing. */
  play(text: string): Problem | undefined {
    const outcome = this.exercise?.play(text);
    if (outcome && 'code' in outcome) return outcome;
    this.#slip = outcome;
    // A hint on a board is for one move.
    if (!outcome && this.part.kind === 'board') this.#help = this.part.help;
    return undefined;
  }
}
