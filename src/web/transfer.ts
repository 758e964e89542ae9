import { appWords } from '../text/web/app.ts';
import { announce, notice, type Transfer, transfer } from './messages.ts';
import { language } from './preferences.ts';

export interface TransferControl {
  readonly signal: AbortSignal;
  /** Reports the games done so far, and their share of the whole. */
  report(games: number, fraction: number): void;
}

const REDRAW_MS = 100;

let queue: Promise<unknown> = Promise.resolve();

/** Runs an import or export with its progress and a Cancel button on show, after any that is under way. */
export function runTransfer<Result>(
  kind: Transfer['kind'],
  work: (control: TransferControl) => Promise<Result>,
): Promise<Result> {
  async function run(): Promise<Result> {
    const controller = new AbortController();
    let drawnAt = -Infinity;
    function report(games: number, fraction: number): void {
      if (performance.now() - drawnAt < REDRAW_MS) return;
      drawnAt = performance.now();
      transfer.value = { kind, games, fraction, cancel: () => controller.abort() };
    }
    notice.value = undefined;
    report(0, 0);
    announce(appWords[language.peek()][kind](0));
    try {
      return await work({ signal: controller.signal, report });
    } finally {
      transfer.value = undefined;
    }
  }
  const result = queue.then(run);
  queue = result.catch(() => {});
  return result;
}
