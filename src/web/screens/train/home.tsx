import './train.css';
import { useMemo } from 'preact/hooks';
import { type TrainingEntry, trainingEntries } from '../../../app/training/describe.ts';
import { countNewMistakes, trainingOverview } from '../../../app/training/overview.ts';
import { ratingHistory } from '../../../app/training/rating.ts';
import { PATTERN_TIERS } from '../../../games/mines/patterns/catalogue.ts';
import { courseWords } from '../../../text/course/words.ts';
import { tierTitles } from '../../../text/mines/pattern-titles.ts';
import { patternWords } from '../../../text/mines/pattern-words.ts';
import { trainWords } from '../../../text/train.ts';
import { Icon, type IconName } from '../../art/icons.tsx';
import { attemptLog } from '../../attempts.ts';
import { errorMessage } from '../../messages.ts';
import { Link } from '../../parts/buttons.tsx';
import { Chart } from '../../parts/chart.tsx';
import { useTitle } from '../../parts/page.tsx';
import { useLoaded } from '../../parts/use-loaded.ts';
import { language } from '../../preferences.ts';
import { imports } from '../../services.ts';
import { CourseCard, useCourseProgress } from '../course/course-card.tsx';
import { trainingServices } from './services.ts';

const ICONS: Readonly<Record<TrainingEntry['name'], IconName>> = {
  rated: 'play',
  daily: 'flag',
  mistakes: 'retry',
  storm: 'wait',
  streak: 'forward',
};
/** The chart needs a few results to be worth a look, and shows the latest. */
const FEWEST_CHARTED = 5;
const MOST_CHARTED = 200;

export function TrainHome() {
  const words = trainWords[language.value];
  const attempts = attemptLog.attempts.value;
  const overview = useMemo(() => trainingOverview(attempts), [attempts]);
  const ratings = useMemo(
    () =>
      ratingHistory(attempts)
        .slice(-MOST_CHARTED)
        .map(({ rating }) => Math.round(rating)),
    [attempts],
  );
  const fresh = useLoaded(
    (signal) => countNewMistakes(trainingServices, signal),
    [attempts.length, imports.value],
  );
  const [rated, ...others] = trainingEntries(overview, fresh.error ? 0 : fresh.value, language.value);
  const course = useCourseProgress();
  useTitle(words.title);
  return (
    <div class="page train">
      <div>
        <h1>{words.title}</h1>
        <p class="muted">{words.lead}</p>
      </div>
      {fresh.error !== undefined && <p class="warning">{errorMessage(fresh.error)}</p>}
      <CourseCard progress={course} heading={courseWords[language.value].title}>
        <Link to="course" kind="quiet" label={courseWords[language.value].all} />
      </CourseCard>
      <div class="train-modes">
        <section class="card train-rated" aria-labelledby="rated">
          <h2 id="rated">{rated.title}</h2>
          <div class="train-standing">
            <dl>
              <dt>{words.rating}</dt>
              <dd>
                {overview.rating}
                {overview.provisional && '?'}
              </dd>
            </dl>
            <Link
              to="train/rated"
              kind={course.next ? undefined : 'primary'}
              icon={ICONS.rated}
              label={words.start}
            />
          </div>
          {ratings.length > FEWEST_CHARTED && (
            <Chart
              label={words.ratingChart(ratings[0], overview.rating)}
              values={ratings}
              height={110}
              format={(value) => `${Math.round(value)}`}
            />
          )}
          <p class="muted">
            {rated.about} {overview.provisional && words.provisional}
          </p>
        </section>
        {others.map(({ name, title, about, status }) => (
          <a key={name} class="card train-mode" href={`#/train/${name}`}>
            <Icon name={ICONS[name]} />
            <h2>{title}</h2>
            <p class="muted">{about}</p>
            <strong>{status}</strong>
          </a>
        ))}
      </div>
      <section class="card train-practice" aria-labelledby="practice">
        <div class="spread">
          <h2 id="practice">{words.titles.practice}</h2>
          <Link to="patterns" kind="quiet" label={patternWords[language.value].all} />
        </div>
        <p class="muted">{words.about.practice}</p>
        <div class="actions">
          {PATTERN_TIERS.map((tier) => (
            <Link key={tier} to={`train/tier/${tier}`} label={tierTitles[language.value][tier]} />
          ))}
        </div>
      </section>
    </div>
  );
}
