// What the shared layers know of the course. It is Minesweeper's, and loads only with the screens that show it.
export type { Lesson, Part, Syllabus } from './mines/course/lessons.ts';
export { PartSession } from './mines/course/part-session.ts';
export {
  courseProgress,
  lessonPlace,
  lessonPlan,
  type PlannedPart,
  partSubject,
} from './mines/course/progress.ts';
