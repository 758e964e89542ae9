import * as v from 'valibot';
import { RACE_VERSION, type ServerInfo, serverInfoSchema } from './messages.ts';

export type ServerTrouble = 'unreachable' | 'static-host' | 'unknown-host' | 'other-version';

/** Long enough for forty bots that start at once on one computer. */
const PATIENCE_MS = 20_000;

/** Asks whether the app at this address has a race server that will talk to this client. */
export async function findServer(url: string): Promise<ServerInfo | ServerTrouble> {
  const asking = fetch(new URL('race.json', url), { signal: AbortSignal.timeout(PATIENCE_MS) });
  const response = await asking.catch(() => undefined);
  if (!response || response.status >= 500) return 'unreachable';
  const { success, output } = v.safeParse(serverInfoSchema, await response.json().catch(() => undefined));
  if (!success) return 'static-host';
  if (output.version !== RACE_VERSION) return 'other-version';
  return output.allowed ? output : 'unknown-host';
}
