import { signal } from '@preact/signals';
import { Autosaver } from '../../../app/autosaver.ts';
import { RaceClient } from '../../../app/race/client.ts';
import type { RacePlan } from '../../../app/race/messages.ts';
import { openSocket } from '../../../app/race/transport.ts';
import type { Match } from '../../../records/match.ts';
import { prefer } from '../../preferences.ts';
import { type RaceSeat, writeSeat } from '../../race-seats.ts';
import { route } from '../../router.ts';
import { jobs, store, warn } from '../../services.ts';

export interface JoinedRoom {
  readonly seat: RaceSeat;
  readonly client: RaceClient;
}

/** The app's own address, which is also its race server's. */
export const APP_URL = new URL('.', location.href).href;

/** The room that this tab is in. It outlasts a screen, so that a review costs nobody their connection. */
export const joined = signal<JoinedRoom | undefined>(undefined);

function autosave(match: Match): () => void {
  const saver = new Autosaver(match, store, { failed: warn });
  const stop = new AbortController();
  addEventListener('pagehide', () => store.journalPendingSaves(), stop);
  return () => {
    stop.abort();
    void saver.close();
  };
}

export function enterRoom(
  seat: RaceSeat,
  { plan, takeOver }: { plan?: RacePlan; takeOver?: boolean } = {},
): void {
  joined.peek()?.client.close();
  if (seat.role === 'player') prefer({ name: seat.name });
  const client = new RaceClient(
    {
      ...seat,
      plan,
      takeOver,
      connect: (events) => openSocket(APP_URL, seat.code, events),
      remember: (token) => writeSeat({ ...seat, token }),
    },
    { store, jobs, warn, autosave },
  );
  joined.value = { seat, client };
}

// Going to another page disconnects but keeps the seat, since it may have been by accident.
route.subscribe(([screen, code]) => {
  const { seat, client } = joined.peek() ?? {};
  if (!client || (screen === 'race' && code === seat?.code)) return;
  if (client.connection.peek() === 'lost') client.leave();
  else client.close();
  joined.value = undefined;
});
