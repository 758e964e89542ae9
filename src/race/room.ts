import type { ClientMessage, JoinMessage, RacePlan, RoomState, ServerMessage } from '../app/race/messages.ts';
import { standings } from '../app/race/standings.ts';
import type { Game, GameTypes, NewGameRequest } from '../core/game.ts';
import { type GameName, gameByName } from '../games/list.ts';
import { raceRules } from '../games/races.ts';
import { randomSeed } from '../records/ids.ts';
import { Match } from '../records/match.ts';
import type { Racer } from './racer.ts';
import { Round } from './round.ts';
import { type Peer, type Seat, Seats } from './seats.ts';

/** A round waits this long for a racer whose connection has dropped. */
const AWAY_MS = 60_000;
/** A seat is kept this long, and a room for as long as it has one. */
const SEAT_MS = 600_000;
/** A move made just inside the time limit gets this long to arrive. */
const LATE_MS = 500;

/** All that a room needs from outside. It has no socket, clock or timer of its own. */
export interface RoomServices {
  now(): number;
  /** Sends to everyone who is connected. */
  broadcast(message: ServerMessage): void;
  /** Finds a board, or rejects. */
  prepare(game: GameName, settings: object, seed: string): Promise<object>;
}

/** A room's people, its rounds and its running score. What changes is sent with the next `tick`. */
export class Room {
  readonly #code: string;
  readonly #services: RoomServices;
  readonly #seats = new Seats();
  readonly #moved = new Set<Racer>();
  #plan: RacePlan;
  #request: NewGameRequest;
  #phase: RoomState['phase'] = 'lobby';
  #round: Round | undefined;
  #host: Seat | undefined;
  #noBoard = false;
  #changed = false;

  /** Throws a `PetakError` if the plan cannot be raced. */
  constructor(code: string, plan: RacePlan, services: RoomServices) {
    this.#code = code;
    this.#services = services;
    this.#request = raceRules(plan.game).request(plan.settings);
    this.#plan = plan;
  }

  get isEmpty(): boolean {
    return this.#seats.all.length === 0;
  }

  /** Returns whether there was a seat. */
  join(peer: Peer, message: JoinMessage): boolean {
    const seat = this.#seats.take(peer, message, ({ id }) => this.#playing(id) !== undefined);
    if (!seat) return false;
    // Someone who rejoins an otherwise empty room may bring a new plan, such as other command-line flags.
    if (message.plan && this.#isIdle && this.#seats.all.length === 1) this.#setPlan(message.plan);
    const now = this.#services.now();
    const round = this.#round;
    const isInTime = this.#phase === 'racing' && round && round.clock(now) < 0;
    if (isInTime && seat.role !== 'watcher' && !round.racers.has(seat.id)) round.add(seat);
    peer.send({ type: 'welcome', id: seat.id, token: seat.token });
    this.#sendGame(seat);
    this.#changed = true;
    const { players = Infinity } = this.#plan;
    if (this.#entrants().filter((entrant) => entrant.peer).length >= players) this.#start();
    return true;
  }

  /** Returns whether the message was one that an honest client could send. Throws a `PetakError` for a bad plan. */
  receive(peer: Peer, message: Exclude<ClientMessage, JoinMessage>): boolean {
    const seat = this.#seats.find(peer);
    if (!seat) return false;
    // A host's message from anyone else is ignored and not punished: the host may just have changed.
    const isHost = seat === this.#seats.host(this.#services.now());
    if (message.type === 'moves') return this.#play(seat, message);
    if (message.type === 'leave') this.remove(peer);
    else if (message.type === 'review') this.#sendReview(peer, message.racer);
    else if (message.type === 'start' && isHost) this.#start();
    else if (message.type === 'end' && isHost && this.#phase === 'racing') this.#finish();
    else if (message.type === 'plan' && isHost && this.#isIdle) this.#setPlan(message.plan);
    return true;
  }

  /** The connection has ended, and its seat waits for it. */
  drop(peer: Peer): void {
    const seat = this.#seats.find(peer);
    if (!seat) return;
    seat.peer = undefined;
    seat.droppedAt = this.#services.now();
    this.#changed = true;
  }

  /** Takes a person's seat away, and ends their game. */
  remove(peer: Peer): void {
    const seat = this.#seats.find(peer);
    const racer = seat && this.#playing(seat.id);
    if (racer) this.#round?.stop(racer, this.#services.now());
    if (this.#seats.remove((other) => other === seat)) this.#changed = true;
  }

  /** Keeps the time, and tells everyone what has changed. */
  tick(): void {
    const now = this.#services.now();
    const isAway = ({ peer, droppedAt }: Seat, ms: number) => !peer && now - droppedAt >= ms;
    const round = this.#round;
    const ms = round?.clock(now) ?? 0;
    if (round && this.#phase === 'racing') {
      const isAwaited = this.#seats.all.some((seat) => this.#playing(seat.id) && !isAway(seat, AWAY_MS));
      if (ms >= round.limitMs + LATE_MS || (!isAwaited && ms >= 0)) this.#finish();
    }
    if (this.#seats.remove((seat) => isAway(seat, SEAT_MS) && !this.#playing(seat.id))) this.#changed = true;
    const host = this.#seats.host(now);
    if (this.#changed || host !== this.#host) {
      this.#host = host;
      this.#services.broadcast({ type: 'room', ms, room: this.#state() });
    } else if (this.#moved.size > 0) {
      this.#services.broadcast({
        type: 'progress',
        ms,
        racers: [...this.#moved].map(({ state }) => [
          state.id,
          state.moves,
          state.score,
          state.freezes,
          state.frozenUntil,
        ]),
      });
    }
    this.#changed = false;
    this.#moved.clear();
  }

  get #isIdle(): boolean {
    return this.#phase === 'lobby' || this.#phase === 'results';
  }

  get #level(): string {
    const game: Game = gameByName(this.#plan.game);
    return game.level(this.#request.settings);
  }

  get #seconds(): number {
    return this.#plan.seconds ?? raceRules(this.#plan.game).seconds;
  }

  #state(): RoomState {
    const { game, players } = this.#plan;
    return {
      phase: this.#phase,
      next: { game, level: this.#level, seconds: this.#seconds, players },
      noBoard: this.#noBoard,
      host: this.#host?.id,
      people: this.#seats.people,
      round: this.#round?.state,
    };
  }

  #setPlan(plan: RacePlan): void {
    this.#request = raceRules(plan.game).request(plan.settings);
    this.#plan = plan;
    this.#noBoard = false;
    this.#changed = true;
  }

  #entrants(): Seat[] {
    return this.#seats.present(this.#services.now()).filter(({ role }) => role !== 'watcher');
  }

  #playing(id: number): Racer | undefined {
    const racer = this.#round?.racers.get(id);
    return racer?.isPlaying ? racer : undefined;
  }

  #start(): void {
    if (!this.#isIdle || this.#entrants().length === 0) return;
    const { game, seed = randomSeed() } = this.#plan;
    const { settings, unprepared } = this.#request;
    const before = this.#phase;
    this.#phase = 'preparing';
    this.#noBoard = false;
    this.#changed = true;
    if (!unprepared) {
      this.#begin(settings, seed);
      return;
    }
    this.#services
      .prepare(game, settings, seed)
      .then((prepared) => this.#begin(prepared, seed))
      .catch(() => {
        this.#phase = before;
        this.#noBoard = true;
        this.#changed = true;
      });
  }

  #begin(prepared: object, seed: string): void {
    const { game, seconds } = this.#plan;
    const number = (this.#round?.number ?? 0) + 1;
    const { header } = Match.start<GameTypes>(gameByName(game), raceRules(game).settings(prepared), { seed });
    const race = { room: this.#code, round: number };
    const round = new Round(number, { ...header, race }, this.#seconds, this.#services.now());
    // A seed, a given board and a count of players are for one round only.
    this.#request = raceRules(game).rematch(prepared);
    this.#plan = { game, seconds, settings: this.#request.settings };
    this.#round = round;
    this.#phase = 'racing';
    this.#changed = true;
    for (const seat of this.#entrants()) {
      round.add(seat);
      this.#sendGame(seat);
    }
  }

  #play(seat: Seat, { round: number, from, moves }: Extract<ClientMessage, { type: 'moves' }>): boolean {
    const round = this.#round;
    const racer = this.#playing(seat.id);
    // These were on their way when the round ended.
    if (!racer || number !== round?.number) return number <= (round?.number ?? 0);
    const now = round.clock(this.#services.now());
    // A client's clock is never ahead of the server's, but for rounding.
    if (now < -LATE_MS || !racer.play(from, moves, Math.max(0, now), round.limitMs)) return false;
    this.#moved.add(racer);
    this.#changed ||= !racer.isPlaying;
    return true;
  }

  #finish(): void {
    const round = this.#round;
    if (!round) return;
    for (const racer of round.racers.values()) round.stop(racer, this.#services.now());
    for (const { id, beaten } of standings(round.state.racers)) {
      const seat = this.#seats.all.find((candidate) => candidate.id === id);
      if (seat) seat.points += beaten;
    }
    this.#phase = 'results';
    this.#changed = true;
  }

  #sendGame({ id, peer }: Seat): void {
    const round = this.#round;
    const racer = round?.racers.get(id);
    if (round && racer) peer?.send({ type: 'game', round: round.number, record: racer.record });
  }

  /** A record shows the board, so none is handed out during its round. */
  #sendReview(peer: Peer, id: number): void {
    const racer = this.#phase === 'racing' ? undefined : this.#round?.racers.get(id);
    if (racer) peer.send({ type: 'review', racer: id, record: racer.record });
  }
}
