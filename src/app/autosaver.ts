import type { Problem } from '../core/error.ts';
import { toProblem } from '../core/error.ts';
import { continues, makeCopy } from '../records/copies.ts';
import type { Match } from '../records/match.ts';
import type { GameRecord } from '../records/record.ts';
import { withId } from '../records/record.ts';
import { readOrWarn } from '../records/record-store.ts';
import type { Summary } from '../records/summary.ts';
import { summarize } from '../records/summary.ts';
import type { GameStore } from './store.ts';
export interface SaveHandlers {
  /** A write failed. Play goes on, and each later entry tries again to save the whole game. */
  failed(problem: Problem): void;
  /** The game went another way elsewhere, so it is saved under this new id from now on. */
  copied?(id: string): void;
  /** The game was played further elsewhere, and nothing here is unsaved. */
  outdated?(): void;
}

/** Saves a match entry by entry, from now until `close`. */
export class Autosaver {
  readonly #match: Match;
  readonly #store: GameStore;
  readonly #handlers: SaveHandlers;
  readonly #subscriptions: ((() => void) | undefined)[];
  readonly #pending = new Set<Promise<void>>();
  #id: string;
  #changed = false;
  #failing = false;

  constructor(match: Match, store: GameStore, handlers: SaveHandlers) {
    this.#match = match;
    this.#store = store;
    this.#handlers = handlers;
    this.#id = match.header.id;
    this.#subscriptions = [
      match.subscribe(() => {
        this.#changed = true;
        this.#save(match.outcome !== 'unfinished');
      }),
      store.watch?.((id) => id === this.#id && this.#pending.size === 0 && handlers.outdated?.()),
    ];
    if (match.record.entries.length === 0) this.#save(false);
  }

  /** Resolves when every save so far has ended. */
  async settled(): Promise<void> {
    while (this.#pending.size > 0) await Promise.all(this.#pending);
  }

  /** Pauses the match, and saves it for the last time. */
  close(): Promise<void> {
    this.#match.pause();
    if (this.#changed && this.#match.outcome === 'unfinished') this.#save(true);
    this.stop();
    return this.settled();
  }

  /** Writes nothing more, for when a newer copy of the game takes this one's place. */
  stop(): void {
    this.#changed = false;
    for (const unsubscribe of this.#subscriptions.splice(0)) unsubscribe?.();
  }

  /** A summary costs a pass over the board, so one is made only when play stops. */
  #save(withSummary: boolean): void {
    const saving: Promise<void> = this.#write(
      this.#match.record,
      withSummary ? summarize(this.#match) : undefined,
    )
      .catch((error) => {
        const problem = toProblem(error);
        if (!this.#failing) this.#handlers.failed(problem);
        this.#failing = true;
      })
      .finally(() => this.#pending.delete(saving));
    this.#pending.add(saving);
  }

  async #write(record: GameRecord, summary: Summary | undefined): Promise<void> {
    const id = this.#id;
    const result = await this.#store.save(withId(record, id), summary && { ...summary, id });
    this.#failing = false;
    if (result === 'saved') return;
    const stored = await readOrWarn(this.#store, id, this.#handlers.failed);
    // An earlier entry has led to a copy meanwhile, and that copy was given every entry.
    if (id !== this.#id) return;
    const latest = this.#match.record;
    if (stored && continues(stored, latest)) return this.#handlers.outdated?.();
    this.#id = makeCopy(withId(latest, id)).header.id;
    await this.#write(latest, undefined);
    this.#handlers.copied?.(this.#id);
  }
}
