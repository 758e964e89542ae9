import { findNewBests } from '../../app/new-bests.ts';
import { chooseNextStep, type NextStep } from '../../app/next-step.ts';
import { Task } from '../../app/task.ts';
import type { Match } from '../../records/match.ts';
import { type Summary, summarize } from '../../records/summary.ts';
import { endingWords, gameWords } from '../../text/games.ts';
import { matchNotes } from '../../text/match-notes.ts';
import { readPlayed } from '../today/played.ts';
import type { App } from './app.ts';
import type { KeyHelp } from './bars.ts';
import { endOffers, NEXT_STEP_KEY, nextStepOffer } from './end-offers.ts';
import type { Page } from './page-screen.ts';
import { flow, quietFigure, type StyledLine, span } from './text.ts';
import { DIM, type Style } from './theme.ts';
import type { ScreenView } from './view.ts';

/** What an end screen says. It is worked out once, since on a large board that takes a while. */
export class EndPanel {
  readonly style: Style;
  /** The ending in a line, to leave on the terminal. */
  readonly sentence: string;
  readonly #app: App;
  readonly #headline: StyledLine;
  readonly #figures: readonly StyledLine[];
  readonly #task = new Task();
  readonly #choosing = new Task();
  readonly #usualOffers: Page['actions'];
  #nextStep: NextStep | undefined;
  #bests: readonly string[] = [];
  readonly #winWithoutBest: boolean;

  /** A race's ending is not `solo`, and offers nothing. */
  constructor(app: App, match: Match, view: ScreenView, solo: boolean) {
    const { title, lines } = endingWords(match, app.language) ?? { title: '', lines: [] };
    const { outcome } = match;
    const summary = summarize(match);
    this.#app = app;
    this.style = { fg: outcome === 'won' ? 'good' : outcome === 'stopped' ? 'accent' : 'bad', bold: true };
    this.sentence = [title, ...lines].join(' ');
    this.#headline = [span(` ${title} `, { ...this.style, inverse: true }), span(` ${lines.join(' ')}`)];
    const figures = view.figures?.(match, app.language) ?? [];
    this.#figures = figures.map(([label, value]) => quietFigure(label, value));
    this.#winWithoutBest = outcome === 'won' && summary.assisted;
    this.#usualOffers = solo ? endOffers(app, match) : [];
    if (solo) this.#chooseNextStep(match, summary);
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

  /** The keys beyond those of every end screen. */
  get offers(): Page['actions'] {
    const next = this.#nextStep && nextStepOffer(this.#app, this.#nextStep);
    return next ? [next, ...this.#usualOffers] : this.#usualOffers;
  }

  /** The foot of the screen, with the best next step first. */
  keys(usual: readonly KeyHelp[]): KeyHelp[] {
    const keys = [...usual, ...this.offers.map(({ key, label }) => [key, label] as const)];
    const isBest = ([shown]: KeyHelp) => shown === (this.#nextStep?.kind === 'review' ? 'v' : NEXT_STEP_KEY);
    return [...keys.filter(isBest), ...keys.filter((key) => !isBest(key))];
  }

  lines(width: number): StyledLine[] {
    const words = matchNotes[this.#app.language];
    const bests = this.#bests.join(' ');
    const verdict = this.#winWithoutBest
      ? span(words.setsNoBest, DIM)
      : span(bests, { fg: 'good', bold: true });
    return [this.#headline, ...flow(this.#figures, width, '   '), ...(verdict.text ? [[verdict]] : [])];
  }

  close(): void {
    this.#task.cancel();
    this.#choosing.cancel();
  }

  #chooseNextStep(match: Match, game: Summary): void {
    const { host } = this.#app;
    const choose = (signal: AbortSignal) =>
      chooseNextStep(
        { kind: 'game', game, review: () => host.jobs.run('review', [match.record], signal) },
        { readPlayed: () => readPlayed(host, signal), small: false },
      );
    this.#app.after(
      this.#choosing.run(choose, (step) => {
        this.#nextStep = step;
      }),
    );
  }
}
