import { signal } from '@preact/signals';
import type { PlaySession } from '../../../app/play-session.ts';
import { formatAction } from '../../../core/action.ts';
import { neighbours, type Point, pointAt } from '../../../core/grid.ts';
import type { PathKind } from '../../../core/pointer-path.ts';
import type { Clicks } from '../../../core/record-entry.ts';
import { CLICKS } from '../../../games/mines/game.ts';
import { type MouseButton, MouseButtons } from '../../../games/mines/mouse-buttons.ts';
import { isCovered } from '../../../games/mines/position.ts';
import type { MinesTypes } from '../../../games/mines/types.ts';
import type { BoardInput } from '../../board/pointer.ts';
import { preferences } from '../../preferences.ts';

export type Tool = 'open' | 'flag';

/** Turns the mouse, fingers and keys into Minesweeper's actions. */
export class MinesInput implements BoardInput {
  readonly tool = signal<Tool>('open');
  readonly #session: PlaySession<MinesTypes>;
  readonly #buttons = new MouseButtons({
    open: () => this.#pointed && this.choose(this.#pointed, 'mouse'),
    mark: () => this.#pointed !== undefined && this.mark(this.#pointed),
    chord: () => this.#pointed && this.#act('chord', this.#pointed, true),
    waste: () => {
      if (this.#pointed && !this.#isCovered(this.#pointed) && preferences.peek().rightChords) {
        this.#act('chord', this.#pointed, true);
        return;
      }
      this.#session.match.countClick('right');
      this.#noteWasted('right', this.#pointed);
    },
  });
  #pointed: Point | undefined;

  constructor(session: PlaySession<MinesTypes>) {
    this.#session = session;
  }

  choose = (cell: Point, by: 'touch' | 'mouse' | 'key'): void => {
    const chords = by !== 'mouse' || preferences.peek().clickChords;
    if (!this.#isCovered(cell) && chords) this.#act('chord', cell, by !== 'key');
    else this.#act(this.tool.peek() === 'flag' ? 'flag' : 'open', cell, by !== 'key');
  };

  /** A hold flags whatever the switch says, so a slow tap never opens a cell. */
  mark = (cell: Point): boolean => this.#isCovered(cell) && this.#act('flag', cell, true);

  readonly keys = {
    f: (cell: Point) => this.#act('flag', cell, false),
    c: (cell: Point) => this.#act('chord', cell, false),
  };

  button = (button: MouseButton, down: boolean, cell: Point | undefined, shift: boolean): void => {
    this.#pointed = cell;
    if (down) this.#buttons.press(button, shift);
    else this.#buttons.release(button);
  };

  track = (kind: PathKind, at: Point): void => this.#session.match.notePointer(kind, at);

  hover = (cell: Point | undefined): void => {
    this.#pointed = cell;
  };

  cancel = (): void => {
    this.#buttons.reset();
  };

  /** A pointer's wasted clicks are only counted. A key's refusal is also explained. */
  #act(verb: 'open' | 'flag' | 'chord', cell: Point, quiet: boolean): boolean {
    const session = this.#session;
    session.match.countClick(CLICKS[verb]);
    const played = session.play(formatAction({ verb, at: cell }), { quiet });
    if (!played) this.#noteWasted(CLICKS[verb], cell);
    return played;
  }

  #noteWasted(button: keyof Clicks, cell: Point | undefined): void {
    if (cell) this.track(`wasted-${button}`, { x: cell.x + 0.5, y: cell.y + 0.5 });
  }

  #isCovered(cell: Point): boolean {
    return isCovered(this.#session.view.peek().position, cell);
  }

  /** The covered cells that look pushed in under the held buttons. */
  pressedCells(): Point[] {
    const { position, outcome } = this.#session.view.peek();
    const cell = this.#pointed;
    const { pressed } = this.#buttons;
    if (!cell || !pressed || outcome !== 'unfinished') return [];
    const onNumber = !this.#isCovered(cell) && preferences.peek().clickChords;
    const chording = pressed === 'chord' || onNumber;
    const around = chording ? neighbours(position, cell.y * position.width + cell.x) : [];
    const cells = [cell, ...around.map((index) => pointAt(position, index))];
    return cells.filter(({ x, y }) => position.rows[y][x] === '?');
  }
}
