import { fail } from '../../core/error.ts';
import { LineDecoder } from '../../core/line-decoder.ts';
import { checkFileSize, MAX_FILE_BYTES, type NumberedLine } from '../../core/text-file.ts';
import type { Chunks } from '../../records/archive-reader.ts';
import { beginsJson, JsonValues } from './json-values.ts';

/** JSON begins within this many lines, or the input is something else. */
const MAX_TITLE_LINES = 100;

/**
 * Gives each JSON value as soon as its last line has arrived. Input with no JSON in it is given whole, as bytes, for
 * the readers of other formats. Text above the first value is taken for a title.
 */
export async function* readInput(chunks: Chunks): AsyncGenerator<NumberedLine | Uint8Array> {
  const values = new JsonValues();
  const lines = new LineDecoder();
  let unread: Uint8Array[] | undefined = [];
  let unreadBytes = 0;
  let titleLines = 0;

  function* take(next: readonly NumberedLine[]): Generator<NumberedLine> {
    for (const line of next) {
      if (unread && (!beginsJson(line.text) || titleLines > MAX_TITLE_LINES)) {
        titleLines++;
        continue;
      }
      unread = undefined;
      // What is copied from a web page or a chat may end with the fence of its code block.
      if (line.text.startsWith('```')) continue;
      yield* values.add(line);
    }
    if (!unread && lines.held + values.held > MAX_FILE_BYTES)
      fail({ code: 'position-too-large', megabytes: MAX_FILE_BYTES / 1024 / 1024 });
  }

  for await (const chunk of chunks) {
    unread?.push(chunk);
    unreadBytes += chunk.length;
    if (unread) checkFileSize(unreadBytes);
    // In slices, so that a long input that is no JSON is never cut into lines.
    for (let at = 0; at < chunk.length && titleLines <= MAX_TITLE_LINES; at += 1 << 16)
      yield* take(lines.add(chunk.subarray(at, at + (1 << 16))));
  }
  yield* take(lines.end());
  yield* values.end();
  if (unread && titleLines === 0) fail({ code: 'no-position' });
  if (unread) yield Buffer.concat(unread);
}
