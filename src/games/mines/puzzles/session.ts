import { signal } from '@preact/signals-core';
import { formatAction, parseAction } from '../../../core/action.ts';
import type { Problem } from '../../../core/error.ts';
import type { Cell } from '../../../core/grid.ts';
import { Field } from '../field.ts';
import { MINES_GRAMMAR } from '../game.ts';
import type { MinesPosition } from '../position.ts';
import type { Puzzle } from './puzzle.ts';
import { judgeAnswer, type Verdict } from './verdict.ts';

const GRAMMAR = { ...MINES_GRAMMAR, verbs: MINES_GRAMMAR.verbs.filter(({ name }) => name !== 'chord') };

export interface PuzzleResult {
  readonly solved: boolean;
  /** The action that was played. Missing if the player gave up. */
  readonly answer?: string;
}

/** One puzzle being solved, with no screen and no storage. Flags are the player's notes, and the first `open` is the answer. */
export class PuzzleSession {
  readonly puzzle: Puzzle;
  /** The puzzle's position with the player's flags. */
  readonly position;
  readonly verdict = signal<Verdict | undefined>(undefined);
  readonly #field: Field;
  readonly #onAnswer: (result: PuzzleResult) => void;

  constructor(puzzle: Puzzle, onAnswer: (result: PuzzleResult) => void = () => {}) {
    this.puzzle = puzzle;
    this.position = signal<MinesPosition>(puzzle.position);
    this.#field = new Field(puzzle.position);
    this.#field.showRows(puzzle.position.rows);
    this.#onAnswer = onAnswer;
  }

  /** Plays `open X Y` or `flag X Y`, as a person may type it. A refusal changes nothing, nor does anything after the verdict. */
  play(text: string): Problem | undefined {
    if (this.verdict.peek()) return undefined;
    const action = parseAction(text, GRAMMAR);
    if ('code' in action) return action;
    if (!action.at) return { code: 'needs-cell', verb: action.verb };
    const { x, y } = action.at;
    const targets = this.#field.targets(action.verb, x, y);
    if ('code' in targets) return targets;
    if (action.verb === 'open') this.#answer([x, y], formatAction(action));
    else {
      this.#field.toggleFlag(y * this.#field.width + x);
      this.position.value = { ...this.puzzle.position, rows: this.#field.rows() };
    }
    return undefined;
  }

  giveUp(): void {
    if (!this.verdict.peek()) this.#answer();
  }

  #answer(cell?: Cell, answer?: string): void {
    const verdict = judgeAnswer(this.puzzle, cell);
    // The verdict is drawn on the puzzle as it was set, since the notes may be wrong.
    this.position.value = this.puzzle.position;
    this.verdict.value = verdict;
    this.#onAnswer({ solved: verdict.kind === 'right', answer });
  }
}
