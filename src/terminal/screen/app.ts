import { toProblem } from '../../core/error.ts';
import type { Match } from '../../records/match.ts';
import { explain } from '../../text/explain.ts';
import type { Language } from '../../text/language.ts';
import { screenWords } from '../../text/screen.ts';
import type { BrowserPlace, Host, NewGame } from '../host.ts';
import { Canvas } from './canvas.ts';
import { DOUBLE_CLICK_MS, DoubleClick } from './double-click.ts';
import type { Input, MouseInput } from './input.ts';
import { span, wrap } from './text.ts';
import { detectTheme } from './theme.ts';
import { Tty } from './tty.ts';

/** One screen: the menu, a game, the history. */
export interface Screen {
  draw(canvas: Canvas): void;
  handle(input: Input): void;
  /** It can no longer be seen, or can again. */
  hide?(hidden: boolean): void;
  /** Returns a line to leave on the terminal, should the program end now. */
  close?(): string | undefined;
}

/** The ways from one screen to another, so that no two screens need to import each other. */
export interface Routes {
  menu(): void;
  /** `left` is the id of a game under way that the player may want back. */
  start(request: NewGame, left?: string): void;
  play(match: Match, left?: string): void;
}

export type Exit = 'quit' | 'race' | 'browser' | BrowserPlace;

const SMALLEST = { width: 36, height: 12 };
/** A notice outlasts the keys of a fast player for this long. */
const NOTICE_MS = 4000;

/** Runs a stack of screens in the terminal. Input goes to the top one, which is then drawn again. */
export class App {
  readonly host: Host;
  readonly language: Language;
  readonly routes: Routes;
  readonly theme = detectTheme();
  /** Whether the disk has given any trouble. */
  warned = false;
  readonly #tty: Tty;
  readonly #screens: Screen[] = [];
  readonly #onExit: (exit: Exit) => void;
  readonly #doubleClick = new DoubleClick();
  #notices: { text: string; shownAt?: number }[] = [];
  #shown: Canvas | undefined;
  #frame: NodeJS.Immediate | undefined;
  #wake: { at: number; timer: NodeJS.Timeout } | undefined;
  #tooSmall = false;
  #ignoreClicksUntil = 0;

  constructor(host: Host, routes: Routes, onExit: (exit: Exit) => void) {
    this.host = host;
    this.language = host.language;
    this.routes = routes;
    this.#onExit = onExit;
    this.theme.ascii = host.preferences.read().ascii ?? this.theme.ascii;
    host.onWarning = (text) => this.#warn(text);
    const invalidated = () => {
      this.#shown = undefined;
      this.redraw();
    };
    const away = (away: boolean) => this.#top?.hide?.(away || this.#tooSmall);
    this.#tty = new Tty({ input: (input) => this.#receive(input), invalidated, away }, this.theme.rich);
  }

  get #top(): Screen | undefined {
    return this.#screens.at(-1);
  }

  /** Warnings and failures, for a screen to draw above its keys. */
  get notices(): string[] {
    for (const notice of this.#notices) notice.shownAt ??= performance.now();
    return this.#notices.map(({ text }) => text);
  }

  /** Closes every screen, and only then makes the next, so that it finds the last game saved. */
  show(make: () => Screen): void {
    this.#closeAll();
    this.push(make());
  }

  push(screen: Screen): void {
    this.#top?.hide?.(true);
    this.#screens.push(screen);
    if (this.#tooSmall) screen.hide?.(true);
    this.redraw();
  }

  /** Goes back to the screen below, or else to the menu. */
  pop(): void {
    this.#screens.pop()?.close?.();
    if (this.#top) this.#top.hide?.(this.#tooSmall);
    else this.routes.menu();
    this.redraw();
  }

  /** `lines` are left on the terminal, where they can be copied. */
  exit(exit: Exit, lines?: readonly string[]): void {
    const lastLine = this.#closeAll();
    const exitLine = lines?.join('\n') ?? lastLine;
    this.#tty.close();
    clearTimeout(this.#wake?.timer);
    for (const { text, shownAt } of this.#notices) if (shownAt === undefined) console.error(text);
    if (exitLine) console.log(exitLine);
    this.#onExit(exit);
  }

  /** However often it is asked, it draws once, after all the input that has come. */
  redraw(): void {
    this.#frame ??= setImmediate(() => this.#draw());
  }

  /** For a clock or an animation. Call it while drawing. */
  redrawIn(ms: number): void {
    const at = performance.now() + ms;
    if (this.#wake && this.#wake.at <= at) return;
    clearTimeout(this.#wake?.timer);
    const timer = setTimeout(() => {
      this.#wake = undefined;
      this.redraw();
    }, ms);
    this.#wake = { at, timer };
  }

  /** The click that focuses a window, or the second half of a double click, must not land on a board not yet seen. */
  ignoreClicks(shownInMs = 0): void {
    this.#ignoreClicksUntil = performance.now() + shownInMs + DOUBLE_CLICK_MS;
  }

  /** Shows what was wrong with some input. Any other error is a bug, and ends the program. */
  showError(error: unknown): void {
    this.#notices.push({ text: explain(toProblem(error), this.language) });
    this.redraw();
  }

  /** Leaves a screen whose work was refused, and says why. */
  back(error: unknown): void {
    this.pop();
    this.showError(error);
  }

  /** Draws again when some work has ended. By default a refusal is shown as a notice. */
  after(work: Promise<unknown>, failed = (error: unknown) => this.showError(error)): void {
    void work.catch(failed).then(() => this.redraw());
  }

  /** Plays a stored game, if there is one. */
  resume(opening: Promise<Match | undefined>): void {
    this.after(opening.then((match) => match && this.routes.play(match)));
  }

  #warn(text: string): void {
    this.warned = true;
    this.#notices.push({ text });
    this.redraw();
  }

  #closeAll(): string | undefined {
    const exitLines = this.#screens.splice(0).map((screen) => screen.close?.());
    return exitLines[0];
  }

  #receive(input: Input): void {
    this.redraw();
    if (input.type === 'background') {
      this.theme.light = input.light;
      return;
    }
    const now = performance.now();
    if (input.type === 'press' && this.#isStray(input)) return;
    if (input.type === 'key') {
      // A click that follows a key is no part of a run of clicks.
      this.#doubleClick.reset();
      this.#ignoreClicksUntil = 0;
    }
    const clicked = input.type === 'press' && input.button === 'left' ? this.#shown?.keyAt(input) : undefined;
    const key = input.type === 'key' ? input.key : clicked;
    if (key !== undefined || input.type === 'press') {
      this.#notices = this.#notices.filter(({ shownAt = now }) => now - shownAt < NOTICE_MS);
    }
    const screen = this.#top;
    if (key === 'q' || key === 'Q' || key === 'ctrl-d') this.exit('quit');
    else if (!this.#tooSmall) screen?.handle(clicked ? { type: 'key', key: clicked, queued: false } : input);
    if (input.type !== 'press') return;
    if (clicked) this.#doubleClick.begin(input);
    if (this.#top !== screen) this.ignoreClicks();
  }

  #isStray(press: MouseInput): boolean {
    return this.#doubleClick.completes(press) || performance.now() < this.#ignoreClicksUntil;
  }

  #draw(): void {
    this.#frame = undefined;
    const screen = this.#top;
    if (!screen) return;
    const canvas = new Canvas(this.#tty.size, this.theme);
    const tooSmall = canvas.width < SMALLEST.width || canvas.height < SMALLEST.height;
    if (tooSmall !== this.#tooSmall) screen.hide?.(tooSmall);
    this.#tooSmall = tooSmall;
    if (tooSmall) {
      const text = screenWords[this.language].tooSmall(SMALLEST.width, SMALLEST.height);
      canvas.lines(0, 0, wrap([span(text)], canvas.width));
    } else {
      screen.draw(canvas);
    }
    const fits = this.#shown?.width === canvas.width && this.#shown.height === canvas.height;
    this.#tty.writeFrame(canvas.changesFrom(fits ? this.#shown : undefined));
    this.#shown = canvas;
  }
}
