import { LIMITS } from './limits.ts';
import type { RaceMove } from './messages.ts';

/** However fast a script plays, and however long the network stalls, these keep a client within the server's rate. */
const GAP_MS = 40;
const MOST_UNCONFIRMED = 10;

/** Sends a growing list of moves, in order. One connection has one. */
export class Outbox {
  readonly #moves: readonly RaceMove[];
  readonly #send: (from: number, moves: RaceMove[]) => void;
  #sent: number;
  /** For each message that the server has not confirmed, how many moves had been sent with it. */
  #unconfirmed: number[] = [];
  #gap: ReturnType<typeof setTimeout> | undefined;

  /** The server already has the first `known` moves. */
  constructor(moves: readonly RaceMove[], known: number, send: (from: number, moves: RaceMove[]) => void) {
    this.#moves = moves;
    this.#sent = known;
    this.#send = send;
  }

  flush(): void {
    if (this.#gap !== undefined || this.#unconfirmed.length >= MOST_UNCONFIRMED) return;
    const from = this.#sent;
    const moves = this.#moves.slice(from, from + LIMITS.movesPerMessage);
    if (moves.length === 0) return;
    this.#sent += moves.length;
    this.#unconfirmed.push(this.#sent);
    this.#gap = setTimeout(() => {
      this.#gap = undefined;
      this.flush();
    }, GAP_MS);
    this.#send(from, moves);
  }

  confirm(count: number): void {
    this.#unconfirmed = this.#unconfirmed.filter((sent) => sent > count);
    this.flush();
  }

  close(): void {
    clearTimeout(this.#gap);
  }
}
