import { setImmediate } from 'node:timers/promises';
import { hideProgress } from './progress-line.ts';

/** How long a slow reader gets to take the rest, after Ctrl-C. */
const FLUSH_MS = 200;

let hasEnded = false;

/** Writes part of a long output. It waits for a slow reader, and gives Ctrl-C and a closed pipe their turn. */
export async function print(chunk: string | Uint8Array): Promise<void> {
  if (process.stdout.isTTY) hideProgress();
  if (hasEnded || process.stdout.write(chunk)) await setImmediate();
  else await new Promise((drained) => process.stdout.once('drain', drained));
  // The program is about to exit, and its work must not go on meanwhile.
  if (hasEnded) await new Promise(() => {});
}

/** Writes a line to standard error, clear of any progress. */
export function printError(text: string): void {
  hideProgress();
  console.error(text);
}

/** Prints no more. Calls `then` once the reader has all that was printed, or has had its time: at once if it has. */
export function endOutput(then: (isWhole: boolean) => void): void {
  hasEnded = true;
  if (process.stdout.writableLength === 0) then(true);
  else {
    process.stdout.write('', (error) => then(!error));
    setTimeout(() => then(false), FLUSH_MS);
  }
}
