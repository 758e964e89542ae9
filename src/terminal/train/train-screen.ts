import { Task } from '../../app/task.ts';
import { modeByName, trainingEntries } from '../../app/training/describe.ts';
import { countNewMistakes, type TrainingOverview, trainingOverview } from '../../app/training/overview.ts';
import type { TrainingMode, TrainingServices } from '../../app/training/puzzle-sources.ts';
import type { Syllabus } from '../../games/mines/course/lessons.ts';
import type { CourseProgress } from '../../games/mines/course/progress.ts';
import { PATTERN_TIERS, PATTERNS } from '../../games/mines/patterns/catalogue.ts';
import { progressLabel } from '../../text/course/describe.ts';
import { courseWords } from '../../text/course/words.ts';
import { patternTitles, tierTitles } from '../../text/mines/pattern-titles.ts';
import { trainWords } from '../../text/train.ts';
import { CourseScreen } from '../course/course-screen.ts';
import { LessonScreen } from '../course/lesson-screen.ts';
import { readProgress } from '../course/progress.ts';
import type { App, Screen } from '../screen/app.ts';
import type { Canvas } from '../screen/canvas.ts';
import type { Input } from '../screen/input.ts';
import { type Item, ItemList } from './item-list.ts';
import { RunScreen } from './run-screen.ts';
import { loadTraining } from './services.ts';

/** Opens the Train place, and with `mode` a run on top of it. */
export function showTraining(app: App, mode?: TrainingMode, seed?: string): void {
  app.after(
    loadTraining(app.host).then((services) => {
      app.push(new TrainScreen(app, services));
      if (mode) app.push(new RunScreen(app, services, mode, seed));
    }),
  );
}

/** Opens the course over the Train place, and with `syllabus` a lesson on top of it. */
export function showCourse(app: App, syllabus?: Syllabus, seed?: string): void {
  app.after(
    loadTraining(app.host).then((services) => {
      app.push(new TrainScreen(app, services));
      app.push(new CourseScreen(app, services));
      if (syllabus) app.push(new LessonScreen(app, services, syllabus, seed));
    }),
  );
}

/** The ways to train, with the player's rating, queue and bests. */
class TrainScreen implements Screen {
  readonly #app: App;
  readonly #services: TrainingServices;
  readonly #counting = new Task();
  readonly #list: ItemList;
  #overview: TrainingOverview;
  #fresh: number | undefined;
  #course: CourseProgress | undefined;

  constructor(app: App, services: TrainingServices) {
    this.#app = app;
    this.#services = services;
    this.#list = new ItemList(app, 22);
    this.#overview = trainingOverview(services.attemptLog.attempts.value);
    this.#countMistakes();
  }

  hide(hidden: boolean): void {
    this.#counting.cancel();
    if (!hidden) this.#countMistakes();
  }

  close(): undefined {
    this.#counting.cancel();
  }

  handle(input: Input): void {
    this.#list.handle(input, this.#items());
  }

  draw(canvas: Canvas): void {
    this.#list.draw(canvas, this.#items(), trainWords[this.#app.language].title);
  }

  #countMistakes(): void {
    const services = this.#services;
    const count = async (signal: AbortSignal) => {
      // Another process may have trained meanwhile.
      await services.attemptLog.load(services.warn);
      this.#overview = trainingOverview(services.attemptLog.attempts.value);
      this.#course = await readProgress(this.#app.host, services, signal);
      this.#app.redraw();
      return countNewMistakes(services, signal);
    };
    this.#app.after(
      this.#counting.run(count, (fresh) => {
        this.#fresh = fresh;
      }),
    );
  }

  #items(): Item[] {
    const app = this.#app;
    const { language } = app;
    const words = trainWords[language];
    const start = (mode: TrainingMode) => () => app.push(new RunScreen(app, this.#services, mode));
    const modes = trainingEntries(this.#overview, this.#fresh, language).map(
      ({ name, title, status, about }, i) => ({
        key: `${i + 1}`,
        label: title,
        status,
        about,
        choose: start(modeByName(name)),
      }),
    );
    const about = words.about.practice;
    const practice = PATTERN_TIERS.flatMap((tier, i): Item[] => [
      {
        key: '67890'[i],
        section: `${words.titles.practice}: ${tierTitles[language][tier]}`,
        label: words.wholeTier,
        about,
        choose: start({ kind: 'practice', tier }),
      },
      ...PATTERNS.filter((pattern) => pattern.tier === tier).map(({ name }) => ({
        key: `pattern-${name}`,
        label: patternTitles[language][name],
        about,
        choose: start({ kind: 'practice', pattern: name }),
      })),
    ]);
    const course: Item = {
      key: 'c',
      label: courseWords[language].title,
      status: this.#course && progressLabel(this.#course, language),
      about: courseWords[language].about,
      choose: () => app.push(new CourseScreen(app, this.#services)),
    };
    return [course, ...modes, ...practice];
  }
}
