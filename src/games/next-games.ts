// What the choice of a next step knows of each game.
import type { NewGameRequest } from '../core/game.ts';
import type { GameName } from './list.ts';
import { DIFFICULTIES } from './minefield/expedition/rules.ts';
import { expeditionSettings } from './minefield/game.ts';
import { LESSONS, type Lesson, type Syllabus } from './mines/course/lessons.ts';
import { courseProgress } from './mines/course/progress.ts';

export { isCourseGame } from './mines/course/progress.ts';

/** The game that a win at this level leads to, if there is a harder one of its kind. */
export function harderGame(game: GameName, level: string): NewGameRequest | undefined {
  const index = DIFFICULTIES.findIndex((difficulty) => level === `expedition ${difficulty}`);
  const harder = game === 'minefield' && index >= 0 ? DIFFICULTIES.at(index + 1) : undefined;
  return harder && { settings: expeditionSettings(harder) };
}

/** The lesson that follows another. After the test it is the first that is still to do. */
export function lessonAfter(
  syllabus: Syllabus,
  attempts: Parameters<typeof courseProgress>[0],
): Lesson | undefined {
  return syllabus === 'test' ? courseProgress(attempts).next : LESSONS.at(LESSONS.indexOf(syllabus) + 1);
}
