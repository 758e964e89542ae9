import type { Problem } from '../core/error.ts';
import type { Match } from '../records/match.ts';
import type { GameRecord } from '../records/record.ts';
import type { RecordStore, SaveResult } from '../records/record-store.ts';
import type { Summary } from '../records/summary.ts';

export type StoredGame =
  /** An `unplayed` game was started and has no action yet. It can be resumed, but is not part of the history. */
  | { readonly kind: 'played' | 'unplayed'; readonly summary: Summary }
  | { readonly kind: 'unreadable'; readonly problem: Problem };

/** Where games are kept: files in a terminal, a database in a browser. `test/contracts/store.ts` tests both. */
export interface GameStore extends RecordStore {
  /** Like `read`, and replays the game. */
  open(id: string): Promise<Match | undefined>;
  /** Every game, the one played last first. Each is read only when it is reached. */
  games(): AsyncIterable<StoredGame>;
  /**
   * Brings a game that is being played up to date, unless the stored one has an action that this record lacks.
   * Saves take effect in the order of the calls. `summary` spares the next listing a replay.
   */
  save(record: GameRecord, summary?: Summary): Promise<SaveResult>;
  /** Deletes a game, if it is there. Throws a `StoreError` if it stays. */
  remove(id: string): Promise<void>;
  /** Calls `listener` when another tab has played a game on. Returns a function that ends this. */
  watch?(listener: (id: string) => void): () => void;
}
