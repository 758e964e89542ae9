import { LIMITS } from '../app/race/limits.ts';
import type { CloseReason, JoinMessage, Person, Role, ServerMessage } from '../app/race/messages.ts';
import { uniqueName } from '../app/race/names.ts';
import { randomSeed } from '../records/ids.ts';

/** One connection, as a room sees it. */
export interface Peer {
  send(message: ServerMessage): void;
  /** Says why, and disconnects. */
  close(reason: CloseReason): void;
}

/** A person's place in a room. It outlasts their connection. */
export interface Seat {
  readonly id: number;
  readonly token: string;
  readonly name: string;
  readonly role: Role;
  points: number;
  peer: Peer | undefined;
  /** When the seat last had a connection. */
  droppedAt: number;
}

/** A reload is over within this time, so it costs nobody their place in a round or as its host. */
const PRESENT_MS = 10_000;

/** Who is in a room, in the order that they joined. */
export class Seats {
  #seats: Seat[] = [];
  #lastId = 0;

  get all(): readonly Seat[] {
    return this.#seats;
  }

  find(peer: Peer): Seat | undefined {
    return this.#seats.find((seat) => seat.peer === peer);
  }

  /** Gives a person their old seat, or a new one if there is room. `isNeeded` keeps an empty seat from being given away. */
  take(peer: Peer, join: JoinMessage, isNeeded: (seat: Seat) => boolean): Seat | undefined {
    const old = this.#seats.find(({ token, role }) => token === join.token && role === join.role);
    if (old && (join.takeOver || !old.peer)) {
      const replaced = old.peer;
      old.peer = peer;
      replaced?.close('replaced');
      return old;
    }
    if (this.#seats.length >= LIMITS.people) {
      const spare = this.#seats.find((seat) => !seat.peer && !isNeeded(seat));
      if (!spare) return undefined;
      this.remove((seat) => seat === spare);
    }
    const name = uniqueName(
      join.name,
      this.#seats.map((seat) => seat.name),
    );
    const token = randomSeed() + randomSeed();
    const seat = { id: ++this.#lastId, token, name, role: join.role, points: 0, peer, droppedAt: 0 };
    this.#seats.push(seat);
    return seat;
  }

  /** Returns whether any seat was removed. */
  remove(isGone: (seat: Seat) => boolean): boolean {
    const before = this.#seats.length;
    this.#seats = this.#seats.filter((seat) => !isGone(seat));
    return this.#seats.length < before;
  }

  present(now: number): Seat[] {
    return this.#seats.filter(({ peer, droppedAt }) => peer || now - droppedAt < PRESENT_MS);
  }

  /** Whoever has been here longest. A bot cannot press Start, so any person comes before one. */
  host(now: number): Seat | undefined {
    const present = this.present(now);
    return present.find(({ role }) => role !== 'bot') ?? present[0];
  }

  get people(): Person[] {
    return this.#seats.map(({ id, name, role, peer, points }) => ({
      id,
      name,
      role,
      online: !!peer,
      points,
    }));
  }
}
