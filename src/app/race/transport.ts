import { io } from 'socket.io-client';
import type { ClientMessage } from './messages.ts';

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

/** `server` is the address of the app. The room is in the query, so that a proxy can route by it. */
export function openSocket(server: string, room: string, events: TransportEvents): Transport {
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
  socket.on('connect', events.opened).on('message', events.received).on('connect_error', events.dropped);
  socket.on('disconnect', (reason) => {
    if (reason === 'io client disconnect') return;
    // Socket.IO would keep what was sent into a dead connection, and send it ahead of the next `join`.
    socket.sendBuffer = [];
    events.dropped();
    if (reason === 'io server disconnect') socket.connect();
  });
  return { send: (message) => void socket.send(message), close: () => void socket.disconnect() };
}
