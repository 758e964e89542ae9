import { useMemo } from 'preact/hooks';
import type { ReviewSession } from '../../../app/review-session.ts';
import { hasSlowMoves } from '../../../games/mines/review/step-findings.ts';
import { secondsLabel } from '../../../text/language.ts';
import { reviewLabels } from '../../../text/reviews.ts';
import { reviewWebWords } from '../../../text/web/review.ts';
import { Chart } from '../../parts/chart.tsx';
import { Figures } from '../../parts/figures.tsx';
import { language } from '../../preferences.ts';

/** The game as a whole: its graph, the moments that mattered, and its figures. */
export function Overview({ session, goTo }: { session: ReviewSession; goTo(step: number): void }) {
  const { review } = session;
  const step = session.step.value;
  const labels = reviewLabels[language.value];
  const says = session.words[language.value];
  const { moves, keyMoments } = review;
  // Pauses that lost time are listed under the pace, with their reasons.
  const pauses = hasSlowMoves(review) ? [] : review.pauses;
  const values = useMemo(() => moves.map(({ value }) => value), [review]);
  const dots = useMemo(
    () =>
      moves.flatMap(({ severity }, index) =>
        severity === 'fine'
          ? []
          : [
              {
                index,
                colour: severity === 'mistake' ? ('fire' as const) : ('muted' as const),
                radius: severity === 'mistake' ? 5 : 3,
              },
            ],
      ),
    [review],
  );
  const jump = (index: number, label: string, severity: string) => (
    <li key={index}>
      <button
        type="button"
        class="moment"
        data-severity={severity}
        aria-current={index === step}
        onClick={() => goTo(index)}
      >
        {label}
      </button>
    </li>
  );
  return (
    <section class="card overview" aria-labelledby="graph">
      <h2 id="graph">{says.graph}</h2>
      {moves.length > 0 && (
        <Chart
          label={`${says.graph}. ${reviewWebWords[language.value].graphKey}`}
          values={values}
          dots={dots}
          bars={review.pauses.map(({ move }) => move)}
          present={step}
          height={130}
          format={says.value}
          onPick={goTo}
        />
      )}
      <h3>{labels.keyMoments}</h3>
      {keyMoments.length === 0 && <p class="muted">{labels.noKeyMoments}</p>}
      <ul>
        {keyMoments.map((index) =>
          jump(index, `${labels.move(index + 1)}: ${says.grade(moves[index])}`, moves[index].severity),
        )}
      </ul>
      {pauses.length > 0 && <h3>{labels.pauses}</h3>}
      <ul>
        {pauses.map(({ move, ms }) =>
          jump(move, labels.pause(secondsLabel(ms / 1000, language.value), move + 1), 'pause'),
        )}
      </ul>
      <Figures list={says.figures(review)} />
      {!review.exact && <p class="muted">{labels.estimated}</p>}
    </section>
  );
}
