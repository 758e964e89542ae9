import { excerpt } from '../../core/error.ts';
import type { RecordHeader } from '../../play/record.ts';
import { gameWords } from '../../text/games.ts';
import { screenWords } from '../../text/screen.ts';
import type { App, Scene } from './app.ts';
import type { Canvas } from './canvas.ts';
import { drawChrome, titled } from './chrome.ts';
import type { Input } from './input.ts';
import { isConfirm } from './keys.ts';
import { Scroller } from './scroller.ts';
import { type Line, type Span, span, wrap } from './text.ts';
import { ACCENT, BOLD, DIM } from './theme.ts';
import { screenView } from './views.ts';

/** A game's rules and keys. */
export class HelpScene implements Scene {
  readonly #app: App;
  readonly #header: RecordHeader;
  readonly #scroller = new Scroller();

  constructor(app: App, header: RecordHeader) {
    this.#app = app;
    this.#header = header;
  }

  handle(input: Input): void {
    this.#scroller.first += this.#scroller.rowsOf(input);
    if (input.type === 'key' && (isConfirm(input.key) || ['escape', '?'].includes(input.key)))
      this.#app.pop();
  }

  draw(canvas: Canvas): void {
    const { language } = this.#app;
    const { game, seed } = this.#header;
    const words = screenWords[language];
    const { name, rules } = gameWords(game, language);
    const { top, bottom } = drawChrome(canvas, this.#app, {
      title: titled(name, words.keys.help),
      corner: [span(`${words.seed}: ${excerpt(seed)}`, DIM)],
      keys: [
        ['Esc', words.keys.back, 'escape'],
        ['↑↓', words.keys.scroll],
      ],
    });
    const width = Math.min(canvas.width - 2, 100);
    const hanging = (head: Span, text: string): Line[] =>
      wrap([span(text)], width - head.text.length).map((line, row) => [
        row === 0 ? head : span(' '.repeat(head.text.length)),
        ...line,
      ]);
    const keys = [...screenView(game).help(language), ...words.help];
    const keyWidth = Math.max(...keys.map(([key]) => key.length)) + 2;
    const lines = [
      [],
      [span(words.rulesTitle, BOLD)],
      ...rules.flatMap((rule) => hanging(span('• ', ACCENT), rule)),
      [],
      [span(words.keysTitle, BOLD)],
      ...keys.flatMap(([key, text]) => hanging(span(key.padEnd(keyWidth), ACCENT), text)),
    ];
    const rows = this.#scroller.window(canvas, top, bottom, lines.length);
    canvas.lines((canvas.width - width) >> 1, top, lines.slice(...rows));
  }
}
