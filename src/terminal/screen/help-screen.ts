import { excerpt } from '../../core/error.ts';
import type { Match } from '../../records/match.ts';
import { gameWords } from '../../text/games.ts';
import { sayRules } from '../../text/play-texts.ts';
import { screenWords } from '../../text/screen.ts';
import { screenView } from '../games/screen-views.ts';
import type { App, Screen } from './app.ts';
import { drawBars, titled } from './bars.ts';
import type { Canvas } from './canvas.ts';
import { allowedKeys, type GameFrame } from './game-frame.ts';
import type { Input } from './input.ts';
import { isConfirm } from './keys.ts';
import { Scroller } from './scroller.ts';
import { type Span, type StyledLine, span, wrap } from './text.ts';
import { ACCENT, BOLD, DIM } from './theme.ts';

/** A game's rules and keys. */
export class HelpScreen implements Screen {
  readonly #app: App;
  readonly #match: Match;
  readonly #frame: GameFrame | undefined;
  readonly #scroller = new Scroller();

  constructor(app: App, match: Match, frame?: GameFrame) {
    this.#app = app;
    this.#match = match;
    this.#frame = frame;
  }

  handle(input: Input): void {
    this.#scroller.first += this.#scroller.rowsMoved(input);
    if (input.type === 'key' && (isConfirm(input.key) || ['escape', '?'].includes(input.key)))
      this.#app.pop();
  }

  draw(canvas: Canvas): void {
    const { language } = this.#app;
    const { game, seed } = this.#match.header;
    const words = screenWords[language];
    const { name } = gameWords(game, language);
    const rules = sayRules(game, this.#match.position(), language);
    const { top, bottom } = drawBars(canvas, this.#app, {
      title: titled(name, words.keys.help),
      corner: [span(`${words.seed}: ${excerpt(seed)}`, DIM)],
      keys: [
        ['Esc', words.keys.back, 'escape'],
        ['↑↓', words.keys.scroll],
      ],
    });
    const width = Math.min(canvas.width - 2, 100);
    const hanging = (head: Span, text: string): StyledLine[] =>
      wrap([span(text)], width - head.text.length).map((line, row) => [
        row === 0 ? head : span(' '.repeat(head.text.length)),
        ...line,
      ]);
    const keys = allowedKeys([...screenView(game).help(language), ...words.help], this.#frame);
    const keyWidth = Math.max(...keys.map(([key]) => key.length)) + 2;
    const lines = [
      [],
      [span(words.rulesTitle, BOLD)],
      ...(this.#frame?.rules ?? rules).flatMap((rule) => hanging(span('• ', ACCENT), rule)),
      [],
      [span(words.keysTitle, BOLD)],
      ...keys.flatMap(([key, text]) => hanging(span(key.padEnd(keyWidth), ACCENT), text)),
    ];
    const rows = this.#scroller.window(canvas, top, bottom, lines.length);
    canvas.lines((canvas.width - width) >> 1, top, lines.slice(...rows));
  }
}
