import { stoppingWords } from '../text/stopping.ts';
import type { Context } from './context.ts';
import { INTERRUPTED, onInterrupt } from './interrupt.ts';
import { endOutput } from './print.ts';
import { hideProgress, type Progress, showProgress } from './progress-line.ts';

interface LongWork {
  readonly label: string;
  /** The file that the work reads. No progress is drawn over a person who types it in. */
  readonly inputs?: readonly string[];
  /** Says what was done before Ctrl-C. The program exits straight after, and the work gets no further turn. */
  stopped?(progress: Progress): void;
  /** For work that must end by itself: Ctrl-C aborts this and sets the exit status, and does not exit. */
  readonly cancel?: AbortController;
}

/**
 * Runs work that may take a while, with progress in a terminal, and lets Ctrl-C end it. Both need this thread, so the
 * work must await often, and give any step that can be slow to `jobs`. It prints through `print.ts`.
 */
export async function runLongWork<T>(
  { label, inputs = [], stopped, cancel }: LongWork,
  { json, language }: Pick<Context, 'json' | 'language'>,
  work: (progress: Progress) => Promise<T>,
): Promise<T> {
  const progress: Progress = { done: 0 };
  const isTyped = inputs.includes('-') && process.stdin.isTTY;
  const endProgress =
    process.stderr.isTTY && !json && !isTyped ? await showProgress(label, progress) : undefined;
  const restoreInterrupt = onInterrupt(() => {
    // The terminal has echoed ^C, which goes with the line of progress if there is one.
    if (!hideProgress() && process.stderr.isTTY) process.stderr.write('\n');
    endProgress?.();
    process.exitCode = INTERRUPTED;
    if (cancel) return cancel.abort();
    endOutput((isWhole) => {
      stopped?.(progress);
      if (!isWhole) console.error(stoppingWords[language].outputCut);
      process.exit(INTERRUPTED);
    });
  });
  try {
    return await work(progress);
  } finally {
    endProgress?.();
    restoreInterrupt();
  }
}
