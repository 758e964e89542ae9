import type { LessonView } from '../../app/training/lesson-run.ts';
import { LessonRun } from '../../app/training/lesson-run.ts';
import type { TrainingServices } from '../../app/training/puzzle-sources.ts';
import { formatAction } from '../../core/action.ts';
import type { Problem } from '../../core/error.ts';
import type { Syllabus } from '../../games/mines/course/lessons.ts';
import { gradedGame } from '../../games/mines/course/progress.ts';
import { isCovered } from '../../games/mines/position.ts';
import { restingCell } from '../../games/mines/puzzles/marks.ts';
import {
  lessonEnding,
  lessonFigures,
  lessonHeading,
  lessonInstruction,
  nextButtonLabel,
  refusalText,
  syllabusTitle,
} from '../../text/course/describe.ts';
import { courseWords, lessonTitles } from '../../text/course/words.ts';
import { screenWords } from '../../text/screen.ts';
import { trainWords } from '../../text/train.ts';
import { minesView } from '../games/mines/screen.ts';
import type { App, Screen } from '../screen/app.ts';
import { drawBars, type KeyHelp, titled } from '../screen/bars.ts';
import type { Canvas } from '../screen/canvas.ts';
import type { Input } from '../screen/input.ts';
import { isConfirm } from '../screen/keys.ts';
import { showPattern } from '../screen/pattern-screen.ts';
import { PATTERN_KEY, proofStepLines, turnStep } from '../screen/proof-steps.ts';
import { Scroller } from '../screen/scroller.ts';
import { flow, quietFigure, type StyledLine, span, wrap } from '../screen/text.ts';
import { ACCENT, BOLD, type Style } from '../screen/theme.ts';
import { BoardCursor, CELL_WIDTH } from '../train/board-cursor.ts';
import { placeBoardAndText, UNREAD_MS } from '../train/layout.ts';

const CONTROLS = { device: 'terminal' } as const;
const HEADINGS: Readonly<Record<LessonView['phase'], Style>> = {
  reading: BOLD,
  doing: BOLD,
  slipped: { fg: 'bad', bold: true },
  solved: { fg: 'good', bold: true },
};

/** A lesson or the test in full screen. */
export class LessonScreen implements Screen {
  readonly #app: App;
  readonly #services: TrainingServices;
  readonly #run: LessonRun;
  readonly #scroller = new Scroller();
  readonly #unsubscribe: () => void;
  #cursor: BoardCursor | undefined;
  #cursorPart = -1;
  #refusal: Problem | undefined;
  #changedAt = 0;

  constructor(app: App, services: TrainingServices, syllabus: Syllabus, seed?: string) {
    this.#app = app;
    this.#services = services;
    this.#run = new LessonRun(syllabus, services, seed);
    this.#unsubscribe = this.#run.state.subscribe(({ index, view, error }) => {
      if (view && index !== this.#cursorPart) {
        this.#cursor = new BoardCursor(view.position, restingCell(view));
        this.#cursorPart = index;
        app.ignoreClicks();
      }
      this.#scroller.first = 0;
      this.#changedAt = performance.now();
      if (error) app.after(Promise.reject(error), (cause) => app.back(cause));
      app.redraw();
    });
    void this.#run.start();
  }

  close(): undefined {
    this.#unsubscribe();
    this.#run.close();
  }

  handle(input: Input): void {
    const run = this.#run;
    const { view, finished } = run.state.value;
    const key = input.type === 'key' ? input.key.toLowerCase() : '';
    const pattern = view?.walkthrough?.explanation.pattern;
    if (key) this.#refusal = undefined;
    if (key === 'escape') this.#app.pop();
    else if (!view) return;
    else if (finished || view.phase !== 'doing') {
      if (key === 'n' || (isConfirm(key) && this.#isRead(view))) this.#next();
      else this.#scroller.first += this.#scroller.rowsMoved(input);
    } else if (key === 't') run.hint();
    else this.#play(view, input);
    if (key === PATTERN_KEY && pattern) showPattern(this.#app, pattern.name);
    turnStep(view?.walkthrough, key);
  }

  draw(canvas: Canvas): void {
    const { language } = this.#app;
    const { view, finished } = this.#run.state.value;
    const body = drawBars(canvas, this.#app, {
      title: titled(courseWords[language].title, syllabusTitle(this.#run.syllabus, language)),
      keys: [...this.#keys(), ['Esc', screenWords[language].keys.back, 'escape']],
    });
    if (finished) {
      const lines = this.#endingLines().flatMap((line) => wrap(line, canvas.width - 2));
      canvas.centre(Math.max(body.top, (body.floor - lines.length) >> 1), lines);
    }
    if (finished || !view || !this.#cursor) return;
    const { position, chances, walkthrough } = view;
    const { corner, text, width } = placeBoardAndText(canvas, body, position.width * CELL_WIDTH);
    const paint = minesView.painter({
      position,
      outcome: 'unfinished',
      explained: walkthrough?.step.value,
      chances,
      language,
      theme: canvas.theme,
      ms: 0,
      cursor: view.phase === 'doing' ? this.#cursor.at : undefined,
    });
    this.#cursor.corner = corner;
    canvas.lines(
      corner.x,
      corner.y,
      position.rows.map((row, y) => Array.from(row, (_, x) => paint(x, y))),
    );
    const lines = this.#textLines(view, width).flatMap((line) => wrap(line, width));
    canvas.lines(
      text.x,
      text.y,
      lines.slice(...this.#scroller.window(canvas, text.y, body.bottom, lines.length)),
    );
  }

  /** The key that opens a cell also goes on, so a result waits for a pause in it. */
  #isRead({ phase }: LessonView): boolean {
    const since = this.#changedAt;
    this.#changedAt = performance.now();
    return phase === 'reading' || this.#changedAt - since > UNREAD_MS;
  }

  #play({ position }: LessonView, input: Input): void {
    const asked = this.#cursor?.handle(input);
    if (!asked || !this.#cursor) return;
    const { at } = this.#cursor;
    const verb = asked === 'open' && !isCovered(position, at) ? 'chord' : asked;
    this.#refusal = this.#run.play(formatAction({ verb, at }));
  }

  #next(): void {
    const app = this.#app;
    const run = this.#run;
    const grade = run.gameToPlay;
    if (grade) app.routes.start({ ...gradedGame(grade), game: 'mines' });
    else if (!run.state.value.finished) void run.next();
    else {
      const { next } = this.#ending();
      app.pop();
      if (next) app.push(new LessonScreen(app, this.#services, next));
    }
  }

  #ending() {
    return lessonEnding(this.#run, this.#services.attemptLog.attempts.value, this.#app.language);
  }

  #keys(): KeyHelp[] {
    const { language } = this.#app;
    const run = this.#run;
    const { keys, space, arrows } = screenWords[language];
    const words = courseWords[language];
    const { view, finished } = run.state.value;
    if (!view) return [];
    if (finished || view.phase !== 'doing')
      return [['Enter', nextButtonLabel(run, view, language).toLowerCase(), 'n']];
    const hint: KeyHelp[] = run.canHint ? [['t', words.hint.toLowerCase()]] : [];
    return [[arrows, keys.move], [space, keys.open, 'space'], ['f', keys.flag], ...hint];
  }

  #endingLines(): StyledLine[] {
    const { language } = this.#app;
    const { heading, next } = this.#ending();
    const isUnsaved = this.#services.attemptLog.saveProblem.value !== undefined;
    return [
      [span(heading, BOLD)],
      [],
      [span(next ? courseWords[language].upNext(lessonTitles[language][next.name]) : '')],
      [span(isUnsaved ? trainWords[language].unsaved : '', { fg: 'bad' })],
    ];
  }

  #textLines(view: LessonView, width: number): StyledLine[] {
    const { language } = this.#app;
    const { walkthrough, phase } = view;
    const figures = lessonFigures(this.#run, view, language).map((figure) => quietFigure(...figure));
    const heading = lessonHeading(view, language);
    const steps = walkthrough ? proofStepLines(walkthrough, language) : [];
    const last = this.#refusal
      ? span(refusalText(this.#refusal, view, CONTROLS, language), { fg: 'bad' })
      : span(lessonInstruction(view, CONTROLS, language), ACCENT);
    return [
      ...flow(figures, width, '   '),
      [],
      ...(heading ? [[span(heading, HEADINGS[phase])]] : []),
      // Enter turns the steps of a page, so it needs no keys of its own.
      ...(phase === 'reading' ? steps.slice(0, 1) : steps),
      ...(last.text ? [[], [last]] : []),
    ];
  }
}
