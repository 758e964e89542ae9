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
export interface Visitor extends Peer {
  readonly code: string;
  /** Where it comes from, if that address has limits of its own. */
  readonly address: string | undefined;
  /** From now on it gets the room's broadcasts. */
  subscribe(): void;
}

export interface ServerServices extends Omit<RoomServices, 'broadcast'> {
  broadcast(code: string, message: ServerMessage): void;
  /** A bug, which cost one connection. */
  failed(error: unknown): void;
}

interface Visit {
  readonly since: number;
  room: Room | undefined;
  /** How many more messages it may send at once, as of `countedAt`. */
  allowance: number;
  countedAt: number;
}

/** Every room of a server, and the limits on those who come to them. It knows no sockets. */
export class Rooms {
  readonly #services: ServerServices;
  readonly #rooms = new Map<string, { room: Room; maker: string | undefined }>();
  readonly #visits = new Map<Visitor, Visit>();

  constructor(services: ServerServices) {
    this.#services = services;
  }

  connect(visitor: Visitor): void {
    const { address } = visitor;
    const neighbours = address ? [...this.#visits.keys()].filter((other) => other.address === address) : [];
    if (this.#visits.size >= LIMITS.connections || neighbours.length >= LIMITS.connectionsPerAddress) {
      visitor.close('server-full');
      return;
    }
    const now = this.#services.now();
    this.#visits.set(visitor, {
      since: now,
      room: undefined,
      allowance: LIMITS.messageBurst,
      countedAt: now,
    });
  }

  disconnect(visitor: Visitor): void {
    this.#visits.get(visitor)?.room?.drop(visitor);
    this.#visits.delete(visitor);
  }

  /** Counts something that a visitor sent against their rate, whether or not it is a message. */
  charge(visitor: Visitor, cost = 1): void {
    const visit = this.#visits.get(visitor);
    if (!visit) return;
    const now = this.#services.now();
    const earned = ((now - visit.countedAt) * LIMITS.messagesPerSecond) / 1000;
    visit.allowance = Math.min(LIMITS.messageBurst, visit.allowance + earned) - cost;
    visit.countedAt = now;
    if (visit.allowance < 0) this.#expel(visitor, 'too-fast');
  }

  receive(visitor: Visitor, data: unknown): void {
    const visit = this.#visits.get(visitor);
    if (!visit) return;
    try {
      const reason = this.#handle(visitor, visit, data);
      if (reason) this.#expel(visitor, reason);
    } catch (error) {
      if (!(error instanceof PetakError)) this.#services.failed(error);
      this.#expel(visitor, 'bad-message');
    }
  }

  tick(): void {
    const now = this.#services.now();
    for (const [visitor, { room, since }] of this.#visits)
      if (!room && now - since > JOIN_MS) this.#expel(visitor, 'bad-message');
    for (const [code, { room }] of this.#rooms) {
      room.tick();
      if (room.isEmpty) this.#rooms.delete(code);
    }
  }

  /** Tells everyone that the server is stopping. */
  close(): void {
    for (const visitor of [...this.#visits.keys()]) visitor.close('server-stopped');
  }

  #handle(visitor: Visitor, visit: Visit, data: unknown): CloseReason | undefined {
    // The version is read first, since another may have changed any other field.
    if (v.is(versionSchema, data) && data.version !== RACE_VERSION) return 'other-version';
    const { success, output: message } = v.safeParse(clientMessageSchema, data, { abortEarly: true });
    if (!success) return 'bad-message';
    if (message.type === 'join') return visit.room ? 'bad-message' : this.#join(visitor, visit, message);
    if (message.type === 'review') this.charge(visitor, REVIEW_COST - 1);
    if (!visit.room?.receive(visitor, message)) return 'bad-message';
    // One who has left must not go on hearing the room.
    return message.type === 'leave' ? 'no-such-room' : undefined;
  }

  #join(visitor: Visitor, visit: Visit, message: JoinMessage): CloseReason | undefined {
    const { code, address } = visitor;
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
    visit.room = room;
    if (!room.join(visitor, message)) return 'room-full';
    visitor.subscribe();
    return undefined;
  }

  #expel(visitor: Visitor, reason: CloseReason): void {
    const visit = this.#visits.get(visitor);
    if (!visit) return;
    visit.room?.remove(visitor);
    this.#visits.delete(visitor);
    visitor.close(reason);
  }
}
