import { parseAction } from '../../../core/action.ts';
import type { Problem } from '../../../core/error.ts';
import { type Cell, cellIndex } from '../../../core/grid.ts';
import { Random } from '../../../core/random.ts';
import { Field } from '../field.ts';
import { MINES_GRAMMAR } from '../game.ts';
import { generateBoard } from '../generator/generate.ts';
import type { BoardGrade } from '../grades.ts';
import { clearedBy, layMines } from '../layout.ts';
import type { MinesPosition } from '../position.ts';
import type { Puzzle } from '../puzzles/puzzle.ts';
import { judgeAnswer, type Verdict } from '../puzzles/verdict.ts';
import type { BoardSize } from '../settings.ts';
import { analyse } from '../solver/analyse.ts';

/** A move that the numbers do not justify. It is not played, so luck neither wins nor loses a lesson. */
export interface Slip {
  readonly verb: 'open' | 'flag';
  readonly cell: Cell;
  /** The chance of a mine there. */
  readonly risk: number;
}

export const FIRST_BOARD: BoardSize = { width: 6, height: 6, mines: 5 };
/** Opening the start of a small board can clear nearly all of it. */
const FEWEST_SAFE_LEFT = 7;

/** What a lesson has the player do: open a first cell, answer a puzzle, or clear a small board. */
export class Exercise {
  /** Set if the exercise is a puzzle. */
  readonly puzzle: Puzzle | undefined;
  /** The puzzle's right answer, once it is given. */
  verdict: Verdict | undefined;
  readonly #field: Field;
  readonly #size: BoardSize;
  readonly #seed: string;
  #isSolved = false;

  private constructor({ width, height, mines }: BoardSize, seed: string, puzzle?: Puzzle) {
    this.#size = { width, height, mines };
    this.#field = new Field(this.#size);
    this.#seed = seed;
    this.puzzle = puzzle;
    if (puzzle) this.#field.showRows(puzzle.position.rows);
  }

  static firstCell(seed: string): Exercise {
    return new Exercise(FIRST_BOARD, seed);
  }

  static puzzle(puzzle: Puzzle): Exercise {
    return new Exercise(puzzle.position, '', puzzle);
  }

  /** A board of this grade, open at its start. */
  static board(request: BoardSize & { grade: BoardGrade }, seed: string): Exercise {
    for (let draw = 0; ; draw++) {
      const { layout, start } = generateBoard(request, `${seed}/${draw}`);
      const exercise = new Exercise(request, seed);
      exercise.#field.lay(layout);
      if (start) exercise.#field.open([cellIndex(request, start)]);
      if (exercise.#safeLeft >= FEWEST_SAFE_LEFT) return exercise;
    }
  }

  get position(): MinesPosition {
    return { game: 'mines', ...this.#size, rows: this.#field.rows() };
  }

  get isSolved(): boolean {
    return this.#isSolved;
  }

  get #safeLeft(): number {
    return this.#field.shown.length - this.#size.mines - this.#field.opened;
  }

  /** Plays an action as a person may type it. Returns why it was not played, if it was not. */
  play(text: string): Problem | Slip | undefined {
    const field = this.#field;
    const action = parseAction(text, MINES_GRAMMAR);
    if ('code' in action) return action;
    if (!action.at) return { code: 'needs-cell', verb: action.verb };
    const { x, y } = action.at;
    // A puzzle has no layout to uncover, and takes one cell as its answer.
    const verb = this.puzzle && action.verb === 'chord' ? 'open' : action.verb;
    const targets = field.targets(verb, x, y);
    if ('code' in targets) return targets;
    if (verb === 'flag') return this.#flag([x, y]);
    if (this.puzzle) return this.#answer(this.puzzle, [x, y]);
    if (!field.layout) return this.#openFirst(targets[0]);
    // Every flag on a board is proved, so every chord is safe.
    const risk = verb === 'open' ? this.#risk([x, y]) : 0;
    if (risk > 0) return { verb: 'open', cell: [x, y], risk };
    field.open(targets);
    this.#isSolved = this.#safeLeft === 0;
    return undefined;
  }

  #risk(cell: Cell): number {
    return analyse(this.position).probability[cellIndex(this.#size, cell)];
  }

  /** In a puzzle flags are notes, and checking them would give the answer away. */
  #flag(cell: Cell): Slip | undefined {
    const risk = this.puzzle ? 1 : this.#risk(cell);
    if (risk < 1) return { verb: 'flag', cell, risk };
    this.#field.toggleFlag(cellIndex(this.#size, cell));
    return undefined;
  }

  #answer(puzzle: Puzzle, cell: Cell): Slip | undefined {
    const verdict = judgeAnswer(puzzle, cell);
    // What follows is drawn on the puzzle as it was set, since the notes may be wrong.
    this.#field.showRows(puzzle.position.rows);
    if (verdict.kind !== 'right') return { verb: 'open', cell, risk: this.#risk(cell) };
    this.verdict = verdict;
    this.#isSolved = true;
    return undefined;
  }

  #openFirst(cell: number): undefined {
    const size = this.#size;
    const random = new Random(this.#seed, 'first-cell');
    this.#field.lay(layMines(size.width * size.height, size.mines, clearedBy(size, 'opening', cell), random));
    this.#field.open([cell]);
    this.#isSolved = true;
  }
}
