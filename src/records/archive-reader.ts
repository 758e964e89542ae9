import { fail } from '../core/error.ts';
import { readLine } from '../core/json-lines.ts';
import { LineDecoder } from '../core/line-decoder.ts';
import type { NumberedLine } from '../core/text-file.ts';
import { checkFileSize } from '../core/text-file.ts';
import { isAttemptLine, MAX_ATTEMPT_LOG_BYTES } from './attempt.ts';
import type { GameRecord } from './record.ts';
import { isHeaderLine, parseRecordLines } from './record.ts';
export type ArchiveProblem = { code: 'not-a-history' };

export type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** The most that one stored game may hold: millions of actions. A history may hold any number of games. */
export const MAX_RECORD_BYTES = 256 * 1024 * 1024;
/** A file that has shown no record by here is something else. */
const MAX_TITLE_BYTES = 1024 * 1024;
const SLICE_BYTES = 1 << 16;

/** The lines of one game of a history. */
export interface ArchivedGame {
  readonly lines: readonly NumberedLine[];
  /** It ends the file, without a line break. */
  readonly mayBeTorn: boolean;
}

/** Cuts a history into its games as its bytes arrive, so that only one game is held at a time. Attempts go to `onAttempt`. */
export async function* splitArchive(
  chunks: Chunks,
  onAttempt?: (line: NumberedLine) => void,
): AsyncGenerator<ArchivedGame> {
  const decoder = new LineDecoder();
  let game: NumberedLine[] | undefined;
  let hasHeader = false;
  let isBlank = true;
  let bytes = 0;
  let attemptBytes = 0;
  const isOther = () => !hasHeader && attemptBytes === 0 && !isBlank;

  function* take(lines: readonly NumberedLine[]): Generator<ArchivedGame> {
    for (const line of lines) {
      isBlank = false;
      if (isAttemptLine(line.text)) {
        attemptBytes += line.text.length;
        checkFileSize(attemptBytes, MAX_ATTEMPT_LOG_BYTES);
        onAttempt?.(line);
        continue;
      }
      const isHeader = isHeaderLine(line);
      // What is left of a damaged header still starts a game, or it would spoil the one above.
      if (isHeader || /"(id|settings|seed)"\s*:/.test(line.text)) {
        if (game && (hasHeader || isHeader)) yield { lines: game, mayBeTorn: false };
        if (hasHeader) bytes = 0;
        game = [];
      }
      hasHeader ||= isHeader;
      game?.push(line);
    }
  }

  for await (const chunk of chunks) {
    for (let at = 0; at < chunk.length; at += SLICE_BYTES) {
      const slice = chunk.subarray(at, at + SLICE_BYTES);
      bytes += slice.length;
      yield* take(decoder.add(slice));
      if (bytes > MAX_TITLE_BYTES && isOther()) fail({ code: 'not-a-history' });
      checkFileSize(bytes, MAX_RECORD_BYTES);
    }
  }
  const unended = decoder.end().map((line) => ({ ...line, text: line.text.replaceAll('\0', '') }));
  yield* take(unended.filter(({ text }) => text !== ''));
  if (isOther()) fail({ code: 'not-a-history' });
  if (game) yield { lines: game, mayBeTorn: unended.length > 0 };
}

/** Only the end of a file can be torn. Anywhere else a broken last entry is damage, not to be dropped in silence. */
export function parseArchivedGame({ lines, mayBeTorn }: ArchivedGame): GameRecord {
  const record = parseRecordLines(lines);
  const last = lines[lines.length - 1];
  if (!mayBeTorn && last.text.startsWith('{')) readLine(last, () => {});
  return record;
}
