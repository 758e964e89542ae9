import type { Cell } from '../core/grid.ts';
import type { Bilingual } from './language.ts';

/** How many colours groups take in turn. */
export const GROUP_COLOURS = 4;

/** Cells that a sentence speaks of. They look the same in the sentence and on the board. */
export interface Mark {
  /** `group` is covered cells of which only a count is known. `move` is the cell to open, and `guess` the one to try. */
  readonly role: 'number' | 'group' | 'mine' | 'safe' | 'move' | 'guess';
  /** A letter for covered cells, or the number itself. A move is `✓`, or `!` under a wrong flag, and a guess `?`. */
  readonly label: string;
  /** For a group, from 0 to below `GROUP_COLOURS`. */
  readonly colour: number;
  readonly cells: readonly Cell[];
}

/** One short step of an explanation, for a screen. */
export interface ExplanationStep {
  readonly text: Bilingual<readonly (string | Mark)[]>;
  /** The same with coordinates, for plain mode and screen readers. */
  readonly spoken: Bilingual<string>;
  /** What to draw, each over those before it. */
  readonly marks: readonly Mark[];
  /** Mines that were proved earlier, and that this step counts on. */
  readonly mines: readonly Cell[];
}

export interface Explanation {
  /** At least one. */
  readonly steps: readonly ExplanationStep[];
  /** Its name in the catalogue. */
  readonly pattern?: { readonly name: string; readonly title: Bilingual<string> };
}

/** A step that points at nothing. */
export function plainStep(spoken: Bilingual<string>): ExplanationStep {
  return { text: { en: [spoken.en], id: [spoken.id] }, spoken, marks: [], mines: [] };
}

/** The cells for a screen to bring into view, those that the sentence names first. A mine count can mark most of a huge board. */
export function stepCells({ text, marks }: ExplanationStep): Cell[] {
  const named = text.en.filter((part) => typeof part !== 'string');
  return [...new Set([...named, ...marks])].flatMap(({ cells }) => cells.slice(0, 20));
}
