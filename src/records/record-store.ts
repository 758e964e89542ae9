import type { Problem } from '../core/error.ts';
import { PetakError, toProblem } from '../core/error.ts';
import type { AttemptStore } from './attempt.ts';
import type { GameRecord } from './record.ts';
import type { Summary } from './summary.ts';
/** As much of a store as moving a history needs. */
export interface RecordStore {
  readonly attempts: AttemptStore;
  /** The id of every stored game that has been played. */
  ids(): Promise<readonly string[]>;
  /** Undefined if there is no such game. Throws a `PetakError` if it cannot be read. */
  read(id: string): Promise<GameRecord | undefined>;
  /** Adds a game from elsewhere, or extends the stored one. It writes nothing over a game that went another way. */
  add(record: GameRecord, summary: Summary): Promise<SaveResult>;
}

export type SaveResult = 'saved' | 'conflict';
export type Warn = (problem: Problem) => void;

/** For work on many games, which one unreadable game must not stop. */
export function readOrWarn(store: RecordStore, id: string, warn: Warn): Promise<GameRecord | undefined> {
  return store.read(id).catch((error) => void warn(toProblem(error)));
}

/** A store could not write. Unlike any other `PetakError`, the input is not to blame. */
export class StoreError extends PetakError {}
