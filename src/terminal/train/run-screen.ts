import { modeTitle, roundNote, runFigures, runSummary } from '../../app/training/describe.ts';
import type { TrainingMode, TrainingServices } from '../../app/training/puzzle-sources.ts';
import { TrainingRun } from '../../app/training/training-run.ts';
import { Walkthrough } from '../../app/walkthrough.ts';
import { explain } from '../../text/explain.ts';
import { patternTitles } from '../../text/mines/pattern-titles.ts';
import { explainProof } from '../../text/mines/proof.ts';
import {
  minesLeftFigure,
  puzzleLabel,
  puzzlePrompt,
  puzzleWords,
  verdictLines,
} from '../../text/mines/puzzles.ts';
import { screenWords } from '../../text/screen.ts';
import { trainWords } from '../../text/train.ts';
import { trainCommandWords } from '../../text/train-commands.ts';
import { walkthroughWords } from '../../text/walkthrough.ts';
import type { App, Screen } from '../screen/app.ts';
import { type Body, drawBars, type KeyHelp, titled } from '../screen/bars.ts';
import type { Canvas } from '../screen/canvas.ts';
import type { Input } from '../screen/input.ts';
import { isConfirm } from '../screen/keys.ts';
import { showPattern } from '../screen/pattern-screen.ts';
import { PATTERN_KEY, proofStepLines, turnStep } from '../screen/proof-steps.ts';
import { Scroller } from '../screen/scroller.ts';
import { flow, quietFigure, type StyledLine, span, wrap } from '../screen/text.ts';
import { BOLD, DIM } from '../screen/theme.ts';
import { placeBoardAndText, UNREAD_MS } from './layout.ts';
import { PuzzleBoard } from './puzzle-board.ts';

/** A run of puzzles in full screen. */
export class RunScreen implements Screen {
  readonly #app: App;
  readonly #services: TrainingServices;
  readonly #run: TrainingRun;
  readonly #scroller = new Scroller();
  readonly #unsubscribe: () => void;
  #board: PuzzleBoard | undefined;
  #proof: Walkthrough | undefined;
  #changedAt = 0;

  constructor(app: App, services: TrainingServices, mode: TrainingMode, seed?: string) {
    this.#app = app;
    this.#services = services;
    this.#run = new TrainingRun(mode, services, seed);
    this.#unsubscribe = this.#run.state.subscribe(({ phase, round, error }) => {
      if (round && round.session !== this.#board?.session) this.#board = new PuzzleBoard(round.session);
      this.#proof = undefined;
      this.#scroller.first = 0;
      this.#changedAt = performance.now();
      if (phase === 'failed') app.after(Promise.reject(error), (cause) => app.back(cause));
      app.ignoreClicks();
      app.redraw();
    });
    void this.#run.next();
  }

  hide(hidden: boolean): void {
    this.#run.hide(hidden);
  }

  close(): undefined {
    this.#unsubscribe();
    this.#run.close();
  }

  handle(input: Input): void {
    const run = this.#run;
    const { phase, round } = run.state.value;
    const key = input.type === 'key' ? input.key.toLowerCase() : '';
    const verdict = round?.session.verdict.value;
    if (key === 'escape') this.#app.pop();
    else if (phase === 'summary') this.#handleSummary(key);
    else if (phase !== 'puzzle' || !round) return;
    else if (!verdict) {
      if (key === 'v') round.session.giveUp();
      else if (key === 'n') void run.next();
      else this.#board?.handle(input);
    } else if (key === 'n' || (isConfirm(key) && this.#isRead())) void run.next();
    else if (key === PATTERN_KEY)
      showPattern(this.#app, this.#proof?.explanation.pattern?.name ?? round.puzzle.pattern);
    else if (key === 't' && verdict.deductions.length > 0) {
      const explanation = explainProof(round.puzzle.position, verdict.deductions, { cell: verdict.answer });
      this.#proof = this.#proof ? undefined : new Walkthrough(explanation);
    } else if (!turnStep(this.#proof, key)) this.#scroller.first += this.#scroller.rowsMoved(input);
  }

  draw(canvas: Canvas): void {
    const { language } = this.#app;
    const run = this.#run;
    const { title, detail } = modeTitle(run.mode, language);
    const back: KeyHelp = ['Esc', screenWords[language].keys.back, 'escape'];
    const body = drawBars(canvas, this.#app, { title: titled(title, detail), keys: [...this.#keys(), back] });
    const { phase } = run.state.value;
    if (phase === 'summary' || !this.#board) {
      const lines = this.#messageLines().flatMap((line) => wrap(line, canvas.width - 2));
      canvas.centre(Math.max(body.top, (body.floor - lines.length) >> 1), lines);
      return;
    }
    if (run.storm) this.#app.redrawIn(200);
    this.#drawPuzzle(canvas, body, this.#board);
  }

  /** Each refused Enter starts the wait again, so a held key never gets through. */
  #isRead(): boolean {
    const since = this.#changedAt;
    this.#changedAt = performance.now();
    return this.#changedAt - since > UNREAD_MS;
  }

  #handleSummary(key: string): void {
    const run = this.#run;
    if (key === 'm') run.reviewMissed();
    else if (key === 'r' && run.isScored) {
      this.#app.pop();
      this.#app.push(new RunScreen(this.#app, this.#services, run.mode));
    }
  }

  #keys(): KeyHelp[] {
    const { language } = this.#app;
    const run = this.#run;
    const { keys, space, arrows } = screenWords[language];
    const words = trainCommandWords[language].keys;
    const { phase, round, missed } = run.state.value;
    const verdict = round?.session.verdict.value;
    const offered = (...all: (KeyHelp | false)[]) => all.filter((key) => key !== false);
    if (phase === 'summary')
      return offered(run.isScored && ['r', words.again], missed.length > 0 && ['m', words.missed]);
    if (!round) return [];
    if (!verdict)
      return offered(
        [arrows, keys.move],
        [space, keys.open, 'space'],
        ['f', keys.flag],
        ['v', words.answer],
        run.canSkip && ['n', words.skip],
      );
    const pattern = walkthroughWords[language].pattern(patternTitles[language][round.puzzle.pattern]);
    return offered(
      ['Enter', words.next, 'n'],
      verdict.deductions.length > 0 && ['t', words.why],
      !this.#proof && [PATTERN_KEY, pattern],
    );
  }

  #messageLines(): StyledLine[] {
    const { language } = this.#app;
    const words = trainWords[language];
    if (this.#run.state.value.phase !== 'summary')
      return [[span(this.#run.mode.kind === 'mistake' ? words.looking : words.making, DIM)]];
    const { heading, lines, isBest } = runSummary(this.#run, language);
    const best = isBest ? [[span(words.newBest, { fg: 'good', bold: true })]] : [];
    return [
      [span(heading, BOLD)],
      [],
      ...lines.map((line) => [span(line)]),
      ...best,
      ...this.#unsavedLines(),
    ];
  }

  #drawPuzzle(canvas: Canvas, body: Body, board: PuzzleBoard): void {
    const { corner, text, width } = placeBoardAndText(canvas, body, board.width);
    board.draw(canvas, corner, this.#app.language, this.#proof?.step.value);
    const lines = this.#textLines(board, width).flatMap((line) => wrap(line, width));
    canvas.lines(
      text.x,
      text.y,
      lines.slice(...this.#scroller.window(canvas, text.y, body.bottom, lines.length)),
    );
  }

  #textLines(board: PuzzleBoard, width: number): StyledLine[] {
    const { language } = this.#app;
    const run = this.#run;
    const { puzzle, position } = board.session;
    const verdict = board.session.verdict.value;
    const figures = [minesLeftFigure(position.value, language), ...runFigures(run, language)];
    const status = [
      ...flow(
        figures.map((figure) => quietFigure(...figure)),
        width,
        '   ',
      ),
      ...this.#unsavedLines(),
      [],
    ];
    if (this.#proof) return [...status, ...proofStepLines(this.#proof, language)];
    if (!verdict) {
      const { last } = run.state.value;
      const refusal = board.refusal ? [[span(explain(board.refusal, language), { fg: 'bad' })]] : [];
      const note = span(roundNote(run, language), run.storm && last?.solved === false ? { fg: 'bad' } : DIM);
      return [...status, [span(puzzlePrompt(puzzle, language), BOLD)], ...refusal, [], [note]];
    }
    const isWaiting = run.state.value.phase === 'loading';
    return [
      ...status,
      [
        span(puzzleWords[language].headings[verdict.kind], {
          fg: verdict.kind === 'right' ? 'good' : 'bad',
          bold: true,
        }),
      ],
      ...verdictLines(puzzle, verdict, language).map((line) => [span(line)]),
      [],
      ...flow(board.legend(language), width, '  '),
      [span(isWaiting ? trainWords[language].making : puzzleLabel(puzzle, language), DIM)],
    ];
  }

  /** A notice goes away, but this stays for as long as it is true. */
  #unsavedLines(): StyledLine[] {
    const isUnsaved = this.#services.attemptLog.saveProblem.value !== undefined;
    return isUnsaved ? [[span(trainWords[this.#app.language].unsaved, { fg: 'bad' })]] : [];
  }
}
