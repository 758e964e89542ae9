import type { GameTypes } from '../../core/game.ts';
import type { Match } from '../../records/match.ts';
import { type Best, newBests } from '../../records/statistics.ts';
import { summarize } from '../../records/summary.ts';
import { endingWords } from '../../text/games.ts';
import { historyWords } from '../../text/history.ts';
import type { App } from './app.ts';
import { Task } from './task.ts';
import { quietFigure, type StyledLine, span } from './text.ts';
import { DIM, type Style } from './theme.ts';
import type { ScreenView } from './view.ts';

/** What an end screen says. It is worked out once, since on a large board that takes a while. */
export class Ending {
  readonly reveal: GameTypes['reveal'];
  readonly style: Style;
  /** The ending in a line, to leave on the terminal. */
  readonly sentence: string;
  readonly #app: App;
  readonly #story: StyledLine;
  readonly #figures: StyledLine;
  readonly #task: Task;
  #bests: readonly Best[] = [];
  readonly #winWithoutBest: boolean;

  constructor(app: App, match: Match, view: ScreenView) {
    const { title, lines } = endingWords(match, app.language) ?? { title: '', lines: [] };
    const { outcome, ms } = match;
    const summary = summarize(match);
    this.#app = app;
    this.reveal = match.reveal() ?? {};
    this.style = { fg: outcome === 'won' ? 'good' : outcome === 'stopped' ? 'accent' : 'bad', bold: true };
    this.sentence = [title, ...lines].join(' ');
    this.#story = [span(` ${title} `, { ...this.style, inverse: true }), span(` ${lines.join(' ')}`)];
    const figures = view.figures?.({ ms, score: match.score() }, app.language) ?? [];
    this.#figures = figures.flatMap(([label, value], i) => [
      span(i > 0 ? '   ' : ''),
      ...quietFigure(label, value),
    ]);
    this.#winWithoutBest = outcome === 'won' && summary.assisted;
    this.#task = new Task(app);
    if (newBests(summary, []).length === 0) return;
    this.#task.start(
      '',
      (signal) => app.overview(signal),
      ({ games }) => {
        this.#bests = newBests(summary, games);
      },
    );
  }

  lines(): StyledLine[] {
    const words = historyWords[this.#app.language];
    const bests = this.#bests.map((best) => words.newBest[best]).join(' ');
    const verdict = this.#winWithoutBest
      ? span(words.setsNoBest, DIM)
      : span(bests, { fg: 'good', bold: true });
    return [this.#story, this.#figures, verdict.text === '' ? [] : [verdict]].filter(
      (line) => line.length > 0,
    );
  }

  close(): void {
    this.#task.cancel();
  }
}
