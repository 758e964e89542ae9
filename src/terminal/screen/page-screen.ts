import { screenWords } from '../../text/screen.ts';
import type { App, Screen } from './app.ts';
import { drawBars, titled } from './bars.ts';
import type { Canvas } from './canvas.ts';
import type { Input } from './input.ts';
import { Scroller } from './scroller.ts';
import { type StyledLine, wrap } from './text.ts';

export interface Page {
  readonly title: string;
  readonly detail?: string;
  readonly lines: readonly StyledLine[];
  readonly actions: readonly { readonly key: string; readonly label: string; run(): void }[];
}

/** Some text, with a key for each thing that can be done next. */
export class PageScreen implements Screen {
  readonly #app: App;
  readonly #page: Page;
  readonly #scroller = new Scroller();

  constructor(app: App, page: Page) {
    this.#app = app;
    this.#page = page;
  }

  handle(input: Input): void {
    this.#scroller.first += this.#scroller.rowsMoved(input);
    if (input.type !== 'key') return;
    if (input.key === 'escape') this.#app.pop();
    else this.#page.actions.find(({ key }) => key === input.key.toLowerCase())?.run();
  }

  draw(canvas: Canvas): void {
    const { title, detail, actions } = this.#page;
    const { top, bottom } = drawBars(canvas, this.#app, {
      title: titled(title, detail),
      keys: [
        ['Esc', screenWords[this.#app.language].keys.back, 'escape'],
        ...actions.map(({ key, label }) => [key, label] as const),
      ],
    });
    const width = Math.min(canvas.width - 2, 76);
    const lines = [[], ...this.#page.lines].flatMap((line) => wrap(line, width));
    const rows = this.#scroller.window(canvas, top, bottom, lines.length);
    canvas.lines((canvas.width - width) >> 1, top, lines.slice(...rows));
  }
}
