// What the shared layers know of the course. It is Minesweeper's, and loads only with the screens that show it.
export type { Lesson, Syllabus } from './mines/course/lessons.ts';
export { PartSession } from './mines/course/part-session.ts';
export { courseProgress, lessonPlan, type PlannedPart } from './mines/course/progress.ts';
