import { contains, neighbours, type Size } from '../../core/grid.ts';
import { findOpenings } from './bbbv.ts';
import { countAround, type Layout } from './layout.ts';
import { COVERED, CRATER, FLAG, isOpen, ZERO } from './position.ts';

export type FieldRefusal = { x: number; y: number } & (
  | { code: 'off-board'; width: number; height: number }
  | { code: 'already-open' }
  | { code: 'flagged' }
  | { code: 'chord-needs-number' }
  | { code: 'chord-flag-count'; number: number; flags: number }
  | { code: 'chord-opens-nothing' }
);

const ascii = new TextDecoder();

/** Hidden mines and what has been uncovered of them. Minesweeper and Minefield both play on it. */
export class Field implements Size {
  readonly width: number;
  readonly height: number;
  /** The character code of each cell, as a position shows it. */
  readonly shown: Uint8Array;
  /** How many safe cells are open. */
  opened = 0;
  #layout: Layout | undefined;
  #counts: Uint8Array = new Uint8Array();
  /** For each 0, the size of its opening. Made when first needed. */
  #openingSizes: Int32Array | undefined;
  #rows: readonly string[];
  /** Rows whose text is out of date. Only these are rebuilt, so a position costs what changed. */
  readonly #stale: Uint8Array;

  constructor({ width, height }: Size, layout?: Layout) {
    this.width = width;
    this.height = height;
    this.shown = new Uint8Array(width * height).fill(COVERED);
    this.#rows = new Array<string>(height).fill('?'.repeat(width));
    this.#stale = new Uint8Array(height);
    if (layout) this.lay(layout);
  }

  get layout(): Layout | undefined {
    return this.#layout;
  }

  lay(layout: Layout): void {
    this.#layout = layout;
    this.#openingSizes = undefined;
    this.#counts = countAround(this, layout);
  }

  hasMine(cell: number): boolean {
    return this.#layout?.[cell] === 1;
  }

  /** Unchanged rows stay the same strings, so a screen finds what to redraw by comparing them. */
  rows(): readonly string[] {
    let y = this.#stale.indexOf(1);
    if (y < 0) return this.#rows;
    const rows = [...this.#rows];
    for (; y >= 0; y = this.#stale.indexOf(1, y)) {
      rows[y] = ascii.decode(this.shown.subarray(y * this.width, (y + 1) * this.width));
      this.#stale[y] = 0;
    }
    this.#rows = Object.freeze(rows);
    return this.#rows;
  }

  show(cell: number, code: number): void {
    this.opened += Number(isOpen(code)) - Number(isOpen(this.shown[cell]));
    this.shown[cell] = code;
    this.#stale[(cell / this.width) | 0] = 1;
  }

  showRows(rows: readonly string[]): void {
    const cells = rows.join('');
    for (let cell = 0; cell < cells.length; cell++) this.show(cell, cells.charCodeAt(cell));
  }

  /** Opens safe cells and floods from every 0, around flags. Returns all that opened, nearest first. */
  open(cells: readonly number[]): number[] {
    const { width, height, shown } = this;
    const counts = this.#counts;
    // The result doubles as the queue, so the largest flood needs no stack.
    const opened = [...cells];
    for (const cell of cells) shown[cell] = ZERO + counts[cell];
    for (let next = 0; next < opened.length; next++) {
      const cell = opened[next];
      const y = (cell / width) | 0;
      this.#stale[y] = 1;
      if (counts[cell] > 0) continue;
      const x = cell - y * width;
      const left = x > 0 ? -1 : 0;
      const right = x < width - 1 ? 1 : 0;
      const last = y < height - 1 ? cell + width : cell;
      for (let middle = y > 0 ? cell - width : cell; middle <= last; middle += width) {
        for (let other = middle + left; other <= middle + right; other++) {
          if (shown[other] !== COVERED) continue;
          shown[other] = ZERO + counts[other];
          opened.push(other);
        }
      }
    }
    this.opened += opened.length;
    return opened;
  }

  /** The most cells that opening a safe cell can open, found without a flood. */
  mostOpenedBy(cell: number): number {
    if (!this.#layout || this.#counts[cell] > 0) return 1;
    if (!this.#openingSizes) {
      this.#openingSizes = new Int32Array(this.shown.length);
      for (const opening of findOpenings(this, this.#layout).openings)
        for (const other of opening) this.#openingSizes[other] = opening.length;
    }
    return this.#openingSizes[cell];
  }

  cover(cells: readonly number[]): void {
    for (const cell of cells) this.show(cell, COVERED);
  }

  /** Flags a covered cell or clears its flag. Returns whether it is flagged now. */
  toggleFlag(cell: number): boolean {
    this.show(cell, this.shown[cell] === FLAG ? COVERED : FLAG);
    return this.shown[cell] === FLAG;
  }

  /** The covered cells that `open` or `chord` at a cell would uncover, or why it is refused. `flag` uncovers none. */
  targets(verb: string, x: number, y: number): number[] | FieldRefusal {
    const { width, height, shown } = this;
    if (!contains(this, x, y)) return { code: 'off-board', x, y, width, height };
    const cell = y * width + x;
    if (verb === 'chord') return this.#chordTargets(cell, x, y);
    if (shown[cell] !== COVERED && shown[cell] !== FLAG) return { code: 'already-open', x, y };
    if (verb === 'flag') return [];
    return shown[cell] === FLAG ? { code: 'flagged', x, y } : [cell];
  }

  #chordTargets(cell: number, x: number, y: number): number[] | FieldRefusal {
    const { shown } = this;
    if (!isOpen(shown[cell])) return { code: 'chord-needs-number', x, y };
    const around = neighbours(this, cell);
    const number = shown[cell] - ZERO;
    const flags = around.filter((other) => shown[other] === FLAG || shown[other] === CRATER).length;
    if (flags !== number) return { code: 'chord-flag-count', x, y, number, flags };
    const covered = around.filter((other) => shown[other] === COVERED);
    return covered.length > 0 ? covered : { code: 'chord-opens-nothing', x, y };
  }
}
