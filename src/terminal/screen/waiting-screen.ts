import { Task } from '../../app/task.ts';
import { screenWords } from '../../text/screen.ts';
import type { App, Screen } from './app.ts';
import { drawBars } from './bars.ts';
import type { Canvas } from './canvas.ts';
import type { Input } from './input.ts';
import { progressLine } from './progress.ts';
import { wrap } from './text.ts';

/** Stands in front of a screen until the work that the next one needs is done. Escape, or a refusal, goes back. */
export class WaitingScreen<T> implements Screen {
  readonly #app: App;
  readonly #label: string;
  readonly #task = new Task();

  constructor(
    app: App,
    label: string,
    work: (signal: AbortSignal) => Promise<T>,
    done: (result: T) => void,
    failed?: (error: unknown) => void,
  ) {
    this.#app = app;
    this.#label = label;
    app.after(this.#task.run(work, done), failed ?? ((error) => app.back(error)));
  }

  handle(input: Input): void {
    if (input.type === 'key' && input.key === 'escape') this.#app.pop();
  }

  draw(canvas: Canvas): void {
    const { cancel } = screenWords[this.#app.language].keys;
    drawBars(canvas, this.#app, { title: [], keys: [['Esc', cancel, 'escape']] });
    canvas.centre(
      (canvas.height >> 1) - 1,
      wrap(progressLine(this.#app, this.#task, this.#label) ?? [], canvas.width - 2),
    );
  }

  close(): undefined {
    this.#task.cancel();
  }
}
