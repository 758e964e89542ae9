import { stopLeftGame } from '../../app/stop-left-game.ts';
import type { Match } from '../../records/match.ts';
import { screenGuardWords } from '../../text/screen-guards.ts';
import type { App } from './app.ts';
import type { KeyHelp } from './bars.ts';
import { type StyledLine, span } from './text.ts';
import { ACCENT, DIM } from './theme.ts';

type Way = 'stop' | 'retry' | 'again';

const WAYS: Readonly<Record<string, Way | undefined>> = { x: 'stop', r: 'retry', n: 'again' };
/** The way back is offered for this long on the next game's clock. */
const WAY_BACK_MS = 10_000;

interface LeavingOptions {
  /** Restarting is part of racing the clock, so it does not ask, and one key goes back. */
  readonly quick: boolean;
  /** The game under way that was left for this one. */
  readonly left: Match | undefined;
  stop(): void;
}

/** The keys that end a game or leave it for another. No stray one may cost a game under way. */
export class Leaving {
  readonly #app: App;
  readonly #match: Match;
  readonly #options: LeavingOptions;
  #asked: Way | undefined;
  /** The game that `b` goes back to, until it is stopped. */
  #left: Match | undefined;

  constructor(app: App, match: Match, options: LeavingOptions) {
    this.#app = app;
    this.#match = match;
    this.#options = options;
    this.#left = options.left;
    if (options.left) match.subscribe(() => this.#hasMovedOn && this.#stopLeft());
  }

  get #underWay(): boolean {
    return this.#match.outcome === 'unfinished' && this.#match.canUndo;
  }

  /** An ending or a hint counts too, since on a retry either tells of the mines of the game that was left. */
  get #hasMovedOn(): boolean {
    const { ms, outcome, record } = this.#match;
    return ms >= WAY_BACK_MS || outcome !== 'unfinished' || record.entries.at(-1)?.action === 'hint';
  }

  #stopLeft(): void {
    const { store, warn } = this.#app.host;
    if (this.#left) void stopLeftGame(store, this.#left.header.id, warn);
    this.#left = undefined;
  }

  /** Returns whether the key was used. Any key answers a question, and only `y` says yes. */
  handle(key: string): boolean {
    const [asked, way, left] = [this.#asked, Object.hasOwn(WAYS, key) ? WAYS[key] : undefined, this.#left];
    if (asked) {
      // A key that is held must not make the question flicker.
      if (way !== asked) this.#asked = undefined;
      if (key === 'y') this.#go(asked);
    } else if (key === 'b' && left) {
      this.#app.routes.play(left, this.#underWay ? this.#match : undefined);
    } else if (!way) {
      return false;
    } else if (way === 'stop') {
      if (this.#match.outcome === 'unfinished') this.#asked = way;
    } else if (this.#underWay && !this.#options.quick) {
      this.#asked = way;
    } else {
      this.#go(way);
    }
    return true;
  }

  /** Takes a click as a no. Returns whether there was a question. */
  dismiss(): boolean {
    const asked = this.#asked !== undefined;
    this.#asked = undefined;
    return asked;
  }

  /** The question that waits for an answer, with its keys. */
  question(): { line: StyledLine; keys: KeyHelp[] } | undefined {
    const words = screenGuardWords[this.#app.language];
    return (
      this.#asked && {
        line: [span(words.questions[this.#asked], { fg: 'note', bold: true })],
        keys: [
          ['y', words.yes],
          ['Esc', words.no, 'escape'],
        ],
      }
    );
  }

  wayBack(): StyledLine[] {
    const line = [span('b ', ACCENT), span(screenGuardWords[this.#app.language].back, DIM)];
    return this.#left ? [line] : [];
  }

  #go(way: Way): void {
    const [match, { routes }] = [this.#match, this.#app];
    const left = this.#underWay ? match : match.outcome === 'unfinished' ? this.#left : undefined;
    const offered = this.#options.quick || way === 'retry' ? left : undefined;
    if (left !== this.#left) this.#stopLeft();
    if (way === 'stop') this.#options.stop();
    else if (way === 'retry') routes.play(match.retry(), offered);
    else routes.start({ game: match.header.game, ...match.game.again(match.settings) }, offered);
  }
}
