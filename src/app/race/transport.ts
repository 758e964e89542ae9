import { io } from 'socket.io-client';
import * as v from 'valibot';
import type { ClientMessage, ServerMessage } from './messages.ts';

export interface TransportEvents {
  /** For every new connection, the first included. */
  opened(): void;
  received(data: unknown): void;
  /** A connection broke or could not be made. The transport keeps trying. */
  dropped(): void;
}

/** A connection to one room, which mends itself until it is closed. */
export interface Transport {
  send(message: ClientMessage): void;
  close(): void;
}

/** How Socket.IO reports, in Node, that nothing listens on a port. A browser never says why it could not connect. */
const refusalSchema = v.object({
  description: v.object({ error: v.object({ code: v.literal('ECONNREFUSED') }) }),
});

/**
 * `server` is the address of the app. The room is in the query, so that a proxy can route by it. A refusal at a
 * `direct` address means that the server has died with its rooms, while a proxy or a tunnel may come back.
 */
export function openSocket(
  server: string,
  room: string,
  events: TransportEvents,
  { direct = false } = {},
): Transport {
  const { origin, pathname } = new URL('socket.io/', server);
  const socket = io(origin, {
    path: pathname,
    query: { room },
    transports: ['websocket'],
    forceNew: true,
    reconnectionDelay: 300,
    reconnectionDelayMax: 2000,
    timeout: 8000,
  });
  socket.on('connect', events.opened).on('message', events.received);
  socket.on('connect_error', (error) => {
    if (direct && v.is(refusalSchema, error))
      events.received({ type: 'closed', reason: 'server-stopped' } satisfies ServerMessage);
    else events.dropped();
  });
  socket.on('disconnect', (reason) => {
    if (reason === 'io client disconnect') return;
    // Socket.IO would keep what was sent into a dead connection, and send it ahead of the next `join`.
    socket.sendBuffer = [];
    events.dropped();
    if (reason === 'io server disconnect') socket.connect();
  });
  return { send: (message) => void socket.send(message), close: () => void socket.disconnect() };
}
