import { fail, PetakError, type Problem } from './error.ts';
import type { RecordEntry, RecordSource } from './record-entry.ts';

export type SeriesProblem = { code: 'in-game'; game: number; cause: Problem };

/** A game that was played in another program. */
export interface ImportedGame {
  readonly settings: object;
  readonly entries: readonly RecordEntry[];
  /** When it was played, as `new Date` takes it, if the file says. */
  readonly date?: number | string;
  /** The player had seen the board before. */
  readonly retry?: boolean;
  readonly source: RecordSource;
}

/** How a game reads other programs' files. `Other` is what a file can hold besides played games. */
export interface Formats<Other> {
  readonly game: string;
  /** `text` is the bytes decoded, if they are text. Throws a `PetakError` if the file cannot be read. */
  read(name: string, bytes: Uint8Array, text: string | undefined): ImportedGame[] | Other;
}

/** Reads each game of a file, and says which one a problem is in. */
export function readEachGame<Part, Read>(parts: readonly Part[], read: (part: Part) => Read): Read[] {
  return parts.map((part, at) => {
    try {
      return read(part);
    } catch (error) {
      if (!(error instanceof PetakError) || parts.length === 1) throw error;
      return fail({ code: 'in-game', game: at + 1, cause: error.problem });
    }
  });
}
