import { LESSONS, type Lesson, type LessonName, type Unit } from '../../../games/mines/course/lessons.ts';
import { GRADE_SIZES, type Grade } from '../../../games/mines/grades.ts';
import { levelKey, newBoardRequest } from '../../../games/mines/settings.ts';
import type { Attempt } from '../../../records/attempt.ts';
import type { Summary } from '../../../records/summary.ts';
import { courseWords, lessonTitles } from '../../../text/course/words.ts';
import type { Language } from '../../../text/language.ts';
import { tierTitles } from '../../../text/mines/pattern-titles.ts';

export interface CourseProgress {
  readonly done: ReadonlySet<LessonName>;
  /** Undefined once all are done. */
  readonly next: Lesson | undefined;
}

export const gradedGame = (grade: Grade) => newBoardRequest({ ...GRADE_SIZES[grade], grade });

/** A lesson is done by its attempt in the log, and a real game by an unassisted win in the history. */
export function courseProgress(attempts: readonly Attempt[], games: readonly Summary[]): CourseProgress {
  const passed = new Set(
    attempts.flatMap(({ kind, solved, subject }) => (kind === 'lesson' && solved ? [subject] : [])),
  );
  const won = new Set(
    games.flatMap(({ game, outcome, assisted, level }) =>
      game === 'mines' && outcome === 'won' && !assisted ? level : [],
    ),
  );
  const isDone = ({ name, grade }: Lesson) =>
    grade ? won.has(levelKey(gradedGame(grade).settings)) : passed.has(name);
  const left = LESSONS.filter((lesson) => !isDone(lesson));
  // A game that the player has gone past waits until the rest is done.
  const furthest = LESSONS.findLastIndex((lesson) => !lesson.grade && isDone(lesson));
  const next = left.find((lesson) => !lesson.grade || LESSONS.indexOf(lesson) > furthest) ?? left.at(0);
  return { done: new Set(LESSONS.filter(isDone).map(({ name }) => name)), next };
}

export function unitTitle(unit: Unit, language: Language): string {
  return unit === 'graded' ? courseWords[language].graded : tierTitles[language][unit];
}

export function progressLabel({ done }: CourseProgress, language: Language): string {
  return courseWords[language].progress(done.size, LESSONS.length);
}

export function nextLabel({ next }: CourseProgress, language: Language): string {
  const words = courseWords[language];
  return next ? words.upNext(lessonTitles[language][next.name]) : words.allDone;
}
