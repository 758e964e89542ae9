import { Task } from '../../app/task.ts';
import type { TrainingServices } from '../../app/training/puzzle-sources.ts';
import type { Syllabus } from '../../games/mines/course/lessons.ts';
import { LESSONS } from '../../games/mines/course/lessons.ts';
import type { CourseProgress } from '../../games/mines/course/progress.ts';
import { courseProgress } from '../../games/mines/course/progress.ts';
import { progressLabel, unitTitle } from '../../text/course/describe.ts';
import { courseWords, lessonTitles } from '../../text/course/words.ts';
import { gradeWords } from '../../text/mines/grades.ts';
import { tierIdeas } from '../../text/mines/pattern-words.ts';
import type { App, Screen } from '../screen/app.ts';
import type { Canvas } from '../screen/canvas.ts';
import type { Input } from '../screen/input.ts';
import { type Item, ItemList } from '../train/item-list.ts';
import { LessonScreen } from './lesson-screen.ts';
import { readProgress } from './progress.ts';

/** The lessons, open on the next one to take. */
export class CourseScreen implements Screen {
  readonly #app: App;
  readonly #services: TrainingServices;
  readonly #list: ItemList;
  readonly #reading = new Task();
  #progress: CourseProgress;

  constructor(app: App, services: TrainingServices) {
    this.#app = app;
    this.#services = services;
    this.#list = new ItemList(app, 24);
    this.#progress = courseProgress(services.attemptLog.attempts.value);
    this.#list.selected = nextRow(this.#progress);
    this.hide(false);
  }

  hide(hidden: boolean): void {
    this.#reading.cancel();
    if (hidden) return;
    const show = (progress: CourseProgress) => {
      if (progress.next !== this.#progress.next) this.#list.selected = nextRow(progress);
      this.#progress = progress;
    };
    this.#app.after(
      this.#reading.run((signal) => readProgress(this.#app.host, this.#services, signal), show),
    );
  }

  close(): undefined {
    this.#reading.cancel();
  }

  handle(input: Input): void {
    this.#list.handle(input, this.#items());
  }

  draw(canvas: Canvas): void {
    const { language } = this.#app;
    this.#list.draw(
      canvas,
      this.#items(),
      courseWords[language].title,
      progressLabel(this.#progress, language),
    );
  }

  #items(): Item[] {
    const app = this.#app;
    const { language } = app;
    const words = courseWords[language];
    const start = (syllabus: Syllabus) => () => app.push(new LessonScreen(app, this.#services, syllabus));
    const lessons = LESSONS.map((lesson, i): Item => {
      const { name, unit, grade } = lesson;
      return {
        key: `lesson-${name}`,
        section: unit === LESSONS[i - 1]?.unit ? undefined : unitTitle(unit, language),
        label: lessonTitles[language][name],
        status: this.#progress.done.has(name) ? words.done : '',
        about: grade ? gradeWords[language].about[grade] : unit === 'graded' ? '' : tierIdeas[language][unit],
        choose: start(lesson),
      };
    });
    return [{ key: 't', label: words.test, about: words.testAbout, choose: start('test') }, ...lessons];
  }
}

/** The first row is the test. */
const nextRow = ({ next }: CourseProgress) => (next ? LESSONS.indexOf(next) + 1 : 0);
