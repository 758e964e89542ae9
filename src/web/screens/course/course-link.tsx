import { isCourseGame } from '../../../games/mines/course/progress.ts';
import type { Match } from '../../../records/match.ts';
import { summarize } from '../../../records/summary.ts';
import { courseWords } from '../../../text/course/words.ts';
import { Link } from '../../parts/buttons.tsx';
import { language } from '../../preferences.ts';

/** The way back from a game that is also a lesson. */
export function CourseLink({ match }: { match: Match }) {
  return isCourseGame(summarize(match)) ? (
    <Link to="course" label={courseWords[language.value].title} />
  ) : null;
}
