import { toProblem } from '../../core/error.ts';
import { latestRules } from '../../core/rules.ts';
import { type GameName, gameByName } from '../../games/list.ts';
import { explain } from '../../text/explain.ts';
import { gameWords } from '../../text/games.ts';
import { screenWords } from '../../text/screen.ts';
import type { App, Screen } from './app.ts';
import { drawBars, titled } from './bars.ts';
import type { Canvas } from './canvas.ts';
import type { Input } from './input.ts';
import { keyHeading } from './keys.ts';
import { type StyledLine, span, wrap } from './text.ts';
import { BOLD } from './theme.ts';

const DIGITS = 7;

/** A form of whole numbers. The game's own rules check them as they are typed. */
export class CustomScreen implements Screen {
  readonly #app: App;
  readonly #game: GameName;
  readonly #fields: { name: string; text: string }[];
  readonly #start: (settings: Record<string, number>) => void;
  #at = 0;
  /** The first digit typed in a field replaces what was there. */
  #fresh = true;

  constructor(
    app: App,
    game: GameName,
    values: Record<string, number>,
    start: (settings: Record<string, number>) => void,
  ) {
    this.#app = app;
    this.#game = game;
    this.#fields = Object.entries(values).map(([name, value]) => ({ name, text: String(value) }));
    this.#start = start;
  }

  handle(input: Input): void {
    if (input.type === 'key') this.#onKey(input.key);
    else if (input.type === 'paste') this.#paste(input.text);
  }

  /** Each number in the text is typed in a field, from this one down. Nothing else in it counts. */
  #paste(text: string): void {
    const numbers = text.match(/\d+/g)?.slice(0, this.#fields.length - this.#at) ?? [];
    for (const [i, digits] of numbers.entries()) {
      if (i > 0) this.#onKey('tab');
      for (const digit of digits) this.#onKey(digit);
    }
  }

  #onKey(key: string): void {
    const field = this.#fields[this.#at];
    const heading =
      key === 'shift-tab' ? 'up' : ['tab', 'space', 'x', ','].includes(key) ? 'down' : keyHeading(key);
    const clicked = this.#fields.findIndex(({ name }) => name === key);
    if (key === 'escape') this.#app.pop();
    else if (key === 'enter' && !this.#problem()) this.#start(this.#settings());
    else if (/^\d$/.test(key)) field.text = ((this.#fresh ? '' : field.text) + key).slice(0, DIGITS);
    else if (key === 'backspace') field.text = field.text.slice(0, -1);
    else if (heading === 'left' || heading === 'right') {
      field.text = String(Math.max(0, Number(field.text) + (heading === 'left' ? -1 : 1)));
    } else if (heading)
      this.#at = (this.#at + (heading === 'up' ? this.#fields.length - 1 : 1)) % this.#fields.length;
    else if (clicked >= 0) this.#at = clicked;
    this.#fresh = !/^(\d|backspace)$/.test(key);
  }

  draw(canvas: Canvas): void {
    const { language } = this.#app;
    const words = screenWords[language];
    const labels: Record<string, string> = words.fields;
    const { top, bottom } = drawBars(canvas, this.#app, {
      title: titled(gameWords(this.#game, language).name, words.menu.custom),
      keys: [
        ['Enter', words.keys.start, 'enter'],
        ['Esc', words.keys.back, 'escape'],
        ['0-9', words.keys.type],
        ['↑↓', words.keys.choose],
      ],
    });
    const airy = bottom - top > 14;
    const lines = this.#fields.flatMap(({ name, text }, i): StyledLine[] => {
      const box = ` ${text.padStart(DIGITS)} `;
      const line: StyledLine = [
        { text: labels[name].padEnd(10), key: name, style: i === this.#at ? BOLD : undefined },
        { text: box, key: name, style: i === this.#at ? { bg: 'cursor', fg: 'black' } : { underline: true } },
      ];
      return airy ? [line, []] : [line];
    });
    const problem = wrap([span(this.#problem() ?? '', { fg: 'bad' })], Math.min(canvas.width - 2, 70));
    canvas.centre(top + Math.max(0, (bottom - top - lines.length - 3) >> 1), [...lines, ...problem]);
  }

  #settings(): Record<string, number> {
    return Object.fromEntries(this.#fields.map(({ name, text }) => [name, Number(text)]));
  }

  #problem(): string | undefined {
    try {
      const settings = this.#settings();
      latestRules(gameByName(this.#game), settings).checkSettings(settings);
      return undefined;
    } catch (error) {
      return explain(toProblem(error), this.#app.language);
    }
  }
}
