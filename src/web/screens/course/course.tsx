import './course.css';
import { findLesson, LESSONS, UNITS } from '../../../games/mines/course/lessons.ts';
import { unitTitle } from '../../../text/course/describe.ts';
import { courseWords, lessonTitles } from '../../../text/course/words.ts';
import { appWords } from '../../../text/web/app.ts';
import { progressWords } from '../../../text/web/progress.ts';
import { attemptsLoaded } from '../../attempts.ts';
import { Link } from '../../parts/buttons.tsx';
import { ErrorPage, useTitle, Waiting } from '../../parts/page.tsx';
import { TickIcon } from '../../parts/proof-steps.tsx';
import { useLoaded } from '../../parts/use-loaded.ts';
import { language } from '../../preferences.ts';
import { CourseCard, useCourseProgress } from './course-card.tsx';
import { LessonScreen } from './lesson.tsx';

/** `#/course`, `#/course/LESSON` and `#/course/test`. */
export function CourseScreen({ argument }: { argument: string }) {
  const { loading } = useLoaded(() => attemptsLoaded, []);
  if (loading) return <Waiting />;
  if (argument === '') return <LessonList />;
  const syllabus = argument === 'test' ? argument : findLesson(argument);
  return syllabus ? (
    <LessonScreen syllabus={syllabus} />
  ) : (
    <ErrorPage reason={appWords[language.value].noSuchPage} />
  );
}

function LessonList() {
  const words = courseWords[language.value];
  const progress = useCourseProgress();
  useTitle(words.title);
  return (
    <div class="page">
      <div>
        <h1>{words.title}</h1>
        <p class="muted">{words.about}</p>
      </div>
      <CourseCard progress={progress} heading={progressWords[language.value].title} />
      <div class="spread course-test">
        <p class="muted">{words.testAbout}</p>
        <Link to="course/test" label={words.test} />
      </div>
      <div class="course-units">
        {UNITS.map((unit) => (
          <section key={unit} class="card" aria-labelledby={unit}>
            <h2 id={unit}>{unitTitle(unit, language.value)}</h2>
            <ol>
              {LESSONS.filter((lesson) => lesson.unit === unit).map((lesson) => {
                const isDone = progress.done.has(lesson.name);
                return (
                  <li key={lesson.name}>
                    <a
                      href={`#/course/${lesson.name}`}
                      aria-current={lesson === progress.next ? 'step' : undefined}
                    >
                      <b data-done={isDone}>{isDone ? <TickIcon /> : LESSONS.indexOf(lesson) + 1}</b>
                      {lessonTitles[language.value][lesson.name]}
                      {isDone && <span class="unseen">, {words.done}</span>}
                    </a>
                  </li>
                );
              })}
            </ol>
          </section>
        ))}
      </div>
    </div>
  );
}
