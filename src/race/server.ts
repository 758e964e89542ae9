import type { Server as HttpServer } from 'node:http';
import { Server, type Socket } from 'socket.io';
import { LIMITS } from '../app/race/limits.ts';
import { CODE_PATTERN } from '../app/race/names.ts';
import { isLoopback } from '../core/hosts.ts';
import type { Origins } from './origins.ts';
import { type Connection, Rooms, type ServerServices } from './rooms.ts';

/** Progress is gathered and sent this often, so a room's traffic grows with its people and not with their square. */
const TICK_MS = 100;

export interface RaceServerOptions extends Pick<ServerServices, 'prepare' | 'failed'> {
  readonly origins: Origins;
  /** Everyone comes from a proxy's address, so limits by address are the proxy's job. */
  readonly behindProxy: boolean;
}

/** Serves races on an HTTP server. The function that it returns tells everyone that they are over. */
export function serveRaces(http: HttpServer, options: RaceServerOptions): () => void {
  const { origins, behindProxy, prepare, failed } = options;
  const io = new Server(http, {
    serveClient: false,
    transports: ['websocket'],
    maxHttpBufferSize: LIMITS.messageBytes,
    pingInterval: 4000,
    pingTimeout: 8000,
    connectTimeout: 10_000,
    allowRequest: ({ headers }, answer) =>
      // Connections that never get as far as a room are counted too. The margin lets the last few be told why.
      answer(null, origins.allows(headers) && io.engine.clientsCount < LIMITS.connections + 100),
  });
  const rooms = new Rooms({
    now: () => performance.now(),
    // Socket.IO has a room for each socket's id, and the prefix keeps the codes apart from those.
    broadcast: (code, message) => io.to(`race:${code}`).emit('message', message),
    prepare,
    failed,
  });

  const seen = new WeakSet<Socket['conn']>();
  io.on('connection', (socket) => {
    const { query, address } = socket.handshake;
    const code = String(query.room ?? '');
    const connection: Connection = {
      code,
      address: behindProxy || isLoopback(address) ? undefined : address,
      send: (message) => socket.send(message),
      subscribe: () => void socket.join(`race:${code}`),
      close: (reason) => socket.send({ type: 'closed', reason }).disconnect(true),
    };
    if (!CODE_PATTERN.test(code) || seen.has(socket.conn)) return connection.close('bad-message');
    seen.add(socket.conn);
    socket.conn.on('packet', () => rooms.charge(connection));
    socket.onAny((event, data) => rooms.receive(connection, event === 'message' ? data : undefined));
    socket.on('disconnect', () => rooms.disconnect(connection));
    rooms.connect(connection);
  });

  const timer = setInterval(() => rooms.tick(), TICK_MS).unref();
  return () => {
    clearInterval(timer);
    rooms.close();
  };
}
