import type { Match } from '../../records/match.ts';
import { screenWords } from '../../text/screen.ts';
import { waitingWords } from '../../text/waiting.ts';
import { type GivenHint, HintLadder } from '../hint-ladder.ts';
import type { App } from './app.ts';
import { Task } from './task.ts';
import { type StyledLine, span } from './text.ts';
import { DIM } from './theme.ts';
import type { ScreenState } from './view.ts';

/** The hint and the chances of a game on screen. Both are worked out in another thread while play goes on. */
export class Advisor {
  hint: GivenHint | undefined;
  chances: ScreenState['chances'];
  readonly #app: App;
  readonly #match: Match;
  readonly #ladder: HintLadder;
  readonly #hinting: Task;
  readonly #solving: Task;
  #wantsChances = false;
  #extraAsks = 0;

  constructor(app: App, match: Match) {
    this.#app = app;
    this.#match = match;
    this.#ladder = new HintLadder(match, app.host);
    this.#hinting = new Task(app);
    this.#solving = new Task(app);
  }

  /** Gives the first level, or the next. `shown` is called when it is there. */
  askHint(shown: () => void): void {
    // A press while the hint is being worked out asks for the level after it.
    this.#extraAsks = this.#hinting.running ? this.#extraAsks + 1 : 0;
    if (this.#hinting.running) return;
    const { language } = this.#app;
    this.#hinting.start(
      waitingWords[language].hint,
      async (signal) => {
        const hint = await this.#ladder.ask(language, undefined, signal);
        return this.#extraAsks > 0 ? this.#ladder.ask(language, hint.level + this.#extraAsks, signal) : hint;
      },
      (hint) => {
        this.hint = hint;
        shown();
      },
    );
  }

  toggleChances(): void {
    this.#wantsChances = !this.#wantsChances;
    this.#solve();
  }

  /** The position has changed. */
  moved(): void {
    this.#hinting.cancel();
    this.hint = undefined;
    this.#solve();
  }

  /** Stops any work, and puts the hint away. Returns whether there was either. */
  dismiss(): boolean {
    const any = this.#hinting.running || this.#solving.running || this.hint !== undefined;
    if (this.#solving.running) this.#wantsChances = false;
    this.#solving.cancel();
    this.#hinting.cancel();
    this.hint = undefined;
    if (!this.#wantsChances) this.chances = undefined;
    return any;
  }

  /** The progress of any work, or else the hint in words. Call it while drawing. */
  lines(): StyledLine[] {
    const solving = this.#solving.progress();
    // The last position's chances bridge a short wait without a flicker, but must not mislead through a long one.
    if (solving) this.chances = undefined;
    const progress = this.#hinting.progress() ?? solving;
    if (progress) return [progress];
    if (!this.hint) return [];
    const more = this.hint.more ? [span(` ${screenWords[this.#app.language].moreHint}`, DIM)] : [];
    return [[span(this.hint.lines.join(' ')), ...more]];
  }

  #solve(): void {
    const { host, language } = this.#app;
    const position = this.#match.position();
    if (!this.#wantsChances || this.#match.outcome !== 'unfinished') {
      this.#solving.cancel();
      this.chances = undefined;
      return;
    }
    this.#solving.start(
      waitingWords[language].hint,
      (signal) => host.think((jobs) => jobs.solve(position), signal),
      (solution) => {
        this.chances = 'probability' in solution ? solution : undefined;
        if (!this.#match.assisted) this.#match.noteHint();
      },
    );
  }
}
