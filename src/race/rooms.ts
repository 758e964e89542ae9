import * as v from 'valibot';
import { LIMITS } from '../app/race/limits.ts';
import {
  type CloseReason,
  clientMessageSchema,
  type JoinMessage,
  RACE_VERSION,
  type ServerMessage,
} from '../app/race/messages.ts';
import { PetakError } from '../core/error.ts';
import { Room, type RoomServices } from './room.ts';
import type { Peer } from './seats.ts';

/** A connection that has not joined by then is dropped. */
const JOIN_MS = 10_000;
/** A review's answer is a whole game, so asking for one counts as this many messages. */
const REVIEW_COST = 10;

const versionSchema = v.object({ type: v.literal('join'), version: v.number() });

/** A connection to the room with this code. */
export interface Connection extends Peer {
  readonly code: string;
  /** Its IP address, if the limits per address apply to it. */
  readonly address: string | undefined;
  /** From now on it gets the room's broadcasts. */
  subscribe(): void;
}

export interface ServerServices extends Omit<RoomServices, 'broadcast'> {
  broadcast(code: string, message: ServerMessage): void;
  /** Reports a bug. Only the connection that met it is closed. */
  failed(error: unknown): void;
}

interface ConnectionState {
  readonly since: number;
  room: Room | undefined;
  /** How many more messages it may send at once, as of `countedAt`. */
  allowance: number;
  countedAt: number;
}

/** Every room of a server, and the limits on connections. It knows no sockets. */
export class Rooms {
  readonly #services: ServerServices;
  readonly #rooms = new Map<string, { room: Room; maker: string | undefined }>();
  readonly #states = new Map<Connection, ConnectionState>();

  constructor(services: ServerServices) {
    this.#services = services;
  }

  connect(connection: Connection): void {
    const { address } = connection;
    const neighbours = address ? [...this.#states.keys()].filter((other) => other.address === address) : [];
    if (this.#states.size >= LIMITS.connections || neighbours.length >= LIMITS.connectionsPerAddress) {
      connection.close('server-full');
      return;
    }
    const now = this.#services.now();
    this.#states.set(connection, {
      since: now,
      room: undefined,
      allowance: LIMITS.messageBurst,
      countedAt: now,
    });
  }

  disconnect(connection: Connection): void {
    this.#states.get(connection)?.room?.drop(connection);
    this.#states.delete(connection);
  }

  /** Counts something that a connection sent against their rate, whether or not it is a message. */
  charge(connection: Connection, cost = 1): void {
    const state = this.#states.get(connection);
    if (!state) return;
    const now = this.#services.now();
    const earned = ((now - state.countedAt) * LIMITS.messagesPerSecond) / 1000;
    state.allowance = Math.min(LIMITS.messageBurst, state.allowance + earned) - cost;
    state.countedAt = now;
    if (state.allowance < 0) this.#expel(connection, 'too-fast');
  }

  receive(connection: Connection, data: unknown): void {
    const state = this.#states.get(connection);
    if (!state) return;
    try {
      const reason = this.#handle(connection, state, data);
      if (reason) this.#expel(connection, reason);
    } catch (error) {
      if (!(error instanceof PetakError)) this.#services.failed(error);
      this.#expel(connection, 'bad-message');
    }
  }

  tick(): void {
    const now = this.#services.now();
    for (const [connection, { room, since }] of this.#states)
      if (!room && now - since > JOIN_MS) this.#expel(connection, 'bad-message');
    for (const [code, { room }] of this.#rooms) {
      room.tick();
      if (room.isEmpty) this.#rooms.delete(code);
    }
  }

  /** Tells everyone that the server is stopping. */
  close(): void {
    for (const connection of [...this.#states.keys()]) connection.close('server-stopped');
  }

  #handle(connection: Connection, state: ConnectionState, data: unknown): CloseReason | undefined {
    // The version is read first, since another may have changed any other field.
    if (v.is(versionSchema, data) && data.version !== RACE_VERSION) return 'other-version';
    const { success, output: message } = v.safeParse(clientMessageSchema, data, { abortEarly: true });
    if (!success) return 'bad-message';
    if (message.type === 'join') return state.room ? 'bad-message' : this.#join(connection, state, message);
    if (message.type === 'review') this.charge(connection, REVIEW_COST - 1);
    if (!state.room?.receive(connection, message)) return 'bad-message';
    // Leaving closes the connection, so that it gets no more broadcasts.
    return message.type === 'leave' ? 'no-such-room' : undefined;
  }

  #join(connection: Connection, state: ConnectionState, message: JoinMessage): CloseReason | undefined {
    const { code, address } = connection;
    let room = this.#rooms.get(code)?.room;
    if (!room || room.isEmpty) {
      if (!message.plan) return 'no-such-room';
      const made = address ? [...this.#rooms.values()].filter(({ maker }) => maker === address) : [];
      if (this.#rooms.size >= LIMITS.rooms || made.length >= LIMITS.roomsPerAddress) return 'server-full';
      const { now, prepare, broadcast } = this.#services;
      room = new Room(code, message.plan, { now, prepare, broadcast: (sent) => broadcast(code, sent) });
      this.#rooms.set(code, { room, maker: address });
    }
    // Set first, so that a join which throws leaves no seat behind.
    state.room = room;
    if (!room.join(connection, message)) return 'room-full';
    connection.subscribe();
    return undefined;
  }

  #expel(connection: Connection, reason: CloseReason): void {
    const state = this.#states.get(connection);
    if (!state) return;
    state.room?.remove(connection);
    this.#states.delete(connection);
    connection.close(reason);
  }
}
