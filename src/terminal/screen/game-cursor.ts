import type { ViewState } from '../../app/view-state.ts';
import type { Point, Size } from '../../core/grid.ts';
import type { Match } from '../../records/match.ts';
import { stepCells } from '../../text/explanation.ts';
import { lastPlayedCell } from '../last-cell.ts';
import type { ScreenView } from './view.ts';
import { Viewport } from './viewport.ts';

/** A game's cursor and the part of the board in view, kept together so that no key acts on a cell out of sight. */
export class GameCursor {
  readonly board: Viewport;
  /** In a game without a cursor, the cell that the view follows. */
  at: Point;
  readonly #view: ScreenView;
  #stepScrolled = false;
  #screen: Size | undefined;

  constructor(match: Match, view: ScreenView) {
    this.#view = view;
    this.board = new Viewport(match.position(), view);
    this.at = (view.hasCursor && lastPlayedCell(match)) || view.focus(match.position());
  }

  /** Whether a step of a hint has scrolled away from the cursor. */
  get isOutOfSight(): boolean {
    return this.#stepScrolled && !this.board.shows(this.at);
  }

  moveTo(cell: Point): void {
    this.#stepScrolled = false;
    this.at = cell;
    this.board.bringIn(cell);
  }

  /** The cursor comes along. */
  scroll(by: Point): void {
    this.board.scrollBy(by);
    if (this.#view.hasCursor) this.at = this.board.nearestInView(this.at);
  }

  /** Brings a hint's cells into view. A hint that has told all also takes the cursor. */
  showHint(state: ViewState, toldAll: boolean): void {
    const { hint, position } = state;
    const cells = hint ? this.#view.hintCells(hint.hint, hint.level, position) : [];
    if (cells.length === 0) return;
    const inView = cells.every((cell) => this.board.shows(cell));
    if (!inView || toldAll) this.at = cells[0];
    if (!inView) this.board.bringIn(cells[0], cells);
    this.showStep(state);
  }

  /** Scrolls to what a step of the hint speaks of. */
  showStep({ explained }: ViewState): void {
    const cells = (explained ? stepCells(explained) : []).map(([x, y]) => ({ x, y }));
    if (cells.every((cell) => this.board.shows(cell))) return;
    this.board.bringIn(cells[0], cells);
    this.#stepScrolled = true;
  }

  /** Brings in what ended the game, or else the cursor. */
  showFocus({ position, reveal }: ViewState): void {
    const cells = (reveal && this.#view.endCells?.(reveal, position)) || [];
    this.board.bringIn(cells[0] ?? this.at, cells);
  }

  /** The same, if the window has changed its size. */
  fitScreen({ width, height }: Size, state: ViewState): void {
    if (width !== this.#screen?.width || height !== this.#screen.height) this.showFocus(state);
    this.#screen = { width, height };
  }
}
