import { signal } from '@preact/signals-core';
import type { Problem } from '../../core/error.ts';
import {
  courseProgress,
  type Lesson,
  lessonPlace,
  lessonPlan,
  type Part,
  PartSession,
  type PlannedPart,
  partSubject,
  type Syllabus,
} from '../../games/course.ts';
import { PUZZLE_GAME } from '../../games/jobs.ts';
import { randomSeed } from '../../records/ids.ts';
import { type PartView, viewPart } from '../../text/course/part-view.ts';
import { Task } from '../task.ts';
import { Walkthrough } from '../walkthrough.ts';
import type { TrainingServices } from './puzzle-sources.ts';

export interface LessonView extends PartView {
  readonly walkthrough?: Walkthrough;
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

/** A lesson or the test being taken, with no screen. */
export class LessonRun {
  readonly syllabus: Syllabus;
  /** The part at which an earlier visit left the lesson, from 0. */
  readonly leftAt: number;
  readonly state = signal<LessonState>({ index: 0 });
  readonly #services: TrainingServices;
  readonly #seed: string;
  readonly #loading = new Task();
  readonly #closing = new AbortController();
  readonly #plan: PlannedPart[];
  #session: PartSession | undefined;
  #ahead: { planned: PlannedPart; session: Promise<PartSession> } | undefined;
  /** How often each part has been set. */
  readonly #made = new Map<Part, number>();
  #repeats = 0;
  #since = performance.now();
  #completed = 0;

  /** Without a seed, a lesson keeps its boards until it is finished. */
  constructor(syllabus: Syllabus, services: TrainingServices, seed?: string) {
    const attempts = services.attemptLog.attempts.peek();
    const place = syllabus === 'test' ? undefined : lessonPlace(syllabus, attempts);
    this.syllabus = syllabus;
    this.#services = services;
    this.#seed = seed ?? (place ? `lesson/${place.timesDone}` : randomSeed());
    this.leftAt = place?.index ?? 0;
    this.#plan = lessonPlan(syllabus, courseProgress(attempts));
  }

  /** Which part is on show, as `2/5`. */
  get place(): string {
    return `${this.state.value.index + 1}/${this.#plan.length}`;
  }

  /** How many lessons this run has recorded as done. */
  get completed(): number {
    return this.#completed;
  }

  /** Whether the next part is still being made. */
  get isWaiting(): boolean {
    return this.#loading.running;
  }

  get canHint(): boolean {
    return this.syllabus !== 'test' && !!this.#session?.canHint;
  }

  /** The grade of the real game that comes now, in place of `next`. */
  get gameToPlay(): Lesson['grade'] {
    return this.syllabus === 'test' || this.#hasMoreToRead ? undefined : this.syllabus.grade;
  }

  /** Opens the part at which the lesson was left, unless told another. */
  start(index = this.leftAt): Promise<void> {
    return this.#open(index);
  }

  /** Goes on from what has been read or solved, or back to the exercise after a slip, which ends the test. */
  async next(): Promise<void> {
    const { index, view, finished } = this.state.peek();
    if (!view || finished || view.phase === 'doing' || this.isWaiting) return;
    const hasSlipped = view.phase === 'slipped';
    if (this.#hasMoreToRead) view.walkthrough?.advance();
    else if (hasSlipped ? this.syllabus === 'test' : index === this.#plan.length - 1)
      this.state.value = { index, view, finished: true };
    else if (!hasSlipped) {
      if (view.phase === 'reading') this.#pass(index);
      await this.#open(index + 1);
    } else {
      this.#session?.retry();
      this.#show(index);
    }
  }

  hint(): void {
    if (!this.canHint) return;
    this.#session?.hint();
    this.#show(this.state.peek().index);
  }

  /** Plays an action as a person may type it. A refusal changes nothing. */
  play(text: string): Problem | undefined {
    const session = this.#session;
    const { index, view } = this.state.peek();
    if (!session || view?.phase !== 'doing') return undefined;
    const refusal = session.play(text);
    if (refusal) return refusal;
    const { part } = this.#plan[index];
    const isSolved = session.phase === 'solved';
    const isRepeated = isSolved && session.neededHelp && this.#repeats++ < MOST_REPEATS;
    if (isRepeated) this.#plan.splice(index, 0, { part, completes: [] });
    else if (isSolved) this.#pass(index);
    this.#show(index, isRepeated);
    return undefined;
  }

  close(): void {
    this.#loading.cancel();
    this.#closing.abort();
  }

  get #hasMoreToRead(): boolean {
    const { phase, walkthrough } = this.state.value.view ?? {};
    return phase === 'reading' && !!walkthrough && walkthrough.index.value < walkthrough.length - 1;
  }

  async #open(index: number): Promise<void> {
    const planned = this.#plan[index];
    const making = this.#ahead?.planned === planned ? this.#ahead.session : this.#make(planned);
    if (making === this.#ahead?.session) this.#ahead = undefined;
    const show = (session: PartSession) => {
      this.#session = session;
      this.#show(index);
      this.#makeAhead(this.#plan.at(index + 1));
    };
    await this.#loading
      .run(() => making, show)
      .catch((error) => {
        this.state.value = { index, error };
      });
  }

  #make({ part }: PlannedPart): Promise<PartSession> {
    const times = this.#made.get(part) ?? 0;
    this.#made.set(part, times + 1);
    const { syllabus } = this;
    const name = syllabus === 'test' ? this.#made.size : partSubject(syllabus, syllabus.parts.indexOf(part));
    return PartSession.start(part, `${this.#seed}/${name}/${times}`, (request, seed) =>
      this.#services.jobs.run('puzzle', [request, seed], this.#closing.signal),
    );
  }

  /** The next puzzle is made while this part is read, so that it is there at once. */
  #makeAhead(planned: PlannedPart | undefined): void {
    if (!planned || planned === this.#ahead?.planned) return;
    this.#ahead = { planned, session: this.#make(planned) };
    // A failure is shown when that part is opened.
    this.#ahead.session.catch(() => {});
  }

  #show(index: number, isRepeated = false): void {
    if (!this.#session) return;
    const view = viewPart(this.#session, isRepeated);
    this.state.value = {
      index,
      view: { ...view, walkthrough: view.explanation && new Walkthrough(view.explanation) },
    };
  }

  /** Logs the lessons that a part completes, or else the part, so that the next visit goes on from there. */
  #pass(index: number): void {
    const { syllabus } = this;
    const { part, completes } = this.#plan[index];
    for (const { name } of completes) this.#record(name);
    this.#completed += completes.length;
    if (syllabus !== 'test' && completes.length === 0)
      this.#record(partSubject(syllabus, syllabus.parts.indexOf(part)));
  }

  #record(subject: string): void {
    const ms = Math.round(performance.now() - this.#since);
    this.#since = performance.now();
    void this.#services.attemptLog.record({
      game: PUZZLE_GAME,
      kind: 'lesson',
      subject,
      solved: true,
      ms,
    });
  }
}
