import { clamp } from '../../core/grid.ts';
import { screenWords } from '../../text/screen.ts';
import type { App } from '../screen/app.ts';
import { drawBars, titled } from '../screen/bars.ts';
import type { Canvas } from '../screen/canvas.ts';
import type { Input } from '../screen/input.ts';
import { isConfirm } from '../screen/keys.ts';
import { Scroller } from '../screen/scroller.ts';
import { detailAtRight, fitted, NARROW_LIST, type StyledLine, span, wrap } from '../screen/text.ts';
import { ACCENT, BOLD, DIM } from '../screen/theme.ts';

export interface Item {
  /** A click on its row presses this. One character is shown, and can be typed. */
  readonly key: string;
  readonly label: string;
  readonly status?: string;
  readonly about: string;
  /** A title above it. */
  readonly section?: string;
  choose(): void;
}

const WIDTH = 72;
const ABOUT_ROWS = 3;

/** A screenful of things to choose from, with a few words on the one that is selected. */
export class ItemList {
  selected = 0;
  readonly #app: App;
  readonly #labelWidth: number;
  readonly #scroller = new Scroller();

  constructor(app: App, labelWidth: number) {
    this.#app = app;
    this.#labelWidth = labelWidth;
  }

  handle(input: Input, items: readonly Item[]): void {
    this.selected = clamp(this.selected + this.#scroller.rowsMoved(input), 0, items.length - 1);
    if (input.type !== 'key') return;
    const pressed = items.findIndex(({ key }) => key === input.key);
    if (pressed >= 0) this.selected = pressed;
    if (input.key === 'escape') this.#app.pop();
    else if (pressed >= 0 || isConfirm(input.key)) items[this.selected].choose();
  }

  draw(canvas: Canvas, items: readonly Item[], title: string, detail?: string): void {
    const { keys } = screenWords[this.#app.language];
    const { top, bottom } = drawBars(canvas, this.#app, {
      title: titled(title, detail),
      keys: [
        ['↑↓', keys.choose],
        ['Enter', keys.start, 'enter'],
        ['Esc', keys.back, 'escape'],
      ],
    });
    const width = Math.min(WIDTH, canvas.width - 3);
    const left = (canvas.width - width) >> 1;
    const lines: StyledLine[] = [[]];
    let selectedRow = 0;
    for (const [index, item] of items.entries()) {
      if (item.section) lines.push([], [span(item.section, BOLD)]);
      if (index === this.selected && index > 0) selectedRow = lines.length;
      lines.push(this.#line(item, index === this.selected, width));
    }
    const end = bottom - ABOUT_ROWS - 1;
    canvas.lines(
      left,
      top,
      lines.slice(...this.#scroller.window(canvas, top, end, lines.length, selectedRow)),
    );
    canvas.lines(left, end + 1, wrap([span(items[this.selected].about, DIM)], width).slice(0, ABOUT_ROWS));
  }

  #line({ key, label, status = '' }: Item, selected: boolean, width: number): StyledLine {
    const isNarrow = width < NARROW_LIST;
    const padded = label.padEnd(isNarrow ? 0 : this.#labelWidth);
    const room = Math.max(0, width - padded.length - 6);
    const parts = [
      span(selected ? ' ► ' : '   '),
      span(`${key.length === 1 ? key : ' '}  `, ACCENT),
      span(padded),
      span(isNarrow ? detailAtRight(status, room, selected) : fitted(status, room), DIM),
    ];
    return parts.map(({ text, style }) => ({
      text,
      key,
      style: selected ? { bg: 'cursor', fg: 'black' } : style,
    }));
  }
}
