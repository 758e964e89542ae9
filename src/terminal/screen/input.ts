import { createInterface, emitKeypressEvents, type Key } from 'node:readline';
import { PassThrough } from 'node:stream';
import type { Point } from '../../core/grid.ts';
import type { MouseButton } from '../../games/mines/mouse-buttons.ts';

export interface KeyInput {
  readonly type: 'key';
  /** A character as typed, or a name such as `up`, `space`, `enter`, `shift-left` or `ctrl-c`. */
  readonly key: string;
  /** It came in one read with the same key before it: repeats that piled up, rather than presses. */
  readonly queued: boolean;
}

export interface MouseInput extends Point {
  readonly type: 'press' | 'release' | 'move';
  /** In a move, the button that is held, if any. */
  readonly button: MouseButton | undefined;
  /** Ctrl or Alt is held. */
  readonly modified: boolean;
}

export type Input =
  | KeyInput
  | MouseInput
  | { readonly type: 'paste'; readonly text: string }
  | { readonly type: 'wheel'; readonly by: Point }
  | { readonly type: 'focus'; readonly focused: boolean }
  | { readonly type: 'background'; readonly light: boolean };

/** Node's readline decodes keys. It gives these reports as their opening, and then a character at a time. */
const REPORTS: Readonly<Record<string, { part: RegExp; whole: RegExp; read(found: string[]): Input }>> = {
  '\x1b[<': {
    part: /^[\d;]{0,20}$/,
    whole: /^(\d+);(\d+);(\d+)([Mm])$/,
    read: ([code, x, y, end]) => mouseInput(Number(code), Number(x), Number(y), end === 'm'),
  },
  // The mouse of a terminal that knows no other encoding.
  '\x1b[M': {
    part: /^.{0,2}$/s,
    whole: /^(.)(.)(.)$/s,
    read(found) {
      const [code, x, y] = found.map((char) => char.charCodeAt(0) - 32);
      return mouseInput(code, x, y, (code & 99) === 3);
    },
  },
  '\x1b]': {
    part: /^(1|11|11;[\w:/]{0,30})$/u,
    whole: /^11;rgba?:(\w+)\/(\w+)\/(\w+)[\w/]*\p{Cc}\\?$/u,
    read(found) {
      const [red, green, blue] = found.map((hex) => Number.parseInt(hex, 16) / 16 ** hex.length);
      return { type: 'background', light: 0.3 * red + 0.59 * green + 0.11 * blue > 0.5 };
    },
  },
};

const [PASTE_START, PASTE_END] = ['\x1b[200~', '\x1b[201~'];
/** No field takes more of a paste than this many characters. */
const PASTE_LIMIT = 200;

const BUTTONS = ['left', 'middle', 'right'] as const;

function mouseInput(code: number, column: number, row: number, released: boolean): Input {
  if (code & 64) {
    const step = code & 1 ? 1 : -1;
    const sideways = code & (2 | 4 | 8 | 16);
    return { type: 'wheel', by: sideways ? { x: step, y: 0 } : { x: 0, y: step } };
  }
  return {
    type: code & 32 ? 'move' : released ? 'release' : 'press',
    button: code & 128 ? undefined : BUTTONS.at(code & 3),
    modified: (code & (8 | 16)) !== 0,
    x: column - 1,
    y: row - 1,
  };
}

function keyName({ sequence = '', name, ctrl, meta, shift }: Key): string {
  if (name === 'return') return 'enter';
  if (name === 'escape' || name === 'space') return name;
  if (/^\P{Cc}$/u.test(sequence)) return sequence;
  return `${ctrl ? 'ctrl-' : meta ? 'alt-' : shift ? 'shift-' : ''}${name}`;
}

/**
 * Returns a function that takes what the terminal sends, however it is cut up, and reports each input. Written by
 * hand because terminal-kit, the library for this, misreads an escape sequence that arrives in two reads.
 */
export function inputDecoder(onInput: (input: Input) => void): (chunk: Buffer | string) => void {
  const stream = new PassThrough();
  // The interface is only there to say how long a lone Escape may wait for the rest of a sequence.
  emitKeypressEvents(stream, createInterface({ input: new PassThrough(), escapeCodeTimeout: 50 }));
  let report: { opening: string; text: string } | undefined;
  let previous: string | undefined;
  let paste: { text: string; tail: string } | undefined;

  stream.on('keypress', (_: unknown, pressed: Key) => {
    const sequence = pressed.sequence ?? '';
    if (paste) {
      paste.text = (paste.text + sequence).slice(0, PASTE_LIMIT + PASTE_END.length);
      paste.tail = (paste.tail + sequence).slice(-PASTE_END.length);
      if (paste.tail !== PASTE_END) return;
      const text = paste.text.slice(0, -PASTE_END.length);
      paste = undefined;
      return onInput({ type: 'paste', text });
    }
    if (report) {
      const { part, whole, read } = REPORTS[report.opening];
      report.text += sequence;
      const found = whole.exec(report.text);
      if (!found && part.test(report.text)) return;
      report = undefined;
      if (found) return onInput(read(found.slice(1)));
    }
    if (Object.hasOwn(REPORTS, sequence)) {
      report = { opening: sequence, text: '' };
    } else if (sequence.endsWith(PASTE_START)) {
      paste = { text: '', tail: '' };
    } else if (sequence === '\x1b[I' || sequence === '\x1b[O') {
      onInput({ type: 'focus', focused: sequence === '\x1b[I' });
    } else {
      const key = keyName(pressed);
      const queued = key === previous;
      previous = key;
      onInput({ type: 'key', key, queued });
    }
  });

  return (chunk) => {
    previous = undefined;
    // Ctrl-C still works if the end of a paste never comes.
    if (paste && String(chunk) === '\x03') paste = undefined;
    stream.emit('data', chunk);
  };
}
