import './course.css';
import type { ComponentChildren } from 'preact';
import { LESSONS } from '../../../games/mines/course/lessons.ts';
import type { CourseProgress } from '../../../games/mines/course/progress.ts';
import { courseProgress, lessonPlace } from '../../../games/mines/course/progress.ts';
import { nextLabel, progressLabel } from '../../../text/course/describe.ts';
import { courseWords } from '../../../text/course/words.ts';
import { attemptLog } from '../../attempts.ts';
import { Link } from '../../parts/buttons.tsx';
import { useHistory } from '../../parts/use-history.ts';
import { language } from '../../preferences.ts';

export function useCourseProgress(): CourseProgress {
  return courseProgress(attemptLog.attempts.value, useHistory()?.games ?? []);
}

/** How far the player is, and the way into the next lesson. `children` go beside the heading. */
export function CourseCard({
  progress,
  heading,
  children,
}: {
  progress: CourseProgress;
  heading: string;
  children?: ComponentChildren;
}) {
  const words = courseWords[language.value];
  const { done, next } = progress;
  const hasBegun = done.size > 0 || (next && lessonPlace(next, attemptLog.attempts.value).index > 0);
  return (
    <section class="card course-card" aria-labelledby="course">
      <div class="spread">
        <h2 id="course">{heading}</h2>
        {children}
      </div>
      <progress value={done.size} max={LESSONS.length} aria-labelledby="course-done" />
      <div class="course-next">
        <div>
          <strong>{nextLabel(progress, language.value)}</strong>
          <p id="course-done" class="muted">
            {progressLabel(progress, language.value)}
          </p>
        </div>
        {next && (
          <Link
            to={`course/${next.name}`}
            kind="primary"
            icon="play"
            label={hasBegun ? words.resume : words.start}
          />
        )}
      </div>
    </section>
  );
}
