import type { SingleBar } from 'cli-progress';

/** Work that ends sooner than this shows nothing. */
const QUIET_MS = 300;
const REDRAW_MS = 100;

/** How far some work is. The work changes it as it goes. */
export interface Progress {
  /** How many things are finished. */
  done: number;
  /** How many there are, where that is known. */
  total?: number;
  /** Shown after the count. */
  note?: string;
}

let bar: SingleBar | undefined;

/** Takes the line away, so that something can be printed. It comes back below that. Returns whether it was there. */
export function hideProgress(): boolean {
  const wasShown = bar?.isActive === true;
  bar?.stop();
  return wasShown;
}

/** Keeps a line of progress on standard error, which must be a terminal. Returns a function that ends it. */
export async function showProgress(label: string, progress: Progress): Promise<() => void> {
  if (process.env.TERM === 'dumb') {
    const timer = setTimeout(() => console.error(label), QUIET_MS);
    return () => clearTimeout(timer);
  }
  const began = performance.now();
  const { default: library } = await import('cli-progress');
  const line = new library.SingleBar({
    barsize: 20,
    clearOnComplete: true,
    // Its own way to keep the line short switches off wrapping, which a crash would leave off.
    linewrap: true,
    format(options) {
      const { done, total = 0, note } = progress;
      const count =
        total > 1
          ? `[${library.Format.BarFormat(done / total, options)}] ${done}/${total}`
          : done > 0 && done;
      const seconds = Math.floor((performance.now() - began) / 1000);
      return [label, count, note, seconds > 0 && `(${seconds} s)`].filter(Boolean).join(' ');
    },
  });
  bar = line;
  const timer = setInterval(() => {
    if (!line.isActive && performance.now() - began >= QUIET_MS) line.start(1, 0);
  }, REDRAW_MS);
  return () => {
    clearInterval(timer);
    line.stop();
  };
}
