import { batch, computed, signal } from '@preact/signals-core';
import * as v from 'valibot';
import { PetakError } from '../../core/error.ts';
import { continues } from '../../records/copies.ts';
import { type GameRecord, parseRecord } from '../../records/record.ts';
import {
  type ClientMessage,
  type CloseReason,
  type JoinMessage,
  RACE_VERSION,
  type RacePlan,
  type RoomState,
  type ServerMessage,
  serverMessageSchema,
} from './messages.ts';
import { Outbox } from './outbox.ts';
import { OwnGame, type RaceServices } from './own-game.ts';
import { standings } from './standings.ts';
import type { Transport, TransportEvents } from './transport.ts';

/** `lost` has had no answer for long, but still tries. `room-gone` found the server, and the room no longer there. */
export type Connection = 'connecting' | 'online' | 'reconnecting' | 'lost' | 'room-gone' | CloseReason;

/** What this person is at. `watching` is a round in which they have no game. */
export type Stage = 'joining' | 'lobby' | 'countdown' | 'playing' | 'watching' | 'results';

export interface RaceOptions extends Pick<JoinMessage, 'name' | 'role' | 'token' | 'takeOver'> {
  readonly plan?: RacePlan;
  connect(events: TransportEvents): Transport;
  /** Keeps the token that gets this seat back, or with none forgets it. */
  remember(token: string | undefined): void;
}

/** Longer than the half minute without network that a racer may count on. */
const LOST_AFTER_MS = 40_000;

/** One person's part in a room, with no screen. Front ends draw its signals and call its methods. */
export class RaceClient {
  readonly connection = signal<Connection>('connecting');
  readonly room = signal<RoomState | undefined>(undefined);
  readonly id = signal<number | undefined>(undefined);
  /** This person's game in the latest round, if they raced in it. */
  readonly game = signal<OwnGame | undefined>(undefined);
  /** The games of the last round that were asked for, by racer. */
  readonly reviews = signal<ReadonlyMap<number, GameRecord>>(new Map());
  readonly standings = computed(() => standings(this.room.value?.round?.racers ?? []));
  readonly stage = computed(() => this.#stage());
  readonly canStart = computed(() => {
    const { host, phase } = this.room.value ?? {};
    const isIdle = phase === 'lobby' || phase === 'results';
    return this.connection.value === 'online' && host === this.id.value && isIdle;
  });
  readonly canEnd = computed(() => {
    const { host, phase } = this.room.value ?? {};
    return this.connection.value === 'online' && host === this.id.value && phase === 'racing';
  });
  /** Whether the race cannot be counted on to come back. */
  readonly isOver = computed(() => !['connecting', 'online', 'reconnecting'].includes(this.connection.value));

  readonly #options: RaceOptions;
  readonly #services: RaceServices;
  readonly #transport: Transport;
  #token: string | undefined;
  #outbox: Outbox | undefined;
  /** When the round's clock showed 0, by `performance.now()`. */
  #zero = 0;
  #lostTimer: ReturnType<typeof setTimeout> | undefined;
  /** Messages are taken in order, and opening a game waits for storage. */
  #queue = Promise.resolve();
  #closed = false;

  constructor(options: RaceOptions, services: RaceServices) {
    this.#options = options;
    this.#services = services;
    this.#token = options.token;
    this.#transport = options.connect({
      opened: () => this.#enqueue(() => this.#join()),
      received: (data) => {
        const at = performance.now();
        this.#enqueue(() => this.#receive(data, at));
      },
      dropped: () => this.#enqueue(() => this.#drop()),
    });
  }

  /** The round's clock, which is negative during the countdown. */
  get ms(): number {
    return performance.now() - this.#zero;
  }

  /** What gets this seat back. */
  get token(): string | undefined {
    return this.#token;
  }

  /** For the host: starts a round. */
  start(): void {
    this.#send({ type: 'start' });
  }

  /** For the host: ends the round as it stands. */
  end(): void {
    this.#send({ type: 'end' });
  }

  /** For the host: changes what the next round is. */
  setPlan(plan: RacePlan): void {
    this.#send({ type: 'plan', plan: toMessage(plan) });
  }

  /** Brings a racer's game of the last round into `reviews`. */
  askForReview(racer: number): void {
    if (!this.reviews.peek().has(racer)) this.#send({ type: 'review', racer });
  }

  /** Gives up the seat, and the game if it is under way. */
  leave(): void {
    if (!this.isOver.peek()) this.game.peek()?.stop();
    this.#send({ type: 'leave' });
    this.#options.remember(undefined);
    this.close();
  }

  /** Disconnects, and keeps the seat and the game for a return. */
  close(): void {
    this.#disconnect();
    this.game.peek()?.close();
  }

  #stage(): Stage {
    const [room, game] = [this.room.value, this.game.value];
    if (!room) return 'joining';
    if (!room.round) return 'lobby';
    if (room.phase !== 'racing') return 'results';
    if (game?.round !== room.round.number) return 'watching';
    return game.started.value ? 'playing' : 'countdown';
  }

  #enqueue(step: () => void | Promise<void>): void {
    this.#queue = this.#queue.then(() => (this.#closed ? undefined : step()));
  }

  #send(message: ClientMessage): void {
    if (this.connection.peek() === 'online' && !this.#closed) this.#transport.send(message);
  }

  #join(): void {
    const { name, role, plan, takeOver } = this.#options;
    // A room that has vanished must not be made anew by those who were in it.
    const isReturn = this.id.peek() !== undefined;
    this.#transport.send({
      type: 'join',
      version: RACE_VERSION,
      name,
      role,
      token: this.#token,
      takeOver: isReturn || takeOver,
      plan: plan && !isReturn ? toMessage(plan) : undefined,
    });
  }

  #drop(): void {
    this.#closeOutbox();
    if (this.connection.peek() === 'online') this.connection.value = 'reconnecting';
    this.#lostTimer ??= setTimeout(() => {
      this.game.peek()?.dropLimit();
      this.connection.value = 'lost';
    }, LOST_AFTER_MS);
  }

  async #receive(data: unknown, at: number): Promise<void> {
    const { success, output: message } = v.safeParse(serverMessageSchema, data);
    if (!success) return this.#finish('other-version');
    try {
      if (message.type === 'game') await this.#takeGame(message.round, parseRecord(message.record));
      else batch(() => this.#take(message, at));
    } catch (error) {
      if (!(error instanceof PetakError)) throw error;
      // The server plays by rules that this Petak lacks.
      this.#finish('other-version');
    }
  }

  #take(message: Exclude<ServerMessage, { type: 'game' }>, at: number): void {
    if (message.type === 'welcome') {
      clearTimeout(this.#lostTimer);
      this.#lostTimer = undefined;
      this.#token = message.token;
      this.#options.remember(message.token);
      this.id.value = message.id;
      this.connection.value = 'online';
    } else if (message.type === 'closed') {
      const isGone = message.reason === 'no-such-room' && this.id.peek() !== undefined;
      this.#finish(isGone ? 'room-gone' : message.reason);
    } else if (message.type === 'review') {
      this.reviews.value = new Map(this.reviews.peek()).set(message.racer, parseRecord(message.record));
    } else {
      const room = message.type === 'room' ? message.room : withProgress(this.room.peek(), message.racers);
      if (room) this.#takeRoom(room, at - message.ms);
    }
  }

  #takeRoom(room: RoomState, zero: number): void {
    const { round, phase } = room;
    const isNewRound = round?.number !== this.room.peek()?.round?.number;
    // A message can only be late, so the earliest zero is the truest. A device that slept gets an earlier one.
    this.#zero = isNewRound ? zero : Math.min(this.#zero, zero);
    if (isNewRound) this.reviews.value = new Map();
    this.room.value = room;
    const game = this.game.peek();
    if (!game) return;
    const racer = round?.racers.find(({ id }) => id === this.id.peek());
    if (!racer || game.round !== round?.number) {
      this.#replaceGame(undefined);
      return;
    }
    game.setClock(phase === 'racing' ? this.ms : Math.max(racer.ms, 0), round.limitMs);
    if (racer.outcome === 'unfinished') this.#outbox?.confirm(racer.moves);
    else {
      this.#closeOutbox();
      game.stop();
    }
  }

  /** The `room` message that follows it sets the game's clock. */
  async #takeGame(round: number, record: GameRecord): Promise<void> {
    let game = this.game.peek();
    if (game?.round !== round || !continues(game.session.match.record, record)) {
      game = await OwnGame.open(round, record, this.#services);
      if (this.#closed) return;
      game.session.match.subscribe(() => this.#outbox?.flush());
      this.#replaceGame(game);
    }
    this.#closeOutbox();
    this.#outbox = new Outbox(game.session.moves, record.entries.length, (from, moves) =>
      this.#send({ type: 'moves', round, from, moves }),
    );
  }

  #replaceGame(game: OwnGame | undefined): void {
    const old = this.game.peek();
    this.#closeOutbox();
    if (old?.round !== game?.round) old?.stop();
    old?.close();
    this.game.value = game;
  }

  #finish(reason: Connection): void {
    this.#disconnect();
    if (reason !== 'replaced') this.#options.remember(undefined);
    // Two windows must not both play one stored game.
    if (reason === 'replaced') {
      this.game.peek()?.close();
      this.game.value = undefined;
    }
    this.game.peek()?.dropLimit();
    this.connection.value = reason;
  }

  #closeOutbox(): void {
    this.#outbox?.close();
    this.#outbox = undefined;
  }

  #disconnect(): void {
    this.#closed = true;
    clearTimeout(this.#lostTimer);
    this.#closeOutbox();
    this.#transport.close();
  }
}

/** The copy gives the settings the index signature that a message's type asks for. */
const toMessage = (plan: RacePlan) => ({ ...plan, settings: { ...plan.settings } });

function withProgress(
  room: RoomState | undefined,
  changes: Extract<ServerMessage, { type: 'progress' }>['racers'],
): RoomState | undefined {
  if (!room?.round) return room;
  const changed = new Map(
    changes.map(([id, moves, score, freezes, frozenUntil]) => [id, { moves, score, freezes, frozenUntil }]),
  );
  const racers = room.round.racers.map((racer) => ({ ...racer, ...changed.get(racer.id) }));
  return { ...room, round: { ...room.round, racers } };
}
