import { fail, type Problem, toProblem } from './error.ts';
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
  read(name: string, bytes: Uint8Array, text: string | undefined): Series<ImportedGame> | Other;
}

/** A game of a file that could not be read. `game` counts from 1. */
export interface RefusedGame {
  readonly game: number;
  readonly problem: Problem;
}

export interface Series<Game> {
  readonly kind: 'series';
  readonly games: readonly Game[];
  readonly refused: readonly RefusedGame[];
}

/** Reads each game of a file. A bad one does not stop the rest, but a file with no good one is refused. */
export function readEachGame<Part, Game>(parts: readonly Part[], read: (part: Part) => Game): Series<Game> {
  const games: Game[] = [];
  const refused: RefusedGame[] = [];
  for (const [at, part] of parts.entries()) {
    try {
      games.push(read(part));
    } catch (error) {
      refused.push({ game: at + 1, problem: toProblem(error) });
    }
  }
  const [first] = refused;
  if (first && games.length === 0)
    fail(parts.length === 1 ? first.problem : { code: 'in-game', game: first.game, cause: first.problem });
  return { kind: 'series', games, refused };
}
