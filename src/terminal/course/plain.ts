import { startGame } from '../../app/start-game.ts';
import type { LessonView } from '../../app/training/lesson-run.ts';
import { LessonRun } from '../../app/training/lesson-run.ts';
import type { TrainingServices } from '../../app/training/puzzle-sources.ts';
import { splitWords } from '../../core/action.ts';
import { excerpt } from '../../core/error.ts';
import type { Syllabus } from '../../games/mines/course/lessons.ts';
import { LESSONS } from '../../games/mines/course/lessons.ts';
import { gradedGame } from '../../games/mines/course/progress.ts';
import type { Match } from '../../records/match.ts';
import {
  lessonEnding,
  lessonFigures,
  lessonHeading,
  lessonInstruction,
  nextLabel,
  progressLabel,
  refusalText,
  syllabusTitle,
  unitTitle,
} from '../../text/course/describe.ts';
import { courseWords, lessonTitles } from '../../text/course/words.ts';
import type { Language } from '../../text/language.ts';
import { plainWords } from '../../text/plain.ts';
import { waitingWords } from '../../text/waiting.ts';
import { drawChances } from '../games/mines/chances.ts';
import { minesView } from '../games/mines/plain.ts';
import type { Host } from '../host.ts';
import { drawGrid } from '../plain/grid.ts';
import type { Prompter } from '../plain/prompter.ts';
import { isLeaving } from '../plain/questions.ts';
import { figuresLine, isCommand } from '../train/plain.ts';
import { readProgress } from './progress.ts';

const CONTROLS = { device: 'typed' } as const;

interface PlainCourse {
  readonly host: Host;
  readonly services: TrainingServices;
  readonly prompter: Prompter;
  readonly seed?: string;
}

/** Takes lessons line by line until the person leaves, or one of them ends in a real game, which is returned. */
export async function coursePlain(course: PlainCourse, first?: Syllabus): Promise<Match | undefined> {
  const { host, services, prompter, seed } = course;
  const { language } = host;
  const words = courseWords[language];
  for (let syllabus = first ?? (await chooseLesson(course)); syllabus; ) {
    const run = new LessonRun(syllabus, services, seed);
    prompter.print('', syllabusTitle(syllabus, language), words.typedHelp, words.legend);
    if (!(await takeLesson(run, prompter, language))) break;
    const grade = run.gameToPlay;
    if (grade)
      return prompter.during(
        startGame('mines', { ...gradedGame(grade), seed }, host),
        waitingWords[language].board,
      );
    const { heading, next } = lessonEnding(run, services.attemptLog.attempts.value, language);
    prompter.print('', `${heading}.`, ...(next ? [words.upNext(lessonTitles[language][next.name])] : []));
    syllabus = next && (await askToGoOn(prompter, language)) ? next : undefined;
  }
  return undefined;
}

async function chooseLesson({ host, services, prompter }: PlainCourse): Promise<Syllabus | undefined> {
  const { language } = host;
  const words = courseWords[language];
  const progress = await prompter.during(readProgress(host, services), waitingWords[language].history);
  const rows = LESSONS.flatMap(({ name, unit }, i) => [
    ...(unit === LESSONS[i - 1]?.unit ? [] : [unitTitle(unit, language)]),
    `${`${i + 1}`.padStart(3)}  ${lessonTitles[language][name]}${progress.done.has(name) ? ` (${words.done})` : ''}`,
  ]);
  prompter.print(
    `${words.title}: ${progressLabel(progress, language)}`,
    ...rows,
    nextLabel(progress, language),
    words.menuHelp,
  );
  for (;;) {
    const line = await prompter.ask('> ');
    if (line === undefined || isLeaving(line)) return undefined;
    const typed = splitWords(line).join(' ');
    if (typed === '') return progress.next;
    if (typed === 'test' || typed === 'tes') return 'test';
    const lesson = LESSONS.find(({ name }, i) =>
      [`${i + 1}`, name, lessonTitles[language][name].toLowerCase()].includes(typed),
    );
    if (lesson) return lesson;
    prompter.print(plainWords[language].notOnMenu(excerpt(line.trim()), LESSONS.length));
  }
}

/** False if the person leaves before its end. */
async function takeLesson(run: LessonRun, prompter: Prompter, language: Language): Promise<boolean> {
  const words = courseWords[language];
  await run.start();
  for (let shown: LessonView | undefined; ; ) {
    const { view, finished, error } = run.state.value;
    if (!view) throw error;
    if (finished) return true;
    if (view !== shown) prompter.print('', ...viewLines(run, view, language));
    shown = view;
    if (view.phase !== 'doing') {
      // All the steps are printed at once.
      view.walkthrough?.goTo(Infinity);
      if (view.phase !== 'slipped' && !(await askToGoOn(prompter, language))) return false;
      if (run.gameToPlay) return true;
      await run.next();
      continue;
    }
    const line = await prompter.ask('> ');
    if (line === undefined || isLeaving(line)) return false;
    if (isCommand(line, 'answer') && run.canHint) run.hint();
    else if (isCommand(line, 'answer')) prompter.print(words.noHint);
    else if (line.trim() === '' || isCommand(line, 'help')) prompter.print(words.typedHelp, words.legend);
    else {
      const refusal = run.play(line);
      if (refusal) prompter.print(refusalText(refusal, view, CONTROLS, language));
    }
  }
}

async function askToGoOn(prompter: Prompter, language: Language): Promise<boolean> {
  prompter.print(courseWords[language].goOn);
  const line = await prompter.ask('> ');
  return line !== undefined && !isLeaving(line);
}

function viewLines(run: LessonRun, view: LessonView, language: Language): string[] {
  const { position, walkthrough, chances, result, part } = view;
  const steps = walkthrough?.explanation.steps ?? [];
  const supposed = new Set(result === 'unproved' ? steps[0].mines.map(String) : []);
  const grid = minesView.grid(position);
  const glyph = (x: number, y: number) =>
    supposed.has(`${x},${y}`) && position.rows[y][x] === '?' ? '*' : grid.glyph(x, y);
  const board = chances
    ? drawChances(position, { ...chances, best: null }, language, false)
    : drawGrid({ ...grid, glyph });
  return [
    ...(part.kind === 'game' || result === 'right' || result === 'one-more' ? [] : board),
    figuresLine(lessonFigures(run, view, language)),
    lessonHeading(view, language),
    ...steps.map(({ spoken }) => spoken[language]),
    lessonInstruction(view, CONTROLS, language),
  ].filter(Boolean);
}
