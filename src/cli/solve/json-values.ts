import type { NumberedLine } from '../../core/text-file.ts';

/** How many more brackets a line opens than it closes. */
function bracketDepth(text: string): number {
  let depth = 0;
  let quoted = false;
  for (let i = 0; i < text.length; i++) {
    const mark = text[i];
    if (mark === '\\') i++;
    else if (mark === '"') quoted = !quoted;
    else if (!quoted && (mark === '{' || mark === '[')) depth++;
    else if (!quoted && (mark === '}' || mark === ']')) depth--;
  }
  return depth;
}

export const beginsJson = (text: string): boolean => /^(\{|\[\s*(\{|$))/.test(text);

/** Cuts lines into JSON values: one a line, or one spread over several. It gives each as soon as it is whole. */
export class JsonValues {
  #parts: string[] = [];
  #firstLine = 0;
  #depth = 0;
  /** How many characters wait for their value to end. */
  held = 0;

  add({ number, text }: NumberedLine): NumberedLine[] {
    const depth = bracketDepth(text);
    // A whole position on a line is no part of a broken one before it.
    const breaksOff =
      this.#parts[0]?.startsWith('{') && depth === 0 && text.startsWith('{') && text.includes('"width"');
    const broken = breaksOff ? this.end() : [];
    if (this.#parts.length === 0) {
      // A broken line must be answered now, since its writer may be waiting.
      if (depth <= 0 || !/[{[,:]$/.test(text)) return [...broken, { number, text }];
      this.#firstLine = number;
    }
    this.#parts.push(text);
    this.held += text.length;
    this.#depth += depth;
    return this.#depth > 0 ? [] : this.end();
  }

  end(): NumberedLine[] {
    const text = this.#parts.join('\n');
    this.#parts = [];
    this.#depth = 0;
    this.held = 0;
    return text === '' ? [] : [{ number: this.#firstLine, text }];
  }
}
