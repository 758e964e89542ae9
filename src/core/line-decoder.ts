import type { NumberedLine } from './text-file.ts';
import { detectEncoding, splitLines } from './text-file.ts';
/** Turns bytes into numbered lines as they arrive. Node's `readline` reads only UTF-8, and browsers have none. */
export class LineDecoder {
  #decoder: TextDecoder | undefined;
  #firstByte: Uint8Array = new Uint8Array();
  #rest = '';
  #linesBefore = 0;
  #afterReturn = false;

  /** How many characters wait for their line to end. */
  get held(): number {
    return this.#rest.length;
  }

  add(chunk: Uint8Array): NumberedLine[] {
    const bytes = this.#decoder ? chunk : this.#afterFirstByte(chunk);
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

  #afterFirstByte(chunk: Uint8Array): Uint8Array {
    return this.#firstByte.length === 0 ? chunk : Uint8Array.from([...this.#firstByte, ...chunk]);
  }

  #number(text: string): NumberedLine[] {
    const before = this.#linesBefore;
    this.#linesBefore += text.match(/\r\n?|\n/g)?.length ?? 0;
    return splitLines(text, before + 1);
  }
}
