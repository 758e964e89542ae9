import type { GameTypes } from '../../core/game.ts';
import { type Point, type Size, samePoint } from '../../core/grid.ts';
import type { Match } from '../../records/match.ts';
import { recordLevel } from '../../records/summary.ts';
import { explain } from '../../text/explain.ts';
import { gameWords } from '../../text/games.ts';
import { historyWords } from '../../text/history.ts';
import { clockFace } from '../../text/language.ts';
import { levelLabel } from '../../text/names.ts';
import { plainWords } from '../../text/plain.ts';
import { screenWords } from '../../text/screen.ts';
import { screenView } from '../games/screen-views.ts';
import { lastCellOf } from '../last-cell.ts';
import { Advisor } from './advisor.ts';
import type { App, Screen } from './app.ts';
import { drawBars, titled } from './bars.ts';
import { drawBoardLayout } from './board-layout.ts';
import type { Canvas } from './canvas.ts';
import { Ending } from './ending.ts';
import { gameKeys } from './game-keys.ts';
import { HelpScreen } from './help-screen.ts';
import type { Input, KeyInput, MouseInput } from './input.ts';
import { keyStep } from './keys.ts';
import { MouseGestures } from './mouse-gestures.ts';
import { ReviewScreen } from './review-screen.ts';
import { type StyledLine, span } from './text.ts';
import { BOLD, DIM } from './theme.ts';
import type { Gesture, ScreenState, ScreenView } from './view.ts';
import { Viewport } from './viewport.ts';

const FRAME_MS = 90;
const LOGGED_TURNS = 8;

/** A game being played, and its end screen. */
export class GameScreen implements Screen {
  readonly #app: App;
  readonly #match: Match;
  readonly #view: ScreenView;
  readonly #board: Viewport;
  readonly #advisor: Advisor;
  readonly #pointer: MouseGestures;
  readonly #stopSaving: () => void;
  /** Why the clock is stopped. It runs when no reason is left. */
  readonly #pauses = new Set<'asked' | 'hidden' | 'unfocused'>();
  /** The cursor, or in a game without one the cell that the view follows. */
  #cursor: Point;
  #ending: Ending | undefined;
  #last: { before: GameTypes['position']; events: readonly GameTypes['event'][]; at: number } | undefined;
  #log: string[][] = [];
  #refusal: string | undefined;
  #lastKeyActed = false;
  #screen: Size | undefined;

  constructor(app: App, match: Match) {
    this.#app = app;
    this.#match = match;
    this.#view = screenView(match.header.game);
    this.#board = new Viewport(match.position(), this.#view);
    this.#advisor = new Advisor(app, match);
    this.#pointer = new MouseGestures({
      make: (gesture, cell) => this.#gesture(gesture, cell),
      count: (click) => match.countClick(click),
    });
    this.#stopSaving = app.host.saved.keep(match);
    const played = this.#view.hasCursor ? lastCellOf(match) : undefined;
    this.#cursor = played ?? this.#view.focus(match.position());
    this.#settle();
    match.resume();
  }

  hide(hidden: boolean): void {
    this.#pause('hidden', hidden);
  }

  close(): string | undefined {
    this.#advisor.dismiss();
    this.#ending?.close();
    this.#stopSaving();
    return this.#ending?.sentence ?? (this.#app.warned ? undefined : screenWords[this.#app.language].kept);
  }

  handle(input: Input): void {
    if (input.type === 'key') this.#onKey(input);
    else if (input.type === 'focus') this.#onFocus(input.focused);
    else if (input.type === 'wheel') this.#scroll({ x: input.by.x * 3, y: input.by.y * 3 });
    else if (input.type !== 'background') this.#onMouse(input);
  }

  #onFocus(focused: boolean): void {
    if (focused && this.#pauses.has('unfocused')) this.#app.ignoreClicks();
    this.#pause(
      'unfocused',
      !focused && this.#view.timed && (this.#match.clockRuns || this.#pauses.size > 0),
    );
  }

  #onKey({ key, queued }: KeyInput): void {
    // Repeats that piled up behind a slow moment would go on playing after the key was let go.
    if (queued && this.#lastKeyActed) return;
    this.#lastKeyActed = false;
    this.#refusal = undefined;
    this.#pointer.reset();
    if (this.#last) this.#last.at = -Infinity;
    const name = key.toLowerCase();
    if (this.#leave(name)) return;
    if (this.#pauses.size > 0) {
      this.#goOn();
      return;
    }
    const action = name === 'u' ? 'undo' : this.#ending ? undefined : this.#actionOf(name);
    const move = keyStep(key, this.#board.rowsInView);
    if (action) this.#play(action);
    else if (move && this.#view.hasCursor && !this.#ending)
      this.#moveTo(this.#board.step(this.#cursor, move));
    else if (move) this.#board.scrollBy(move);
    this.#lastKeyActed = action !== undefined;
  }

  /** None of these keys plays, so a key that is held as the game ends never leaves the end screen. */
  #leave(key: string): boolean {
    const app = this.#app;
    const { header, game, settings } = this.#match;
    if (key === '?' || key === 'f1') app.push(new HelpScreen(app, header));
    else if (key === 'n') app.routes.start({ game: header.game, ...game.again(settings) });
    else if (key === 'v' && this.#ending) app.push(new ReviewScreen(app, this.#match));
    else if (key === 'r') app.routes.play(this.#match.retry());
    else if (key === 'm' || (key === 'escape' && !this.#advisor.dismiss())) app.routes.menu();
    else return key === 'escape';
    return true;
  }

  /** Does what a key does by itself, or gives the action to play. */
  #actionOf(key: string): string | undefined {
    if (key === 'x') return 'stop';
    if (key === 'p') this.#pause('asked', true);
    else if (key === 'o' && this.#view.hasChances) this.#advisor.toggleChances();
    else if (key === 't') this.#advisor.askHint(() => this.#showHint());
    else return this.#view.onKey(key, this.#sight());
    return undefined;
  }

  #showHint(): void {
    const { hint } = this.#advisor;
    const cell = hint && this.#view.hintCell?.(hint.advice, hint.level);
    if (cell && !(hint.more && samePoint(cell, this.#board.nearestInView(cell)))) this.#moveTo(cell);
  }

  #onMouse(input: MouseInput): void {
    if (this.#pauses.size > 0) {
      if (input.type !== 'press') return;
      this.#goOn();
      this.#app.ignoreClicks();
      return;
    }
    const cell = this.#board.cellAt(input);
    if (input.type === 'press') this.#refusal = undefined;
    if (input.type === 'press' && !cell) {
      this.#board.clickFrame(input);
      this.#scroll({ x: 0, y: 0 });
    }
    if (this.#ending) return;
    if (cell && this.#view.hasCursor) this.#cursor = cell;
    this.#pointer.feed(input, cell);
  }

  #gesture(gesture: Gesture, cell: Point): boolean {
    const action = this.#ending ? undefined : this.#view.onMouse(gesture, cell, this.#sight());
    if (action === undefined) return false;
    // A right click counts once it is known to be no half of a chord.
    if (gesture === 'mark') this.#match.countClick('right');
    this.#play(action);
    return true;
  }

  #play(action: string): void {
    const { language } = this.#app;
    const before = this.#match.position();
    const result = this.#match.play(action);
    if (!result.ok) {
      this.#refusal = explain(result.refusal, language);
      return;
    }
    const { events } = result;
    this.#last = events.length > 0 ? { before, events, at: performance.now() } : undefined;
    const told =
      action === 'undo'
        ? [plainWords[language].undone]
        : gameWords(this.#match.header.game, language).events(events);
    if (told.length > 0) this.#log = [...this.#log.slice(-LOGGED_TURNS), told];
    if (!this.#view.hasCursor) this.#moveTo(this.#view.focus(this.#match.position()));
    this.#advisor.moved();
    this.#settle();
  }

  #settle(): void {
    this.#ending?.close();
    this.#ending =
      this.#match.outcome === 'unfinished' ? undefined : new Ending(this.#app, this.#match, this.#view);
  }

  #moveTo(cell: Point): void {
    this.#cursor = cell;
    this.#board.bringIn(cell);
  }

  /** The cursor comes along, so that no key acts on a cell out of sight. */
  #scroll(by: Point): void {
    this.#board.scrollBy(by);
    if (this.#view.hasCursor) this.#cursor = this.#board.nearestInView(this.#cursor);
  }

  #pause(reason: 'asked' | 'hidden' | 'unfocused', paused: boolean): void {
    if (paused && !this.#ending) this.#pauses.add(reason);
    else this.#pauses.delete(reason);
    this.#pointer.reset();
    if (this.#pauses.size > 0) this.#match.pause();
    else this.#match.resume();
  }

  #goOn(): void {
    this.#pause('asked', false);
    this.#pause('unfocused', false);
  }

  #sight(): ScreenState {
    const { language, theme } = this.#app;
    const last = this.#last;
    const frame = last ? Math.floor((performance.now() - last.at) / FRAME_MS) : 0;
    const animated = last && frame < (this.#view.frames?.(last.events) ?? 0);
    return {
      language,
      theme,
      position: this.#match.position(),
      reveal: this.#ending?.reveal,
      outcome: this.#match.outcome,
      ms: this.#match.ms,
      cursor: this.#view.hasCursor && !this.#ending ? this.#cursor : undefined,
      pressed: this.#pointer.pressed,
      hint: this.#advisor.hint,
      chances: this.#advisor.chances,
      last: last && { before: last.before, events: last.events, frame: animated ? frame : undefined },
    };
  }

  draw(canvas: Canvas): void {
    const [app, match, view, ending] = [this.#app, this.#match, this.#view, this.#ending];
    const { language } = app;
    const words = gameWords(match.header.game, language);
    const paused = this.#pauses.size > 0;
    const advice = this.#advisor.lines();
    const state = this.#sight();
    if (match.clockRuns) app.redrawIn(1001 - (state.ms % 1000));
    if (state.last?.frame !== undefined) app.redrawIn(FRAME_MS);
    if (canvas.width !== this.#screen?.width || canvas.height !== this.#screen.height)
      this.#board.bringIn(this.#cursor);
    this.#screen = canvas;

    const body = drawBars(canvas, app, {
      title: titled(words.name, levelLabel(recordLevel(match.header), language)),
      corner: match.assisted ? [span(historyWords[language].assisted, { fg: 'note' })] : [],
      keys: gameKeys(match, view, paused, language),
    });
    const blank = { text: ' '.repeat(view.cellWidth) };
    const urgent: StyledLine[] = this.#refusal ? [[span(this.#refusal, { fg: 'bad' })]] : advice;
    const note = () => view.note?.(state) ?? [];
    drawBoardLayout(canvas, body, {
      board: this.#board,
      look: {
        painter: paused ? () => blank : view.painter(state),
        frame: ending?.style,
        marked: ending || paused ? undefined : this.#cursor,
        offscreenTarget: paused ? undefined : view.offscreenTarget?.(state.position),
      },
      banner: paused ? [span(` ${screenWords[language].paused} `, { ...BOLD, inverse: true })] : undefined,
      panel: view.panel(state),
      panelWidth: view.panelWidth(state.position, language),
      status: [...words.status(state.position, state.outcome), clockFace(state.ms)],
      messages: paused ? [] : ending ? [...ending.lines(), ...note()] : urgent.length > 0 ? urgent : note(),
      log: view.logs ? this.#logLines() : undefined,
    });
  }

  #logLines(): StyledLine[] {
    const latest = this.#log.at(-1);
    return this.#log.flatMap((turn) => turn.map((text) => [span(text, turn === latest ? undefined : DIM)]));
  }
}
