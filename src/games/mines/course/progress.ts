import { type BoardGrade, GRADE_SIZES } from '../grades.ts';
import { levelKey, newBoardRequest } from '../settings.ts';
import { LESSONS, type Lesson, type LessonName, type Part, type Syllabus } from './lessons.ts';

export interface CourseProgress {
  readonly done: ReadonlySet<LessonName>;
  /** Undefined once all are done. */
  readonly next: Lesson | undefined;
}

/** A part, with the lessons that are done once it is. */
export interface PlannedPart {
  readonly part: Part;
  readonly completes: Lesson[];
}

export const gradedGame = (grade: BoardGrade) => newBoardRequest({ ...GRADE_SIZES[grade], grade });

const gradedLevel = (grade: BoardGrade) => levelKey(gradedGame(grade).settings);

/** Whether a win of this game would finish a lesson. */
export function isCourseGame({ game, level }: { game: string; level: string }): boolean {
  return game === 'mines' && LESSONS.some(({ grade }) => grade && gradedLevel(grade) === level);
}

/** A lesson is done by its attempt in the log, and a real game by an unassisted win in the history. */
export function courseProgress(
  attempts: readonly { kind: string; solved: boolean; subject?: string }[],
  games: readonly { game: string; outcome: string; assisted: boolean; level: string }[] = [],
): CourseProgress {
  const passed = attempts.filter(({ kind, solved }) => kind === 'lesson' && solved);
  const won = games.filter(
    ({ game, outcome, assisted }) => game === 'mines' && outcome === 'won' && !assisted,
  );
  const levels = new Set(won.map(({ level }) => level));
  const done = LESSONS.filter(({ name, grade }) =>
    grade ? levels.has(gradedLevel(grade)) : passed.some(({ subject }) => subject === name),
  );
  const left = LESSONS.filter((lesson) => !done.includes(lesson));
  // A real game that the player skipped is offered again only once the other lessons are done.
  const furthest = LESSONS.findLastIndex((lesson) => !lesson.grade && done.includes(lesson));
  const next = left.find((lesson) => !lesson.grade || LESSONS.indexOf(lesson) > furthest) ?? left.at(0);
  return { done: new Set(done.map(({ name }) => name)), next };
}

/** The `subject` of the attempt that says a lesson's part was passed. The last part has the lesson's own. */
export const partSubject = ({ name }: Lesson, index: number) => `${name}/${index + 1}`;

/** How often a lesson has been finished, and the part at which it was last left, from 0. */
export function lessonPlace(
  lesson: Lesson,
  attempts: readonly { kind: string; subject?: string }[],
): { timesDone: number; index: number } {
  const own = [lesson.name, ...lesson.parts.slice(0, -1).map((_, index) => partSubject(lesson, index))];
  const places = attempts
    .map(({ kind, subject = '' }) => (kind === 'lesson' ? own.indexOf(subject) : -1))
    .filter((place) => place >= 0);
  return { timesDone: places.filter((place) => place === 0).length, index: places.at(-1) ?? 0 };
}

export function lessonPlan(syllabus: Syllabus, { done }: CourseProgress): PlannedPart[] {
  if (syllabus === 'test') return testPlan(done);
  return syllabus.parts.map((part, i, { length }) => ({
    part,
    completes: i === length - 1 && !syllabus.grade ? [syllabus] : [],
  }));
}

/** A puzzle of each pattern that is still to learn. A lesson with none of its own is passed with the one before it. */
function testPlan(done: CourseProgress['done']): PlannedPart[] {
  const taught = LESSONS.filter(({ grade }) => !grade);
  const left = taught.filter(({ name }) => !done.has(name));
  const plan: PlannedPart[] = [];
  for (const lesson of left.some(({ patterns }) => patterns.length > 0) ? left : taught) {
    for (const pattern of lesson.patterns)
      plan.push({ part: { kind: 'puzzle', pattern, help: 'none' }, completes: [] });
    if (!done.has(lesson.name)) plan.at(-1)?.completes.push(lesson);
  }
  return plan;
}
