import { fail } from '../../core/error.ts';
import {
  checkFileSize,
  detectEncoding,
  MAX_FILE_BYTES,
  type NumberedLine,
  splitLines,
} from '../../core/text-file.ts';
import { beginsJson, JsonValues } from './json-values.ts';

/** JSON begins within this many lines, or the input is something else. */
const MAX_TITLE_LINES = 100;

type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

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

/** Turns bytes into numbered lines as they arrive. Node's `readline` would do, but reads only UTF-8. */
class LineDecoder {
  #decoder: TextDecoder | undefined;
  #firstByte: Uint8Array = new Uint8Array();
  #rest = '';
  #linesBefore = 0;
  #afterReturn = false;

  get held(): number {
    return this.#rest.length;
  }

  add(chunk: Uint8Array): NumberedLine[] {
    const bytes = this.#decoder ? chunk : Buffer.concat([this.#firstByte, chunk]);
    // It takes two bytes to tell the encoding.
    if (!this.#decoder && bytes.length < 2) {
      this.#firstByte = bytes;
      return [];
    }
    this.#decoder ??= new TextDecoder(detectEncoding(bytes));
    const decoded = this.#decoder.decode(bytes, { stream: true });
    const text = this.#afterReturn ? decoded.replace(/^\n/, '') : decoded;
    if (decoded !== '') this.#afterReturn = text.endsWith('\r');
    const cut = Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r')) + 1;
    if (cut === 0) {
      this.#rest += text;
      return [];
    }
    const whole = this.#rest + text.slice(0, cut);
    this.#rest = text.slice(cut);
    return this.#number(whole);
  }

  end(): NumberedLine[] {
    return this.#number(this.#decoder ? this.#rest : new TextDecoder().decode(this.#firstByte));
  }

  #number(text: string): NumberedLine[] {
    const before = this.#linesBefore;
    this.#linesBefore += text.match(/\r\n?|\n/g)?.length ?? 0;
    return splitLines(text).map((line) => ({ ...line, number: before + line.number }));
  }
}
