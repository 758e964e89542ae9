import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import type { Advice, Drill, LevelInsights } from '../../../games/mines/insights/types.ts';
import { trendScale } from '../../../records/trends.ts';
import { adviceParts, drillLabel, exampleLabel, noAdviceNote } from '../../../text/mines/insights-advice.ts';
import {
  type BudgetRow,
  headlineFigures,
  lossRows,
  reasoningRows,
  timeRows,
  trendRows,
} from '../../../text/mines/insights-tables.ts';
import { insightsWords } from '../../../text/mines/insights-words.ts';
import { patternTitles } from '../../../text/mines/pattern-titles.ts';
import { progressWords } from '../../../text/web/progress.ts';
import { Icon } from '../../art/icons.tsx';
import { Link } from '../../parts/buttons.tsx';
import { Chart } from '../../parts/chart.tsx';
import { Figures } from '../../parts/figures.tsx';
import { language } from '../../preferences.ts';

function drillPath(drill: Drill): string {
  if (drill.kind === 'storm') return 'train/storm';
  return drill.kind === 'reading' ? `patterns/${drill.name}` : `train/${drill.kind}/${drill.name}`;
}

function Section({ title, about, children }: { title: string; about: string; children?: ComponentChildren }) {
  const id = useId();
  return (
    <section class="card" aria-labelledby={id}>
      <h2 id={id}>{title}</h2>
      <p class="muted about">{about}</p>
      {children}
    </section>
  );
}

function AdviceCard({ advice, level }: { advice: Advice; level: LevelInsights }) {
  const { title, about, worth, trend } = adviceParts(advice, level, language.value);
  const { pattern } = advice;
  return (
    <li class="card">
      <h3>{title}</h3>
      <p>
        {about}{' '}
        {pattern && (
          <a href={`#/patterns/${pattern}`}>
            {progressWords[language.value].lesson(patternTitles[language.value][pattern])}
          </a>
        )}
      </p>
      <p class="worth">{worth}</p>
      <p class="muted about" data-change={advice.trend?.change}>
        {trend}
      </p>
      <ul class="examples" aria-label={insightsWords[language.value].examples}>
        {advice.examples.map((example) => (
          <li key={example.id}>
            <a href={`#/review/${example.id}/${example.move}`}>
              <Icon name="review" />
              {exampleLabel(example, advice, language.value)}
            </a>
          </li>
        ))}
      </ul>
      <Link
        to={drillPath(advice.drill)}
        kind={advice === level.advice[0] ? 'primary' : undefined}
        label={drillLabel(advice.drill, language.value)}
      />
    </li>
  );
}

function Budget({ rows }: { rows: readonly BudgetRow[] }) {
  return (
    <ul class="budget">
      {rows.map(({ title, about, value, range, share }) => (
        <li key={title} style={{ '--share': share }}>
          <strong>{title}</strong>
          <strong>{value}</strong>
          <small class="muted">{about}</small>
          <small class="muted">{range}</small>
        </li>
      ))}
    </ul>
  );
}

function Reasoning({ level }: { level: LevelInsights }) {
  const words = insightsWords[language.value];
  const rows = reasoningRows(level, language.value);
  if (rows.length === 0) return null;
  return (
    <Section title={words.reasoning} about={words.reasoningAbout}>
      <table class="reasoning">
        <thead>
          <tr>
            {[words.kind, words.perGame, words.extra, words.interval].map((heading) => (
              <th scope="col">{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ title, isPart, pattern, figures }) => (
            <tr data-part={isPart}>
              <th scope="row">{pattern ? <a href={`#/patterns/${pattern}`}>{title}</a> : title}</th>
              {figures.map((figure) => (
                <td>{figure}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Section>
  );
}

export function LevelView({ level }: { level: LevelInsights }) {
  const words = insightsWords[language.value];
  const losses = lossRows(level, language.value);
  const trends = trendRows(level, language.value);
  return (
    <>
      <Figures list={headlineFigures(level, language.value)} />
      <section class="stack tight" aria-labelledby="advice">
        <h2 id="advice">{words.advice}</h2>
        {level.advice.length === 0 ? (
          <p class="card">{noAdviceNote(level, language.value)}</p>
        ) : (
          <ol class="advice">
            {level.advice.map((advice) => (
              <AdviceCard key={advice.topic} advice={advice} level={level} />
            ))}
          </ol>
        )}
      </section>
      <div class="budgets">
        <div class="stack">
          <Section title={words.time} about={words.timeAbout(level.games)}>
            <Budget rows={timeRows(level, language.value)} />
          </Section>
          <Section
            title={words.losses}
            about={losses.length > 0 ? words.lossesAbout(level.games) : words.noLosses}
          >
            {losses.length > 0 && <Budget rows={losses} />}
          </Section>
        </div>
        <div class="stack">
          <Reasoning level={level} />
          <Section title={words.trends} about={trends.length > 0 ? words.trendsAbout : words.noTrends}>
            {trends.map(({ title, summary, trend, format }) => (
              <div key={title} class="trend">
                <h3>
                  {title} <span data-change={trend.change}>{summary}</span>
                </h3>
                <Chart
                  label={`${title}: ${summary}`}
                  values={trend.values}
                  range={trendScale(trend.values)}
                  format={format}
                  height={130}
                />
              </div>
            ))}
          </Section>
        </div>
      </div>
    </>
  );
}
