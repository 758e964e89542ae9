import { signal } from '@preact/signals';
import { spell } from '../../../core/action.ts';
import { cellAt, neighbours, type Point } from '../../../core/grid.ts';
import type { MinesAdvice } from '../../../games/mines/coach.ts';
import { Mouse } from '../../../games/mines/formats/replay/mouse.ts';
import type { MinesKind } from '../../../games/mines/round.ts';
import { at } from '../../../text/language.ts';
import type { BoardInput, MouseButton } from '../../board/pointer.ts';
import { preferences } from '../../preferences.ts';
import type { Session } from '../../session.ts';

export type Tool = 'dig' | 'flag';

const LETTERS = { left: 'l', right: 'r', middle: 'm' } as const;

/** Turns the mouse, fingers and keys into Minesweeper's actions. The mouse is the one that reads replays. */
export class MinesInput implements BoardInput {
  readonly tool = signal<Tool>('dig');
  /** The covered cells that look pushed in under the held buttons. */
  readonly pressed = signal<readonly Point[]>([]);
  readonly #session: Session<MinesKind, MinesAdvice>;
  readonly #held = new Set<MouseButton>();
  #mouse = this.#newMouse();
  #under: Point | undefined;
  #shift = false;
  /** A chord has been made, and the button that is still down will do nothing. */
  #spent = false;

  constructor(session: Session<MinesKind, MinesAdvice>) {
    this.#session = session;
  }

  choose = (cell: Point, by: 'touch' | 'mouse' | 'key'): void => {
    const chords = by !== 'mouse' || preferences.peek().clickChords;
    if (!this.#isCovered(cell) && chords) this.act('chord', cell, by !== 'key');
    else this.act(this.tool.peek() === 'flag' ? 'flag' : 'open', cell, by !== 'key');
  };

  /** A hold does what the switch is not set to. */
  mark = (cell: Point): boolean =>
    this.#isCovered(cell) && this.act(this.tool.peek() === 'flag' ? 'open' : 'flag', cell, true);

  button = (button: MouseButton, down: boolean, cell: Point | undefined, shift: boolean): void => {
    this.#under = cell;
    if (down) this.#held.add(button);
    else this.#held.delete(button);
    if (down) this.#spent = false;
    if (button === 'left') this.#shift = down && shift;
    this.#mouse.feed(button === 'left' && this.#shift ? 'sc' : `${LETTERS[button]}${down ? 'c' : 'r'}`);
    this.#press();
  };

  hover = (cell: Point | undefined): void => {
    this.#under = cell;
    this.#press();
  };

  cancel = (): void => {
    this.#held.clear();
    this.#mouse = this.#newMouse();
    this.#press();
  };

  /** A pointer's wasted clicks are counted but not remarked on. A key's are explained. */
  act(verb: 'open' | 'flag' | 'chord', cell: Point, quiet: boolean): boolean {
    const session = this.#session;
    session.match.countClick(({ open: 'left', flag: 'right', chord: 'chord' } as const)[verb]);
    const detail =
      verb === 'open'
        ? ({ rows }: MinesKind['position']) => `${at(cell)}: ${rows[cell.y][cell.x]}`
        : undefined;
    return session.play(spell({ verb, at: cell }), { quiet, detail });
  }

  #newMouse(): Mouse {
    return new Mouse({
      open: () => this.#under && this.choose(this.#under, 'mouse'),
      mark: () => {
        const cell = this.#under;
        if (!cell || !this.#isCovered(cell)) return false;
        this.act('flag', cell, true);
        return true;
      },
      chord: () => {
        this.#spent = true;
        if (this.#under) this.act('chord', this.#under, true);
      },
      waste: () => this.#session.match.countClick('right'),
    });
  }

  #isCovered({ x, y }: Point): boolean {
    return '?F'.includes(this.#session.sight.peek().position.rows[y][x]);
  }

  #press(): void {
    const cells = this.#cellsUnderButtons();
    if (cells.length > 0 || this.pressed.peek().length > 0) this.pressed.value = cells;
  }

  #cellsUnderButtons(): Point[] {
    const { position, outcome } = this.#session.sight.peek();
    const cell = this.#under;
    const held = this.#held;
    if (!cell || this.#spent || outcome !== 'unfinished' || !(held.has('left') || held.has('middle')))
      return [];
    const onNumber = !this.#isCovered(cell) && preferences.peek().clickChords;
    const chording = held.has('middle') || held.has('right') || this.#shift || onNumber;
    const around = chording ? neighbours(position, cell.y * position.width + cell.x) : [];
    const cells = [cell, ...around.map((index) => cellAt(position, index)).map(([x, y]) => ({ x, y }))];
    return cells.filter(({ x, y }) => position.rows[y][x] === '?');
  }
}
