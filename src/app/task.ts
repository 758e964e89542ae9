import { batch, signal } from '@preact/signals-core';

/** Slow work of which only the latest is wanted: starting it again cancels the run before. */
export class Task {
  /** When the run under way began, by `performance.now()`. */
  readonly startedAt = signal<number | undefined>(undefined);
  #controller: AbortController | undefined;

  get running(): boolean {
    return this.startedAt.value !== undefined;
  }

  /** Calls `done` with the result, or rejects with the error. A cancelled run does neither. */
  async run<Result>(
    work: (signal: AbortSignal) => Promise<Result>,
    done: (result: Result) => void,
  ): Promise<void> {
    this.#controller?.abort();
    const controller = new AbortController();
    this.#controller = controller;
    this.startedAt.value = performance.now();
    const [settled] = await Promise.allSettled([work(controller.signal)]);
    if (controller.signal.aborted) return;
    batch(() => {
      this.startedAt.value = undefined;
      if (settled.status === 'rejected') throw settled.reason;
      done(settled.value);
    });
  }

  cancel(): void {
    this.#controller?.abort();
    this.startedAt.value = undefined;
  }
}
