import { fail, type Problem, toProblem } from '../core/error.ts';
import type { Chunks } from './archive-reader.ts';
import type { ImportOptions, ImportResult, Incoming, UnreadAttempt } from './import.ts';
import { archivedGames, importGames } from './import.ts';
import type { GamesFile } from './open-file.ts';
import type { RecordStore } from './record-store.ts';

export interface ImportFile {
  readonly name: string;
  /** An exported history's bytes, or what `parseFile` gave. Throws a `PetakError` if the file holds no games. */
  read(): Promise<{ readonly kind: 'history'; readonly chunks: Chunks } | GamesFile>;
}

export interface FilesResult extends ImportResult {
  /** The files that could not be read, or not to their end. */
  readonly unread: readonly { readonly file: string; readonly problem: Problem }[];
}

/** Imports many files as one stream of games, so that the store is listed once. A bad file does not stop the rest. */
export async function importFiles(
  files: Iterable<ImportFile>,
  store: RecordStore,
  options: ImportOptions,
): Promise<FilesResult> {
  const attempts: UnreadAttempt[] = [];
  const unread: { file: string; problem: Problem }[] = [];
  async function* incoming(): AsyncGenerator<Incoming> {
    for (const { name: file, read } of files) {
      try {
        const content = await read();
        yield* content.kind === 'history'
          ? archivedGames(content.chunks, attempts, file)
          : fileGames(content, file);
      } catch (error) {
        if (options.signal?.aborted) return;
        unread.push({ file, problem: toProblem(error) });
      }
    }
  }
  const result = await importGames(incoming(), store, options, attempts);
  return { ...result, ...(options.signal?.aborted && { stopped: result.stopped ?? 'cancelled' }), unread };
}

function fileGames({ records, refused = [] }: GamesFile, file: string): Incoming[] {
  return [
    ...records.map((record) => ({ file, line: 1, id: record.header.id, read: () => record })),
    ...refused.map(({ game, problem }) => ({
      file,
      line: 1,
      id: undefined,
      read: () => fail({ code: 'in-game', game, cause: problem }),
    })),
  ];
}
