import { signal } from '@preact/signals-core';
import { continues } from '../../records/copies.ts';
import { Match } from '../../records/match.ts';
import type { GameRecord } from '../../records/record.ts';
import { openOrWarn } from '../history.ts';
import type { Services } from '../start-game.ts';
import { RaceSession } from './race-session.ts';

export interface RaceServices extends Services {
  /** Saves each entry of a match from now on. The function that it returns ends that. */
  autosave(match: Match): () => void;
}

/** A racer's copy of one round's game, which starts and stops by the round's clock. */
export class OwnGame {
  readonly round: number;
  readonly session: RaceSession;
  /** False during the countdown, when the board must not be shown. */
  readonly started = signal(false);
  readonly #services: RaceServices;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #stopSaving: (() => void) | undefined;

  private constructor(round: number, match: Match, services: RaceServices) {
    this.round = round;
    this.session = new RaceSession(match, services.jobs);
    this.#services = services;
  }

  /** Goes on from the stored game if that is ahead of the server's, as after a reload with no network. */
  static async open(round: number, record: GameRecord, services: RaceServices): Promise<OwnGame> {
    const stored = await openOrWarn(services.store, record.header.id, services.warn);
    const isAhead = stored && !stored.assisted && continues(stored.record, record);
    return new OwnGame(round, isAhead ? stored : Match.replay(record), services);
  }

  /** Sets the clock to the round's, and the time limit with it. */
  setClock(ms: number, limitMs: number): void {
    clearTimeout(this.#timer);
    const read = performance.now();
    const later = (wait: number) => {
      this.#timer = setTimeout(() => this.setClock(ms + performance.now() - read, limitMs), wait);
    };
    if (ms < 0) {
      later(-ms);
      return;
    }
    this.#stopSaving ??= this.#services.autosave(this.session.match);
    this.session.match.runClockFrom(Math.floor(Math.min(ms, limitMs)));
    this.started.value = true;
    if (ms < limitMs) later(limitMs - ms);
    else this.stop();
  }

  stop(): void {
    clearTimeout(this.#timer);
    if (this.started.peek()) this.session.play('stop', { quiet: true });
  }

  /** With no server, the game goes on alone for as long as it takes. */
  dropLimit(): void {
    clearTimeout(this.#timer);
  }

  close(): void {
    clearTimeout(this.#timer);
    this.#stopSaving?.();
  }
}
