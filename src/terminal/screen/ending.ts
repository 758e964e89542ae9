import { findNewBests } from '../../app/new-bests.ts';
import { Task } from '../../app/task.ts';
import type { Match } from '../../records/match.ts';
import { summarize } from '../../records/summary.ts';
import { endingWords, gameWords } from '../../text/games.ts';
import { matchNotes } from '../../text/match-notes.ts';
import type { App } from './app.ts';
import { quietFigure, type StyledLine, span } from './text.ts';
import { DIM, type Style } from './theme.ts';
import type { ScreenView } from './view.ts';

/** What an end screen says. It is worked out once, since on a large board that takes a while. */
export class Ending {
  readonly style: Style;
  /** The ending in a line, to leave on the terminal. */
  readonly sentence: string;
  readonly #app: App;
  readonly #headline: StyledLine;
  readonly #figures: StyledLine;
  readonly #task = new Task();
  #bests: readonly string[] = [];
  readonly #winWithoutBest: boolean;

  constructor(app: App, match: Match, view: ScreenView) {
    const { title, lines } = endingWords(match, app.language) ?? { title: '', lines: [] };
    const { outcome } = match;
    const summary = summarize(match);
    this.#app = app;
    this.style = { fg: outcome === 'won' ? 'good' : outcome === 'stopped' ? 'accent' : 'bad', bold: true };
    this.sentence = [title, ...lines].join(' ');
    this.#headline = [span(` ${title} `, { ...this.style, inverse: true }), span(` ${lines.join(' ')}`)];
    const figures = view.figures?.(match, app.language) ?? [];
    this.#figures = figures.flatMap(([label, value], i) => [
      span(i > 0 ? '   ' : ''),
      ...quietFigure(label, value),
    ]);
    this.#winWithoutBest = outcome === 'won' && summary.assisted;
    // A challenge is told by who won. Its board competes with no other.
    if (match.header.ghost && !match.header.ghost.own) return;
    const findBests = (signal: AbortSignal) =>
      findNewBests(summary, () => app.host.readHistory(signal), app.host.preferences.read().importedAreMine);
    app.after(
      this.#task.run(findBests, (names) => {
        this.#bests = names.map(gameWords(summary.game, app.language).newBest);
      }),
    );
  }

  lines(): StyledLine[] {
    const words = matchNotes[this.#app.language];
    const bests = this.#bests.join(' ');
    const verdict = this.#winWithoutBest
      ? span(words.setsNoBest, DIM)
      : span(bests, { fg: 'good', bold: true });
    return [this.#headline, this.#figures, verdict.text === '' ? [] : [verdict]].filter(
      (line) => line.length > 0,
    );
  }

  close(): void {
    this.#task.cancel();
  }
}
