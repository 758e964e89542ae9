import { signal } from '@preact/signals';
import { prefer, preferences } from './preferences.ts';

/** Firefox puts the question to the player, so it is rare. Chrome and Safari may change their answer with use. */
const ASK_AGAIN_MS = 30 * 24 * 60 * 60 * 1000;

/** Whether the browser is known to reserve the right to clear the history. */
export const mayBeCleared = signal(false);

/** Asks the browser never to clear Petak's storage by itself. Call it once there is a game to lose. */
export async function requestPersistence(): Promise<void> {
  try {
    mayBeCleared.value = !(await navigator.storage.persisted());
    if (!mayBeCleared.peek() || Date.now() - preferences.peek().persistenceAskedAt < ASK_AGAIN_MS) return;
    prefer({ persistenceAskedAt: Date.now() });
    mayBeCleared.value = !(await navigator.storage.persist());
  } catch {
    // A page on plain http has no `navigator.storage`.
    mayBeCleared.value = true;
  }
}
