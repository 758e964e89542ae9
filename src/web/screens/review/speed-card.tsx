import './speed-card.css';
import { useMemo } from 'preact/hooks';
import { readHistory } from '../../../app/history.ts';
import { reviewPersonalBest } from '../../../app/personal-best.ts';
import { type BoardPace, solvedAt } from '../../../games/mines/review/pace.ts';
import { longestPauses, reviewedPace } from '../../../games/mines/review/step-findings.ts';
import { clockFace } from '../../../text/language.ts';
import { counterRows, counterTerms } from '../../../text/mines/counters.ts';
import { patternTitles } from '../../../text/mines/pattern-titles.ts';
import { paceVerdict, pauseLabel, pauseTotal, shareLabel, speedWords } from '../../../text/mines/speed.ts';
import { reviewLabels } from '../../../text/reviews.ts';
import { errorMessage } from '../../messages.ts';
import { Chart } from '../../parts/chart.tsx';
import { useLoaded } from '../../parts/use-loaded.ts';
import { language } from '../../preferences.ts';
import { jobs, store, warn } from '../../services.ts';
import { LAYERS, type SpeedOverlay } from './speed-overlay.ts';

interface SpeedProps {
  readonly overlay: SpeedOverlay;
  goTo(step: number): void;
}

const LISTED_PAUSES = 6;
/** The graph's points, evenly spread in time. */
const SAMPLES = 240;

/** Where a Minesweeper game's time and clicks went. */
export function SpeedCards({ overlay, goTo, showMove }: SpeedProps & { showMove(step: number): void }) {
  const { review } = overlay;
  const say = speedWords[language.value];
  const game = reviewedPace(review);
  if (!game) return null;
  return (
    <>
      <section class="card speed" aria-labelledby="pace">
        <h2 id="pace">{say.pace}</h2>
        <PaceGraph game={game} overlay={overlay} goTo={goTo} />
        <Pauses overlay={overlay} goTo={showMove} />
        <Layers overlay={overlay} />
      </section>
      <section class="card speed" aria-labelledby="counters">
        <h2 id="counters">{say.counters}</h2>
        <dl class="counter-list">
          {counterRows(review, language.value).map(({ label, value, meaning }) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
              <dd class="muted">{meaning}</dd>
            </div>
          ))}
        </dl>
      </section>
    </>
  );
}

function PaceGraph({ game, overlay: { review, session }, goTo }: SpeedProps & { game: BoardPace }) {
  const say = speedWords[language.value];
  const { record } = session;
  const { moves, seconds } = review;
  const loaded = useLoaded(
    async (cancelled) => {
      const { games } = await readHistory(store);
      return reviewedPace(await reviewPersonalBest(record, games, { store, jobs, warn }, cancelled));
    },
    [record],
  );
  const best = loaded.value;
  const interval = (Math.max(seconds, best?.seconds ?? 0) * 1000) / (SAMPLES - 1);
  const indexAt = (ms: number) => Math.ceil(ms / interval - 1e-9);
  const sample = (one: BoardPace) =>
    Array.from(
      { length: indexAt(one.seconds * 1000) + 1 },
      (_, index) => solvedAt(one.pace, index * interval + 0.5) / one.bbbv,
    );
  const [values, other] = useMemo(() => [sample(game), best && sample(best)], [review, best]);
  const pauses = useMemo(() => longestPauses(review, LISTED_PAUSES), [review]);
  function pick(index: number): void {
    const step = moves.findIndex(({ ms }) => ms >= index * interval);
    goTo(step < 0 ? moves.length : step);
  }
  const verdict = loaded.error ? errorMessage(loaded.error) : paceVerdict(game, best, language.value);
  return (
    <>
      <Chart
        label={say.paceGraph}
        values={values}
        compared={other}
        across={{ interval: interval / 1000, format: (time) => clockFace(time * 1000) }}
        range={[0, 1]}
        bars={pauses.map(({ step, ms }) => indexAt(moves[step].ms - ms / 2))}
        present={indexAt(moves.at(session.step.value)?.ms ?? seconds * 1000)}
        height={130}
        format={shareLabel}
        onPick={pick}
      />
      {best && (
        <p class="line-key">
          <span>{say.thisGame}</span>
          <span>{say.best}</span>
        </p>
      )}
      <p class={best ? undefined : 'muted'}>{loaded.loading ? say.paceGraph : verdict}</p>
    </>
  );
}

function Pauses({ overlay: { review, session }, goTo }: SpeedProps) {
  const pauses = useMemo(() => longestPauses(review, LISTED_PAUSES), [review]);
  if (pauses.length === 0) return null;
  return (
    <>
      <h3>{reviewLabels[language.value].pauses}</h3>
      <p>{pauseTotal(review, language.value)}</p>
      <ul>
        {pauses.map((pause) => (
          <li key={pause.entry}>
            <button
              type="button"
              class="moment"
              data-severity="pause"
              aria-current={pause.step === session.step.value}
              onClick={() => goTo(pause.step)}
            >
              {pauseLabel(pause, language.value)}
              {pause.pattern && ` · ${patternTitles[language.value][pause.pattern]}`}
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}

/** The key to the marks on the board. Each entry switches its marks on and off. */
function Layers({ overlay }: Pick<SpeedProps, 'overlay'>) {
  const { review, session, trail, hidden } = overlay;
  const say = speedWords[language.value];
  const hasMarks = {
    pointer: !trail.isEmpty,
    wastedClicks: review.wastedClicks.some(({ cell }) => cell),
    unusedFlags: review.unusedFlags.length > 0,
  };
  const layers = LAYERS.filter((layer) => hasMarks[layer]);
  return (
    <>
      {layers.length > 0 && <h3>{say.onBoard}</h3>}
      <ul>
        {layers.map((layer) => (
          <li key={layer}>
            <button
              type="button"
              class="moment layer"
              data-layer={layer}
              aria-pressed={!hidden.value.includes(layer)}
              onClick={() => overlay.toggle(layer)}
            >
              {layer === 'pointer'
                ? say.pointer
                : `${counterTerms[language.value][layer].label}: ${review[layer].length}`}
            </button>
          </li>
        ))}
      </ul>
      {trail.isEmpty && session.record.header.source && <p class="muted">{say.noPath}</p>}
    </>
  );
}
