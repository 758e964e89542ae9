import { openOrWarn } from '../../app/history.ts';
import { Leaving, type WayOut } from '../../app/leaving.ts';
import type { Match } from '../../records/match.ts';
import { screenGuardWords } from '../../text/screen-guards.ts';
import type { App } from './app.ts';
import type { KeyHelp } from './bars.ts';
import { type StyledLine, span } from './text.ts';
import { ACCENT, DIM } from './theme.ts';

const WAYS = new Map<string, WayOut>([
  ['x', 'stop'],
  ['r', 'retry'],
  ['n', 'again'],
]);

/** A stray key is often followed by more, so the way back outlasts the first moves. */
const WAY_BACK_MS = 10_000;

/** The keys that end a game or leave it for another. */
export class LeavingKeys {
  readonly #app: App;
  readonly #match: Match;
  readonly #leaving: Leaving;

  constructor(app: App, match: Match, left: string | undefined, stop: () => void) {
    const { store, warn } = app.host;
    function go(way: WayOut, offered: string | undefined): void {
      if (way === 'stop') stop();
      else if (way === 'retry') app.routes.play(match.retry(), offered);
      else app.routes.start({ game: match.header.game, ...match.game.again(match.settings) }, offered);
    }
    this.#app = app;
    this.#match = match;
    this.#leaving = new Leaving(match, { store, warn, left, wayBackMs: WAY_BACK_MS, go });
  }

  /** Returns whether the key was used. Any key answers a question, and only `y` says yes. */
  handle(key: string): boolean {
    const leaving = this.#leaving;
    const [asked, way, left] = [leaving.asking.value, WAYS.get(key), leaving.left.value];
    // A key that is held must not make the question flicker.
    if (asked) {
      if (way !== asked) leaving.answer(key === 'y');
    } else if (key === 'b' && left) this.#goBack(left);
    else if (way) leaving.request(way);
    else return false;
    return true;
  }

  /** Takes a click as a no. Returns whether there was a question. */
  dismiss(): boolean {
    const asked = this.#leaving.asking.value !== undefined;
    this.#leaving.answer(false);
    return asked;
  }

  /** The question that waits for an answer, with its keys. */
  question(): { line: StyledLine; keys: KeyHelp[] } | undefined {
    const words = screenGuardWords[this.#app.language];
    const asked = this.#leaving.asking.value;
    return (
      asked && {
        line: [span(words.questions[asked], { fg: 'note', bold: true })],
        keys: [
          ['y', words.yes],
          ['Esc', words.no, 'escape'],
        ],
      }
    );
  }

  wayBack(): StyledLine[] {
    const line = [span('b ', ACCENT), span(screenGuardWords[this.#app.language].back, DIM)];
    return this.#leaving.left.value ? [line] : [];
  }

  #goBack(id: string): void {
    const { host, routes } = this.#app;
    const left = this.#leaving.isUnderWay ? this.#match.header.id : undefined;
    this.#app.after(openOrWarn(host.store, id, host.warn).then((match) => match && routes.play(match, left)));
  }
}
