import type { Action } from '../../core/action.ts';
import type { GameState, Step } from '../../core/game.ts';
import { type Cell, cellAt, cellIndex, neighbours } from '../../core/grid.ts';
import { Random } from '../../core/random.ts';
import { countBbbv, findOpenings } from './bbbv.ts';
import { Field, type FieldRefusal } from './field.ts';
import { clearedBy, decodeLayout, encodeLayout, layMines, mineCells } from './layout.ts';
import { CRATER, FLAG, isOpen, type MinesPosition } from './position.ts';
import type { MinesSettings } from './settings.ts';
import type { MinesTypes } from './types.ts';

export type MinesEvent =
  /** Safe cells were opened. `cells` are indexes (`y * width + x`), nearest the click first. */
  | { readonly type: 'opened'; readonly cells: readonly number[] }
  /** A flag was put on a cell, or taken off. */
  | { readonly type: 'flagged' | 'unflagged'; readonly cell: Cell }
  /** A mine was opened, which loses any game but a race. A chord can open more than one. */
  | { readonly type: 'exploded'; readonly cells: readonly Cell[] };

export interface MinesReveal {
  /** Sorted by y then x. Empty if the game ended before the mines were laid. */
  readonly mineCells: readonly Cell[];
  /** The mine that lost the game. A chord can hit more than one. */
  readonly hit: readonly Cell[];
  readonly wrongFlags: readonly Cell[];
  /** If a chord lost the game: its number, and the wrong flags that it trusted. */
  readonly chord?: { readonly cell: Cell; readonly wrongFlags: readonly Cell[] };
}

export class MinesState implements GameState<MinesTypes> {
  started = false;
  readonly #settings: MinesSettings;
  readonly #seed: string;
  readonly #field: Field;
  /** The first click, if the mines were laid around it. */
  #firstCell: Cell | undefined;
  readonly #everFlagged = new Set<number>();
  #loss: { hit: readonly Cell[]; chord: number | undefined } | undefined;

  constructor(settings: MinesSettings, seed: string) {
    this.#settings = settings;
    this.#seed = seed;
    this.#field = new Field(settings);
    if (settings.layout !== undefined) this.#field.lay(decodeLayout(settings.layout, settings));
    if (settings.rows) this.#field.showRows(settings.rows);
    if (settings.start) this.#field.open([cellIndex(settings, settings.start)]);
  }

  get outcome(): 'won' | 'lost' | 'unfinished' {
    if (this.#loss) return 'lost';
    return this.#field.opened + this.#settings.mines === this.#field.shown.length ? 'won' : 'unfinished';
  }

  position(): MinesPosition {
    const { width, height, mines } = this.#settings;
    // Once mines are laid nothing protects a click, even on a board that undo has covered again.
    const field = this.#field;
    const firstClick = field.layout && field.opened === 0 ? 'any' : this.#settings.firstClick;
    return { game: 'mines', width, height, mines, firstClick, rows: field.rows() };
  }

  apply({ verb, at }: Action, keptLayout?: string): Step<MinesTypes> | FieldRefusal {
    if (!at) throw new Error(`${verb} needs a cell`);
    const field = this.#field;
    const targets = field.targets(verb, at.x, at.y);
    if ('code' in targets) return targets;
    const cell = cellIndex(field, [at.x, at.y]);
    if (verb === 'flag') {
      this.#everFlagged.add(cell);
      const type = field.toggleFlag(cell) ? 'flagged' : 'unflagged';
      return { events: [{ type, cell: [at.x, at.y] }], undo: () => field.toggleFlag(cell) };
    }

    const layout = field.layout ? undefined : this.#lay(cell, keptLayout);
    // An imported game has its board from the start, but its program laid the mines around the first click.
    const isImportedStart = !this.started && this.#settings.layout && this.#settings.firstClick === 'safe';
    if (isImportedStart && !this.#settings.start && !field.hasMine(cell)) this.#firstCell = [at.x, at.y];
    this.started = true;
    const mines = targets.filter((target) => field.hasMine(target));
    const hit = mines.map((mine) => cellAt(field, mine));
    const craters = this.#settings.mode === 'race' ? mines : [];
    for (const crater of craters) field.show(crater, CRATER);
    const opened = field.open(targets.filter((target) => !field.hasMine(target)));
    const events: MinesEvent[] = opened.length > 0 ? [{ type: 'opened', cells: opened }] : [];
    if (hit.length > 0) {
      if (craters.length === 0) this.#loss = { hit, chord: verb === 'chord' ? cell : undefined };
      events.push({ type: 'exploded', cells: hit });
    }
    const undo = () => {
      field.cover(opened);
      field.cover(craters);
      this.#loss = undefined;
    };
    return { events, layout, undo };
  }

  /** @internal */
  canSkip({ verb, at }: Action): boolean {
    const field = this.#field;
    const targets = this.started && at && verb !== 'flag' && field.targets(verb, at.x, at.y);
    if (!targets || 'code' in targets || targets.some((cell) => field.hasMine(cell))) return false;
    const opened = targets.reduce((sum, cell) => sum + field.mostOpenedBy(cell), field.opened);
    return opened + this.#settings.mines < field.shown.length;
  }

  #lay(cell: number, kept: string | undefined): string {
    const settings = this.#settings;
    const clear = clearedBy(settings, settings.firstClick ?? 'opening', cell);
    const layout =
      kept === undefined
        ? layMines(this.#field.shown.length, settings.mines, clear, new Random(this.#seed, 'mines'))
        : decodeLayout(kept, settings);
    this.#field.lay(layout);
    if (clear.length > 0 && !layout[cell]) this.#firstCell = cellAt(settings, cell);
    return kept ?? encodeLayout(layout);
  }

  reveal(): MinesReveal {
    const field = this.#field;
    if (!field.layout) return { mineCells: [], hit: [], wrongFlags: [] };
    const wrongAmong = (cells: number[]) =>
      cells
        .filter((cell) => field.shown[cell] === FLAG && !field.hasMine(cell))
        .map((cell) => cellAt(field, cell));
    const flags: number[] = [];
    for (let cell = field.shown.indexOf(FLAG); cell >= 0; cell = field.shown.indexOf(FLAG, cell + 1))
      flags.push(cell);
    const chord = this.#loss?.chord;
    return {
      mineCells: mineCells(field, field.layout),
      hit: this.#loss?.hit ?? [],
      wrongFlags: wrongAmong(flags),
      ...(chord !== undefined && {
        chord: { cell: cellAt(field, chord), wrongFlags: wrongAmong(neighbours(field, chord)) },
      }),
    };
  }

  score(): MinesTypes['score'] {
    const { layout, shown } = this.#field;
    if (!layout) return {};
    const flaggedMines = [...this.#everFlagged].filter((cell) => layout[cell]).length;
    return { ...countBbbv(findOpenings(this.#field, layout), (cell) => isOpen(shown[cell])), flaggedMines };
  }

  retrySettings(): MinesSettings | undefined {
    const { layout } = this.#field;
    if (this.#settings.layout !== undefined && !this.#firstCell) return this.#settings;
    if (!layout) return this.#settings.firstClick === 'any' ? this.#settings : undefined;
    // The mines were laid around the first click, so the same board is fair only from that cell.
    return {
      ...this.#settings,
      layout: encodeLayout(layout),
      ...(this.#firstCell && { start: this.#firstCell }),
    };
  }
}
