import { Walkthrough } from '../../app/walkthrough.ts';
import { clamp } from '../../core/grid.ts';
import { type CataloguePattern, findPattern, PATTERNS } from '../../games/mines/patterns/catalogue.ts';
import { explainPattern } from '../../text/mines/pattern-page.ts';
import { patternTitles, tierTitles } from '../../text/mines/pattern-titles.ts';
import { patternIdeas, patternWords } from '../../text/mines/pattern-words.ts';
import { screenWords } from '../../text/screen.ts';
import { minesView } from '../games/mines/screen.ts';
import type { App, Screen } from './app.ts';
import { drawBars, titled } from './bars.ts';
import type { Canvas } from './canvas.ts';
import type { Input } from './input.ts';
import { isConfirm, keyHeading } from './keys.ts';
import { proofStepLines, turnStep } from './proof-steps.ts';
import { Scroller } from './scroller.ts';
import { fitted, type StyledLine, span, wrap } from './text.ts';
import { ACCENT, BOLD, DIM } from './theme.ts';

/** Puts a pattern's page over the screen, which is as it was when the page is closed. */
export function showPattern(app: App, name: string): void {
  const pattern = findPattern(name);
  if (pattern) app.push(new PatternScreen(app, pattern));
}

/** A pattern's idea, and its example with the proof step by step. */
export class PatternScreen implements Screen {
  readonly #app: App;
  readonly #pattern: CataloguePattern;
  readonly #walkthrough: Walkthrough;
  readonly #scroller = new Scroller();

  constructor(app: App, pattern: CataloguePattern) {
    this.#app = app;
    this.#pattern = pattern;
    this.#walkthrough = new Walkthrough(explainPattern(pattern));
  }

  handle(input: Input): void {
    this.#scroller.first += this.#scroller.rowsMoved(input);
    if (input.type !== 'key') return;
    const { key } = input;
    const heading = keyHeading(key);
    if (key === 'escape') this.#app.pop();
    else if (key === 'enter') this.#practise();
    else if (heading === 'right' || key === 'space') this.#walkthrough.advance();
    else turnStep(this.#walkthrough, heading === 'left' ? '[' : key);
  }

  #practise(): void {
    const mode = { kind: 'practice', pattern: this.#pattern.name } as const;
    this.#app.after(
      import('../train/train-screen.ts').then(({ showTraining }) => showTraining(this.#app, mode)),
    );
  }

  draw(canvas: Canvas): void {
    const { language, theme } = this.#app;
    const { keys } = screenWords[language];
    const words = patternWords[language];
    const { name, tier, position } = this.#pattern;
    const { top, bottom } = drawBars(canvas, this.#app, {
      title: titled(patternTitles[language][name], tierTitles[language][tier]),
      keys: [
        ['Esc', keys.back, 'escape'],
        ['←→', keys.step, 'right'],
        ['Enter', words.practise.toLowerCase(), 'enter'],
      ],
    });
    const width = Math.min(canvas.width - 3, 72);
    const explained = this.#walkthrough.step.value;
    const paint = minesView.painter({ position, outcome: 'unfinished', explained, language, theme, ms: 0 });
    const indent = span(' '.repeat(Math.max(0, (width >> 1) - position.width)));
    const board = position.rows.map((row, y) => [indent, ...Array.from(row, (_, x) => paint(x, y))]);
    const text = (lines: StyledLine[]) => lines.flatMap((line) => wrap(line, width));
    const needsCount = tier === 'mine-count' || tier === 'guessing';
    const lines = [
      [],
      ...text([[span(patternIdeas[language][name])], [span(words.practiseWith(name), DIM)]]),
      [],
      ...board,
      needsCount ? [span(words.mines(position.mines), DIM)] : [],
      ...text(proofStepLines(this.#walkthrough, language, { hidesPattern: true })),
    ];
    const rows = this.#scroller.window(canvas, top, bottom, lines.length);
    canvas.lines((canvas.width - width) >> 1, top, lines.slice(...rows));
  }
}

/** The catalogue as a list to choose from. */
export class PatternListScreen implements Screen {
  readonly #app: App;
  readonly #scroller = new Scroller();
  #chosen = 0;

  constructor(app: App) {
    this.#app = app;
  }

  handle(input: Input): void {
    this.#chosen = clamp(this.#chosen + this.#scroller.rowsMoved(input), 0, PATTERNS.length - 1);
    if (input.type !== 'key') return;
    const clicked = PATTERNS.findIndex(({ name }) => input.key === `pattern-${name}`);
    if (clicked >= 0) this.#chosen = clicked;
    if (input.key === 'escape') this.#app.pop();
    else if (clicked >= 0 || isConfirm(input.key)) showPattern(this.#app, PATTERNS[this.#chosen].name);
  }

  draw(canvas: Canvas): void {
    const { language } = this.#app;
    const words = patternWords[language];
    const { top, bottom } = drawBars(canvas, this.#app, {
      title: titled(words.title),
      keys: [
        ['↑↓', words.choose],
        ['Enter', words.open, 'enter'],
        ['Esc', screenWords[language].keys.back, 'escape'],
      ],
    });
    const width = Math.min(canvas.width - 3, 110);
    const lines: StyledLine[] = [];
    let chosenRow = 0;
    for (const [index, { name, tier }] of PATTERNS.entries()) {
      if (tier !== PATTERNS[index - 1]?.tier) lines.push([], [span(tierTitles[language][tier], BOLD)]);
      const isChosen = index === this.#chosen;
      if (isChosen) chosenRow = lines.length;
      const title = `${isChosen ? '►' : ' '} ${patternTitles[language][name]}`.padEnd(19);
      const key = `pattern-${name}`;
      lines.push([
        { text: title, style: isChosen ? ACCENT : undefined, key },
        { text: fitted(patternIdeas[language][name], width - title.length), style: DIM, key },
      ]);
    }
    const rows = this.#scroller.window(canvas, top, bottom, lines.length, this.#chosen === 0 ? 0 : chosenRow);
    canvas.lines((canvas.width - width) >> 1, top, lines.slice(...rows));
  }
}
