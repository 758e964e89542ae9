import { setImmediate } from 'node:timers/promises';

/** Writes part of a long output. It waits for a slow reader, and gives Ctrl-C and a closed pipe their turn. */
export async function print(chunk: string | Uint8Array): Promise<void> {
  if (process.stdout.write(chunk)) await setImmediate();
  else await new Promise((drained) => process.stdout.once('drain', drained));
}
