import type { Jobs } from '../app/jobs.ts';
import type { Review } from '../core/coach.ts';
import type { NewGameRequest } from '../core/game.ts';
import type { GameName } from '../games/list.ts';
import type { Match } from '../records/match.ts';
import type { GameRecord } from '../records/record.ts';
import type { Summary } from '../records/summary.ts';
import type { Language } from '../text/language.ts';

/** What a terminal front end gets from the program around it. */
export interface Host {
  readonly language: Language;
  readonly saved: SavedGames;
  readonly preferences: { read(): Preferences; write(preferences: Preferences): void };
  /**
   * Runs slow work in another thread. Once `signal` aborts, the work is stopped and the promise never settles.
   * A `PetakError` comes back as one.
   */
  think<T>(work: (jobs: Thinking) => Promise<T>, signal?: AbortSignal): Promise<T>;
}

export interface Thinking extends Jobs {
  review(record: GameRecord): Promise<Review>;
  /** Reads the whole history, which takes a while if it is long or its index is gone. */
  overview(language: Language): Promise<Overview>;
}

export interface Overview {
  /** The game played last comes first. */
  readonly games: readonly Summary[];
  /** The game that `unfinished` would open. */
  readonly next: Summary | undefined;
  readonly warnings: readonly string[];
}

/** The stored games. Trouble with the disk is a warning, never an error. */
export interface SavedGames {
  onWarning: (text: string) => void;
  /** Saves each entry of a match from now on. The function that it returns pauses the match and ends that. */
  keep(match: Match): () => void;
  /** The game to continue. */
  unfinished(): Match | undefined;
  /** Today's daily game, if it is under way. */
  daily(request: NewGame): Match | undefined;
  open(id: string): Match | undefined;
}

/** What the menu remembers. */
export interface Preferences {
  /** The entry that was last started. */
  readonly choice?: string;
  readonly noGuess?: boolean;
  readonly ascii?: boolean;
  /** The last custom settings of each game. */
  readonly custom?: Readonly<Record<string, Readonly<Record<string, number>>>>;
}

export interface NewGame extends NewGameRequest {
  readonly game: GameName;
}
