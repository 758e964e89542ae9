import type { Cell } from '../../core/grid.ts';
import { isFlagged } from '../../games/mines/cells.ts';
import type { FieldPosition } from '../../games/mines/position.ts';
import { type ExplanationStep, GROUP_COLOURS, type Mark } from '../explanation.ts';
import { at, bilingual, type Language, listed } from '../language.ts';

/** A list of cells or numbers, already in words, and how many they are. */
export interface Items {
  readonly text: string;
  readonly count: number;
}

/** Names cells in a sentence: by their marks for a screen, or else by their coordinates. */
export interface Namer {
  readonly language: Language;
  numbers(cells: readonly Cell[]): string;
  cells(role: 'group' | 'mine' | 'safe', ...groups: (readonly Cell[])[]): Items;
  move(role: 'move' | 'guess', cell: Cell): string;
}

/** Longer lists of cells are cut short. */
const MAX_LISTED = 8;
/** Without those that a board uses for something else, or that look like digits. */
const LETTERS = 'ABCDEGHJKLMNPRTUVWY';

const words = bilingual(
  {
    and: 'and',
    more: (count: number) => `${count} more`,
    numberAt: (number: string, cell: string) => `the ${number} at ${cell}`,
    numbersAt: (cells: string) => `the numbers at ${cells}`,
    number: (mark: string) => `this ${mark}`,
    numbers: (marks: string) => `the numbers ${marks}`,
    manyNumbers: 'the framed numbers',
    cells: (marks: string, count: number) => (count === 1 ? `cell ${marks}` : `the ${marks} cells`),
  },
  {
    and: 'dan',
    more: (count) => `${count} lainnya`,
    numberAt: (number, cell) => `angka ${number} di ${cell}`,
    numbersAt: (cells) => `angka di ${cells}`,
    number: (mark) => `angka ${mark} ini`,
    numbers: (marks) => `angka ${marks}`,
    manyNumbers: 'angka-angka yang disorot',
    cells: (marks) => `petak ${marks}`,
  },
);

export function cellItems(cells: readonly Cell[], language: Language, limit = MAX_LISTED): Items {
  const { and, more } = words[language];
  const named = cells.slice(0, cells.length > limit ? limit - 2 : limit).map(at);
  const rest = cells.length - named.length;
  return { text: listed(rest > 0 ? [...named, more(rest)] : named, and), count: cells.length };
}

const capitalized = (text: string) => text.replace(/(?<=^|\. )[a-z]/g, (letter) => letter.toUpperCase());

/** Writes the steps of one explanation. The same cells keep the same letter throughout. */
export class StepWriter {
  readonly position: FieldPosition;
  readonly #letters = new Map<string, number>();

  constructor(position: FieldPosition) {
    this.position = position;
  }

  /** Says a sentence in both languages, with marks and with coordinates. */
  step(say: (name: Namer) => string, mines: readonly Cell[] = []): ExplanationStep {
    const marked = (language: Language) => {
      const marks: Mark[] = [];
      const pieces = capitalized(say(this.#byMarks(language, marks))).split(/\{(\d+)\}/);
      return { marks, text: pieces.map((piece, i) => (i % 2 ? marks[Number(piece)] : piece)) };
    };
    const [en, id] = [marked('en'), marked('id')];
    const spoken = (language: Language) => capitalized(say(this.#byCoordinates(language)));
    return {
      text: { en: en.text, id: id.text },
      spoken: { en: spoken('en'), id: spoken('id') },
      marks: en.marks,
      mines,
    };
  }

  #number([x, y]: Cell): string {
    return this.position.rows[y][x];
  }

  #byCoordinates(language: Language): Namer {
    const { numberAt, numbersAt, and } = words[language];
    return {
      language,
      numbers: (cells) =>
        cells.length > 2
          ? numbersAt(cellItems(cells, language, 2 * MAX_LISTED).text)
          : listed(
              cells.map((cell) => numberAt(this.#number(cell), at(cell))),
              and,
            ),
      cells: (_, ...groups) => cellItems(groups.flat(), language),
      move: (_, cell) => at(cell),
    };
  }

  /** Each mark goes into `marks`, and its index in braces into the sentence. */
  #byMarks(language: Language, marks: Mark[]): Namer {
    const say = words[language];
    const add = (mark: Mark) => `{${marks.push(mark) - 1}}`;
    return {
      language,
      numbers: (cells) => {
        if (cells.length > MAX_LISTED) {
          add({ role: 'number', label: '', colour: 0, cells });
          return say.manyNumbers;
        }
        const named = cells.map((cell) =>
          add({ role: 'number', label: this.#number(cell), colour: 0, cells: [cell] }),
        );
        return (cells.length === 1 ? say.number : say.numbers)(listed(named, say.and));
      },
      cells: (role, ...groups) => {
        const count = groups.reduce((sum, cells) => sum + cells.length, 0);
        const named = groups.map((cells) => add({ role, cells, ...this.#letter(cells) }));
        return { text: say.cells(listed(named, say.and), count), count };
      },
      move: (role, cell) => {
        const label = role === 'guess' ? '?' : isFlagged(this.position, cell) ? '!' : '✓';
        return say.cells(add({ role, label, colour: 0, cells: [cell] }), 1);
      },
    };
  }

  #letter(cells: readonly Cell[]): Pick<Mark, 'label' | 'colour'> {
    const key = `${cells.length} ${cells.slice(0, MAX_LISTED).join(' ')}`;
    const index = this.#letters.get(key) ?? this.#letters.size;
    this.#letters.set(key, index);
    return { label: LETTERS[index % LETTERS.length], colour: index % GROUP_COLOURS };
  }
}
