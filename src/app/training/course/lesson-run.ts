import { signal } from '@preact/signals-core';
import type { Problem } from '../../../core/error.ts';
import { Exercise, type Slip } from '../../../games/mines/course/exercise.ts';
import { type Help, LESSONS, type Lesson, type Part } from '../../../games/mines/course/lessons.ts';
import { type Move, nextMove } from '../../../games/mines/course/next-move.ts';
import type { Grade } from '../../../games/mines/grades.ts';
import { skipFlagged } from '../../../games/mines/hint/flagged.ts';
import type { MinesPosition } from '../../../games/mines/position.ts';
import { judgeAnswer } from '../../../games/mines/puzzles/verdict.ts';
import { type MinesSolution, solveMines } from '../../../games/mines/solve.ts';
import { randomSeed } from '../../../records/ids.ts';
import { explainAnswer, explainSlip, guessIdea, whereToLook } from '../../../text/course/feedback.ts';
import { examplePage, gamePage, PAGES, type Page } from '../../../text/course/pages.ts';
import type { courseWords } from '../../../text/course/words.ts';
import type { Explanation } from '../../../text/explanation.ts';
import { explainProof } from '../../../text/mines/proof.ts';
import { Task } from '../../task.ts';
import { Walkthrough } from '../../walkthrough.ts';
import type { TrainingServices } from '../puzzle-sources.ts';
import { courseProgress } from './progress.ts';

/** A lesson, or the test that skips lessons. */
export type Syllabus = Lesson | 'test';

/** One screen of a lesson, as every front end draws it. */
export interface LessonView {
  readonly part: Part;
  readonly phase: 'reading' | 'doing' | 'slipped' | 'solved';
  readonly position: MinesPosition;
  readonly walkthrough?: Walkthrough;
  readonly result?: keyof typeof courseWords.en.results;
  /** The move that the walkthrough leads to. */
  readonly move?: Move;
  readonly chances?: MinesSolution;
}

export interface LessonState {
  /** The part on show, from 0. */
  readonly index: number;
  /** Missing until the first part is ready. */
  readonly view?: LessonView;
  readonly finished?: boolean;
  readonly error?: unknown;
}

/** A puzzle that was not solved alone is set again, but not without end. */
const MOST_REPEATS = 3;

/** A lesson being taken, with no screen. */
export class LessonRun {
  readonly syllabus: Syllabus;
  readonly state = signal<LessonState>({ index: 0 });
  readonly #services: TrainingServices;
  readonly #seed: string;
  readonly #loading = new Task();
  /** Each part, with the lessons that are done once it is. */
  readonly #plan: { readonly part: Part; readonly completes: readonly Lesson[] }[];
  #exercise: Exercise | undefined;
  #help: Help = 'none';
  #wasHelped = false;
  #repeats = 0;
  #since = performance.now();
  #completed = 0;

  constructor(syllabus: Syllabus, services: TrainingServices, seed = randomSeed()) {
    this.syllabus = syllabus;
    this.#services = services;
    this.#seed = seed;
    this.#plan =
      syllabus === 'test'
        ? testPlan(services)
        : syllabus.parts.map((part, i, { length }) => ({
            part,
            completes: i === length - 1 && !syllabus.grade ? [syllabus] : [],
          }));
  }

  get length(): number {
    return this.#plan.length;
  }

  /** How many lessons this run has recorded as done. */
  get completed(): number {
    return this.#completed;
  }

  get canHint(): boolean {
    const { view } = this.state.value;
    return (
      view?.phase === 'doing' &&
      view.part.kind !== 'first-cell' &&
      this.syllabus !== 'test' &&
      this.#help !== 'proof'
    );
  }

  /** Whether `next` would only turn to another step of the same page. */
  get hasMoreToRead(): boolean {
    const { phase, walkthrough } = this.state.value.view ?? {};
    return phase === 'reading' && !!walkthrough && walkthrough.index.value < walkthrough.length - 1;
  }

  /** The grade of the real game that comes now, in place of `next`. */
  get gameToPlay(): Grade | undefined {
    return this.syllabus === 'test' || this.hasMoreToRead ? undefined : this.syllabus.grade;
  }

  start(): Promise<void> {
    return this.#open(0);
  }

  /** Goes on from what has been read or solved, or back to the exercise after a slip. */
  async next(): Promise<void> {
    const { index, view, finished } = this.state.peek();
    if (!view || finished || view.phase === 'doing' || this.#loading.running) return;
    if (this.hasMoreToRead) view.walkthrough?.advance();
    else if (view.phase !== 'slipped') await this.#open(index + 1);
    else if (this.syllabus === 'test') this.state.value = { index, view, finished: true };
    else this.#showTask();
  }

  /** Shows where to look, and when asked again the whole reasoning. */
  hint(): void {
    if (!this.canHint) return;
    this.#help = this.#help === 'none' ? 'look' : 'proof';
    this.#wasHelped = true;
    this.#showTask();
  }

  /** Plays an action as a person may type it. A refusal changes nothing. */
  play(text: string): Problem | undefined {
    const exercise = this.#exercise;
    const { view } = this.state.peek();
    if (!exercise || view?.phase !== 'doing') return undefined;
    const outcome = exercise.play(text);
    if (outcome && 'code' in outcome) return outcome;
    if (outcome) this.#showSlip(exercise, outcome);
    else if (exercise.isSolved) this.#showSolved(exercise);
    else if (exercise.puzzle) this.#show({ ...view, position: exercise.position });
    else {
      // A hint on a board is for one move.
      if (view.part.kind === 'board') this.#help = view.part.help;
      this.#showTask();
    }
    return undefined;
  }

  close(): void {
    this.#loading.cancel();
  }

  get #part(): Part {
    return this.#plan[this.state.peek().index].part;
  }

  async #open(index: number): Promise<void> {
    if (index === this.#plan.length) {
      this.state.value = { ...this.state.peek(), finished: true };
      return;
    }
    const { part } = this.#plan[index];
    const show = (made: Exercise | Page) => {
      this.#exercise = made instanceof Exercise ? made : undefined;
      this.#help = 'help' in part ? part.help : 'none';
      this.#wasHelped = false;
      const view: LessonView =
        made instanceof Exercise
          ? this.#task(part, made)
          : { part, phase: 'reading', position: made.position, walkthrough: new Walkthrough(made) };
      this.state.value = { index, view };
    };
    await this.#loading
      .run((cancelled) => this.#make(part, `${this.#seed}/${index}`, cancelled), show)
      .catch((error) => {
        this.state.value = { index, error };
      });
  }

  async #make(part: Part, seed: string, cancelled: AbortSignal): Promise<Exercise | Page> {
    switch (part.kind) {
      case 'page':
        return PAGES[part.page]();
      case 'example':
        return examplePage(part.pattern);
      case 'game':
        return gamePage(part.grade);
      case 'first-cell':
        return Exercise.firstCell(seed);
      case 'board':
        return Exercise.board(part.board, seed);
      case 'puzzle':
        return Exercise.puzzle(
          await this.#services.jobs.run('puzzle', [{ pattern: part.pattern }, seed], cancelled),
        );
    }
  }

  #show(view: LessonView): void {
    this.state.value = { index: this.state.peek().index, view };
  }

  #showTask(): void {
    if (this.#exercise) this.#show(this.#task(this.#part, this.#exercise));
  }

  #task(part: Part, { position, puzzle }: Exercise): LessonView {
    const task = { part, phase: 'doing', position } as const;
    const explained = (explanation: Explanation) => ({ ...task, walkthrough: new Walkthrough(explanation) });
    if (this.#help === 'none') return task;
    if (puzzle && this.#help === 'proof') {
      const verdict = judgeAnswer(puzzle);
      const move = puzzle.tier === 'guessing' ? undefined : ({ verb: 'open', cell: verdict.answer } as const);
      return { ...explained(explainAnswer(puzzle, verdict)), move };
    }
    if (puzzle?.tier === 'guessing')
      return { ...explained(guessIdea(puzzle)), chances: solveMines(puzzle.position) };
    if (puzzle) return explained(whereToLook(position, skipFlagged(puzzle.position, puzzle.deductions)));
    const found = nextMove(position, this.syllabus !== 'test' && this.syllabus.name === 'chords');
    if (!found) return task;
    if (this.#help === 'look') return explained(whereToLook(position, [found.deduction]));
    const cell = found.move.verb === 'chord' ? undefined : found.move.cell;
    const { steps, pattern } = explainProof(position, [found.deduction], { cell });
    const isNamed = found.deduction.rule !== 'one-number';
    return { ...explained({ steps, pattern: isNamed ? pattern : undefined }), move: found.move };
  }

  #showSlip({ position, puzzle }: Exercise, slip: Slip): void {
    const isGuess = puzzle?.tier === 'guessing';
    const opened = slip.risk === 1 ? 'mine' : isGuess ? 'poor-guess' : 'unproved';
    const flagged = slip.risk === 0 ? 'safe' : 'unsure';
    this.#help = this.#help === 'none' ? 'look' : 'proof';
    this.#wasHelped = true;
    this.#show({
      part: this.#part,
      phase: 'slipped',
      position,
      walkthrough: new Walkthrough(explainSlip(position, slip, isGuess)),
      result: slip.verb === 'open' ? opened : flagged,
    });
  }

  #showSolved({ position, puzzle, verdict }: Exercise): void {
    const { index } = this.state.peek();
    const { part, completes } = this.#plan[index];
    const isRepeated =
      part.kind === 'puzzle' && part.help === 'none' && this.#wasHelped && this.#repeats < MOST_REPEATS;
    if (isRepeated) {
      this.#repeats++;
      this.#plan.splice(index, 0, { part, completes: [] });
    } else for (const lesson of completes) this.#record(lesson);
    const result = isRepeated ? 'one-more' : puzzle ? 'right' : part.kind === 'board' ? 'cleared' : 'opened';
    const walkthrough = puzzle && verdict && new Walkthrough(explainAnswer(puzzle, verdict));
    this.#show({ part, phase: 'solved', position, walkthrough, result });
  }

  #record({ name }: Lesson): void {
    const ms = Math.round(performance.now() - this.#since);
    this.#since = performance.now();
    this.#completed++;
    void this.#services.attemptLog.record({ game: 'mines', kind: 'lesson', subject: name, solved: true, ms });
  }
}

/** A puzzle of each pattern that is still to learn. A lesson with none of its own is passed with the one before it. */
function testPlan({ attemptLog }: TrainingServices): { part: Part; completes: Lesson[] }[] {
  const { done } = courseProgress(attemptLog.attempts.peek(), []);
  const taught = LESSONS.filter(({ grade }) => !grade);
  const left = taught.filter(({ name }) => !done.has(name));
  const plan: { part: Part; completes: Lesson[] }[] = [];
  for (const lesson of left.some(({ patterns }) => patterns.length > 0) ? left : taught) {
    for (const pattern of lesson.patterns)
      plan.push({ part: { kind: 'puzzle', pattern, help: 'none' }, completes: [] });
    if (!done.has(lesson.name)) plan.at(-1)?.completes.push(lesson);
  }
  return plan;
}
