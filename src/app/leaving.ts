import { signal } from '@preact/signals-core';
import { toProblem } from '../core/error.ts';
import type { Match } from '../records/match.ts';
import type { Warn } from '../records/record-store.ts';
import { summarize } from '../records/summary.ts';
import { openOrWarn } from './history.ts';
import type { GameStore } from './store.ts';

export type WayOut = 'stop' | 'retry' | 'again';

export interface LeavingOptions {
  readonly store: GameStore;
  readonly warn: Warn;
  /** The id of the game under way that was left for this one. */
  readonly left: string | undefined;
  /** The way back to it closes with the first move at or after this time of the game's clock. */
  readonly wayBackMs: number;
  /** Takes a way out. `left` is for the next game's `Leaving`. */
  go(way: WayOut, left: string | undefined): void;
}

/** The ways out of a game. If it is under way, each either asks first or can be taken back. */
export class Leaving {
  /** The way out that waits for a yes or a no. */
  readonly asking = signal<WayOut | undefined>(undefined);
  /** The id of the game to go back to, until that game is stopped. */
  readonly left = signal<string | undefined>(undefined);
  readonly #match: Match;
  readonly #options: LeavingOptions;

  constructor(match: Match, options: LeavingOptions) {
    this.#match = match;
    this.#options = options;
    this.left.value = options.left;
    match.subscribe(({ ms, action }) => {
      // On a retry, an ending or a hint tells of the mines of the game that was left.
      const hasMovedOn = ms >= options.wayBackMs || action === 'hint' || match.outcome !== 'unfinished';
      if (hasMovedOn) this.#stopLeft();
    });
  }

  get isUnderWay(): boolean {
    return this.#match.outcome === 'unfinished' && this.#match.canUndo;
  }

  request(way: WayOut): void {
    if (way === 'stop' && this.#match.outcome !== 'unfinished') return;
    if (way === 'stop' || (this.isUnderWay && !this.#restartsAtOnce)) this.asking.value = way;
    else this.#go(way);
  }

  answer(yes: boolean): void {
    const way = this.asking.peek();
    this.asking.value = undefined;
    if (way && yes) this.#go(way);
  }

  get #restartsAtOnce(): boolean {
    return this.#match.game.restartsAtOnce?.(this.#match.settings) ?? false;
  }

  #go(way: WayOut): void {
    if (this.isUnderWay) this.#stopLeft();
    // A game that was left after a question stays to be continued, unless a retry is about to show its mines.
    const own = this.#restartsAtOnce || way === 'retry' ? this.#match.header.id : undefined;
    this.#options.go(way, this.isUnderWay ? own : this.left.peek());
  }

  #stopLeft(): void {
    const id = this.left.peek();
    this.left.value = undefined;
    if (id) void stopLeftGame(this.#options.store, id, this.#options.warn);
  }
}

/** Ends a game that was left, so that it does not wait in the history to be continued. */
export async function stopLeftGame(store: GameStore, id: string, warn: Warn): Promise<void> {
  const match = await openOrWarn(store, id, warn);
  if (match?.outcome !== 'unfinished') return;
  match.play('stop');
  // Not `save`, which would make it the game played last.
  await store.add(match.record, summarize(match)).catch((error) => warn(toProblem(error)));
}
