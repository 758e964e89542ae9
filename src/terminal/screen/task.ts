import { clockFace } from '../../text/language.ts';
import { screenWords } from '../../text/screen.ts';
import type { App } from './app.ts';
import { type StyledLine, span } from './text.ts';
import { ACCENT, DIM } from './theme.ts';

/** Work that ends sooner than this shows no progress, which would only flicker. */
const QUIET_MS = 150;
const STEP_MS = 120;
const DOTS = ['●··', '·●·', '··●', '·●·'];

/** A scene's slow work. Starting another cancels the one before. */
export class Task {
  readonly #app: App;
  #current: { label: string; since: number; controller: AbortController } | undefined;

  constructor(app: App) {
    this.#app = app;
  }

  get running(): boolean {
    return this.#current !== undefined;
  }

  start<T>(
    label: string,
    work: (signal: AbortSignal) => Promise<T>,
    done: (result: T) => void,
    failed = (error: unknown) => this.#app.showError(error),
  ): void {
    this.cancel();
    const controller = new AbortController();
    this.#current = { label, since: performance.now(), controller };
    const settle = (finish: () => void) => {
      if (controller.signal.aborted) return;
      this.#current = undefined;
      finish();
      this.#app.redraw();
    };
    work(controller.signal).then(
      (result) => settle(() => done(result)),
      (error) => settle(() => failed(error)),
    );
  }

  cancel(): void {
    this.#current?.controller.abort();
    this.#current = undefined;
  }

  /** A line that shows the work going on, once it has taken long enough. Call it while drawing. */
  progress(): StyledLine | undefined {
    if (!this.#current) return undefined;
    const ms = performance.now() - this.#current.since;
    this.#app.redrawIn(STEP_MS);
    if (ms < QUIET_MS) return undefined;
    return [
      span(`${DOTS[Math.floor(ms / STEP_MS) % DOTS.length]} `, ACCENT),
      span(`${this.#current.label} `),
      span(`${clockFace(ms)}  ${screenWords[this.#app.language].cancelHint}`, DIM),
    ];
  }
}
