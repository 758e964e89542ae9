import { followPace, ghostEnding } from '../../app/challenge/describe.ts';
import type { PauseReason } from '../../app/play-session.ts';
import { PlaySession } from '../../app/play-session.ts';
import type { ViewState } from '../../app/view-state.ts';
import type { Actions } from '../../core/action.ts';
import type { Position } from '../../core/game.ts';
import type { Point } from '../../core/grid.ts';
import type { Match } from '../../records/match.ts';
import { explain } from '../../text/explain.ts';
import { gameWords } from '../../text/games.ts';
import { historyWords } from '../../text/history.ts';
import { clockFace } from '../../text/language.ts';
import { matchLabel } from '../../text/match-label.ts';
import { screenWords } from '../../text/screen.ts';
import { waitingWords } from '../../text/waiting.ts';
import { screenView } from '../games/screen-views.ts';
import { paceLine } from '../pace-line.ts';
import type { App, Screen } from './app.ts';
import { drawBars, titled } from './bars.ts';
import { drawBoardLayout, messageWidth } from './board-layout.ts';
import type { Canvas } from './canvas.ts';
import { EndPanel } from './end-panel.ts';
import { GameCursor } from './game-cursor.ts';
import { allowedKeys, type GameFrame } from './game-frame.ts';
import { gameKeys } from './game-keys.ts';
import { hintMessage, logLines } from './game-lines.ts';
import { HelpScreen } from './help-screen.ts';
import type { Input, KeyInput, MouseInput } from './input.ts';
import { keyStep } from './keys.ts';
import { LeavingKeys } from './leaving-keys.ts';
import { MouseGestures } from './mouse-gestures.ts';
import { Pager } from './pager.ts';
import { showPattern } from './pattern-screen.ts';
import { progressLine } from './progress.ts';
import { PATTERN_KEY, turnStep } from './proof-steps.ts';
import { ReviewScreen } from './review-screen.ts';
import { type StyledLine, span } from './text.ts';
import { BOLD } from './theme.ts';
import type { Gesture, ScreenState, ScreenView } from './view.ts';

const FRAME_MS = 90;

/** A game being played, and its end screen. */
export class GameScreen implements Screen {
  readonly #app: App;
  readonly #match: Match;
  readonly #view: ScreenView;
  readonly #cursor: GameCursor;
  readonly #session: PlaySession;
  readonly #pointer: MouseGestures;
  readonly #leaving: LeavingKeys;
  readonly #pager = new Pager();
  readonly #frame: GameFrame | undefined;
  readonly #stopSaving: (() => void) | undefined;
  readonly #stopWatching: () => void;
  #ending: EndPanel | undefined;
  readonly #pace: ReturnType<typeof followPace> | undefined;
  /** Any key cuts the last action's animation short. */
  #animating = false;
  /** The last position's chances stay up through a short wait, so that they do not flicker. */
  #chances: ViewState['chances'];
  #lastKeyActed = false;
  #tool: string | undefined;

  constructor(app: App, match: Match, left?: string, frame?: GameFrame) {
    this.#app = app;
    this.#frame = frame;
    this.#match = match;
    this.#pace = match.header.ghost && followPace(match, match.header.ghost);
    this.#view = screenView(match.header.game);
    this.#cursor = new GameCursor(match, this.#view);
    this.#session = frame?.session ?? new PlaySession(match, app.host.jobs, (error) => app.showError(error));
    this.#pointer = new MouseGestures({
      make: (gesture, cell) => this.#gesture(gesture, cell),
      count: (click) => match.countClick(click),
    });
    this.#leaving = new LeavingKeys(app, match, left, () => this.#stop());
    this.#stopSaving = frame ? undefined : app.host.autosave(match);
    this.#stopWatching = this.#session.view.subscribe(() => app.redraw());
    this.#updateEnding();
    match.resume();
  }

  hide(hidden: boolean): void {
    this.#pause('hidden', hidden);
  }

  close(): string | undefined {
    this.#stopWatching();
    this.#session.close();
    this.#ending?.close();
    this.#stopSaving?.();
    return this.#ending?.sentence ?? (this.#app.warned ? undefined : screenWords[this.#app.language].kept);
  }

  handle(input: Input): void {
    if (input.type === 'key') this.#onKey(input);
    else if (input.type === 'focus') this.#onFocus(input.focused);
    else if (input.type === 'wheel') this.#cursor.scroll({ x: input.by.x * 3, y: input.by.y * 3 });
    else if ('button' in input) this.#onMouse(input);
  }

  #onFocus(focused: boolean): void {
    if (focused && this.#session.pauses.value.includes('unfocused')) this.#app.ignoreClicks();
    this.#pause(
      'unfocused',
      !focused && this.#view.timed && (this.#match.clockRuns || this.#session.paused.value),
    );
  }

  #onKey({ key, queued }: KeyInput): void {
    // Repeats that piled up behind a slow moment would go on playing after the key was let go.
    if (queued && this.#lastKeyActed) return;
    this.#lastKeyActed = false;
    this.#session.refusal.value = undefined;
    this.#pointer.reset();
    this.#pointer.forgetClick();
    this.#animating = false;
    const name = key.toLowerCase();
    if (this.#frame?.barredKeys.includes(name) && !this.#leaving.question()) return;
    if (this.#leaving.handle(name) || this.#changeScreen(name)) return;
    if (this.#session.paused.value) {
      this.#goOn();
      return;
    }
    // A key that would play out of sight only brings the cursor back.
    if (this.#cursor.isOutOfSight && this.#view.onKey(name, this.#state())) {
      this.#cursor.moveTo(this.#cursor.at);
      return;
    }
    const action = name === 'u' ? 'undo' : this.#ending ? undefined : this.#keyAction(name);
    const move = keyStep(key, this.#cursor.board.rowsInView);
    if (action) this.#playAll(action);
    else if (move && this.#view.hasCursor && !this.#ending)
      this.#cursor.moveTo(this.#cursor.board.step(this.#cursor.at, move));
    else if (move) this.#cursor.board.scrollBy(move);
    this.#lastKeyActed = action !== undefined;
  }

  /** None of these keys plays, so a key that is held as the game ends never leaves the end screen. */
  #changeScreen(key: string): boolean {
    const app = this.#app;
    const pattern = this.#session.walkthrough.value?.explanation.pattern;
    const offer = this.#ending?.offers.find((offered) => offered.key === key);
    if (offer) offer.run();
    else if (key === PATTERN_KEY && pattern) showPattern(app, pattern.name);
    else if (key === '?' || key === 'f1') app.push(new HelpScreen(app, this.#match, this.#frame));
    else if (key === 'v' && this.#ending) app.push(new ReviewScreen(app, this.#match));
    else if (key === 'm' || (key === 'escape' && !this.#dismissCoach())) app.routes.menu();
    else return key === 'escape';
    return true;
  }

  /** Does what a key does by itself, or gives the action to play. */
  #keyAction(key: string): Actions<Position> | undefined {
    const tool = this.#view.toolFor?.(key, this.#session.view.value.position);
    if (tool) this.#tool = tool === this.#tool ? undefined : tool;
    else if (key === 'tab') this.#pager.turn();
    else if (turnStep(this.#session.walkthrough.value, key)) this.#cursor.showStep(this.#session.view.value);
    else if (key === 'p') this.#pause('player', true);
    else if (key === 'o') this.#session.toggleChances();
    else if (key === 't') void this.#session.hint().then(() => this.#showHint());
    else return this.#view.onKey(key, this.#state());
    return undefined;
  }

  #showHint(): void {
    this.#tool = undefined;
    this.#cursor.showHint(this.#session.view.value, !this.#session.hasMoreHint);
    this.#app.redraw();
  }

  #onMouse(input: MouseInput): void {
    if (input.type === 'press' && this.#leaving.dismiss()) {
      this.#app.ignoreClicks();
      return;
    }
    if (this.#session.paused.value) {
      if (input.type !== 'press') return;
      this.#goOn();
      this.#app.ignoreClicks();
      return;
    }
    const cell = this.#cursor.board.cellAt(input);
    if (input.type === 'press') this.#session.refusal.value = undefined;
    if (input.type === 'press' && !cell) {
      this.#cursor.board.clickFrame(input);
      this.#cursor.scroll({ x: 0, y: 0 });
    }
    if (this.#ending) return;
    if (cell && this.#view.hasCursor) this.#cursor.at = cell;
    this.#pointer.feed(input, cell);
  }

  #gesture(gesture: Gesture, cell: Point): boolean {
    const action = this.#ending ? undefined : this.#view.onMouse(gesture, cell, this.#state());
    if (action === undefined) return false;
    // A right click counts once it is known to be no half of a chord.
    if (gesture === 'mark') this.#match.countClick('right');
    this.#playAll(action);
    return true;
  }

  /** Stops the coach's work, and puts the hint and the tool away. Returns whether there was any. */
  #dismissCoach(): boolean {
    const session = this.#session;
    const any =
      session.hintTask.running ||
      session.chancesTask.running ||
      session.view.value.hint !== undefined ||
      this.#tool !== undefined;
    this.#tool = undefined;
    if (session.chancesTask.running) session.toggleChances();
    session.closeHint();
    return any;
  }

  #playAll(actions: Actions<Position>): void {
    this.#session.playGesture(actions, (action) => this.#play(action));
  }

  #play(action: string): boolean {
    if (!this.#session.play(action)) return false;
    this.#animating = true;
    this.#tool = undefined;
    const { position, last } = this.#session.view.value;
    if (last && this.#view.replacesBoard?.(last.before, position))
      this.#app.ignoreClicks((this.#view.frames?.(last.events) ?? 0) * FRAME_MS);
    if (!this.#view.hasCursor || (last && this.#view.movesFocus?.(last.events)))
      this.#cursor.moveTo(this.#view.focus(position));
    const wasOver = this.#ending !== undefined;
    this.#updateEnding();
    if (wasOver || this.#ending) this.#cursor.showFocus(this.#session.view.value);
    return true;
  }

  #stop(): void {
    this.#goOn();
    this.#play('stop');
  }

  #updateEnding(): void {
    this.#ending?.close();
    this.#ending =
      this.#match.outcome === 'unfinished'
        ? undefined
        : new EndPanel(this.#app, this.#match, this.#view, !this.#frame);
  }

  #pause(reason: PauseReason, paused: boolean): void {
    this.#pointer.reset();
    this.#session.setPaused(reason, paused);
  }

  #goOn(): void {
    this.#pause('player', false);
    this.#pause('unfocused', false);
  }

  #state(): ScreenState {
    const { language, theme } = this.#app;
    const view = this.#session.view.value;
    const { last } = view;
    const frame =
      last && this.#animating ? Math.floor((performance.now() - last.since) / FRAME_MS) : Infinity;
    return {
      ...view,
      language,
      theme,
      ms: this.#match.ms,
      cursor: this.#view.hasCursor && !this.#ending ? this.#cursor.at : undefined,
      tool: this.#tool,
      pressed: this.#pointer.pressed,
      chances: this.#chances,
      frame: frame < (this.#view.frames?.(last?.events ?? []) ?? 0) ? frame : undefined,
    };
  }

  /** The progress of the coach's work, or else the hint in words. Call it while drawing. */
  #coachLines(): StyledLine[] {
    const [app, session] = [this.#app, this.#session];
    const { language } = app;
    const { chances } = session.view.value;
    const solving = progressLine(app, session.chancesTask, waitingWords[language].hint);
    if (solving || !session.chancesTask.running) this.#chances = chances;
    const progress = progressLine(app, session.hintTask, waitingWords[language].hint) ?? solving;
    return progress ? [progress] : hintMessage(session, language);
  }

  draw(canvas: Canvas): void {
    const [app, match, view, ending] = [this.#app, this.#match, this.#view, this.#ending];
    const { language } = app;
    const words = gameWords(match.header.game, language);
    const paused = this.#session.paused.value;
    const advice = this.#coachLines();
    const state = this.#state();
    if (match.clockRuns) app.redrawIn(1001 - (state.ms % 1000));
    if (state.frame !== undefined) app.redrawIn(FRAME_MS);
    this.#cursor.fitScreen(canvas, state);

    const question = this.#leaving.question();
    const keys = allowedKeys(gameKeys(match, view, paused, language), this.#frame);
    const body = drawBars(canvas, app, {
      title: titled(words.name, matchLabel(match.header, language)),
      corner:
        this.#frame?.corner() ??
        (match.assisted ? [span(historyWords[language].assisted, { fg: 'note' })] : []),
      keys: question?.keys ?? ending?.keys(keys) ?? keys,
    });
    const blank = { text: ' '.repeat(view.cellWidth) };
    const refusal = this.#session.refusal.value;
    const urgent: StyledLine[] = refusal ? [[span(explain(refusal, language), { fg: 'bad' })]] : advice;
    const width = messageWidth(canvas);
    const note = () => [...(view.note?.(state, width) ?? []), ...this.#leaving.wayBack()];
    const usual = () => (ending ? [...ending.lines(width), ...note()] : urgent.length > 0 ? urgent : note());
    drawBoardLayout(canvas, body, {
      board: this.#cursor.board,
      look: {
        painter: paused ? () => blank : view.painter(state),
        frame: ending?.style,
        marked: ending || paused ? undefined : this.#cursor.at,
        offscreenTarget: paused ? undefined : view.offscreenTarget?.(state.position),
      },
      banner: paused
        ? [span(` ${screenWords[language].paused} `, { ...BOLD, inverse: true })]
        : this.#frame?.banner(),
      panel: view.panel(state),
      panelWidth: view.panelWidth(state.position, language),
      status: [...words.status(state.position, state.outcome), clockFace(state.ms)],
      messages: question
        ? [question.line]
        : paused
          ? []
          : [...(this.#frame ? [this.#frame.line()] : this.#ghostLines()), ...usual()],
      messageRows: view.messageRows,
      pager: ending ? undefined : this.#pager,
      log: view.logs ? logLines(this.#session, language) : undefined,
    });
  }

  #ghostLines(): StyledLine[] {
    const { language } = this.#app;
    const verdict = ghostEnding(this.#match, language);
    if (verdict) return [[span(verdict, BOLD)]];
    return this.#pace ? [paceLine(this.#pace(language))] : [];
  }
}
