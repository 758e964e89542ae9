import { useMemo, useRef, useState } from 'preact/hooks';
import { gameByName } from '../../../games/list.ts';
import { countedGames } from '../../../records/counted-games.ts';
import { type LevelStatistics, levelStatistics } from '../../../records/statistics.ts';
import type { Summary } from '../../../records/summary.ts';
import { levelTrends, stretchMeans } from '../../../records/trends.ts';
import { gameLabel, historyWords, statisticsFigures } from '../../../text/history.ts';
import { historyListWords, trendValue } from '../../../text/history-list.ts';
import { secondsLabel } from '../../../text/language.ts';
import { playWords } from '../../../text/web/play.ts';
import { Chart } from '../../parts/chart.tsx';
import { Check } from '../../parts/choice.tsx';
import { Figures, Lines } from '../../parts/figures.tsx';
import { Select } from '../../parts/select.tsx';
import { language, prefer, preferences } from '../../preferences.ts';

const PERCENT: [number, number] = [0, 100];

/** More points than this run together into a block, so longer trends are drawn as means. */
const MOST_POINTS = 100;
/** Fewer say nothing that the figures do not. */
const FEWEST_POINTS = 5;

const levelId = ({ game, level }: Pick<Summary, 'game' | 'level'>) => `${game} ${level}`;

interface StatisticsProps {
  readonly games: readonly Summary[];
  /** Those, and the games that have just been deleted. */
  readonly listed: readonly Summary[];
}

/**
 * The figures of one level at a time. It opens on the level that was played last. A deletion leaves it its level and
 * its height, so that the rows below stay where they are.
 */
export function Statistics({ games, listed }: StatisticsProps) {
  const words = historyWords[language.value];
  const { importedAreMine } = preferences.value;
  const counted = useMemo(() => countedGames(games, importedAreMine), [games, importedAreMine]);
  const rows = useMemo(() => levelStatistics(counted), [counted]);
  const hasDeleted = listed.length > games.length;
  const levels = useMemo(
    () => (hasDeleted ? levelStatistics(countedGames(listed, importedAreMine)) : rows),
    [listed, rows],
  );
  const card = useRef<HTMLElement>(null);
  const minHeight = useMemo(
    () => (hasDeleted ? `${card.current?.getBoundingClientRect().height ?? 0}px` : undefined),
    [listed.length - games.length],
  );
  const [chosen, choose] = useState('');
  const ids = levels.map(levelId);
  const before = useRef('');
  const wanted = [chosen, hasDeleted ? before.current : '', ...counted.slice(0, 1).map(levelId), ...ids];
  const shown = wanted.find((id) => ids.includes(id));
  if (shown === undefined) return null;
  const row = rows.find((other) => levelId(other) === shown);
  if (row) before.current = shown;
  return (
    <section ref={card} style={{ minHeight }} class="card statistics" aria-labelledby="statistics">
      <div class="spread">
        <h2 id="statistics">{words.statistics}</h2>
        <Select
          label={words.level}
          value={shown}
          options={levels.map((other) => [levelId(other), gameLabel(other, language.value)])}
          onChange={(id) => choose(id)}
        />
      </div>
      {row ? (
        <>
          <Figures list={statisticsFigures(row, language.value)} />
          <Trends row={row} games={counted} />
          <BestsByDifficulty row={row} />
          <Terms row={row} />
        </>
      ) : (
        <p class="muted">{words.empty}</p>
      )}
      {listed.some(({ imported }) => imported) && (
        <Check
          label={historyListWords[language.value].importedAreMine}
          checked={importedAreMine}
          onChange={(checked) => prefer({ importedAreMine: checked })}
        />
      )}
    </section>
  );
}

function Trends({ row, games }: { row: LevelStatistics; games: readonly Summary[] }) {
  const titles = historyListWords[language.value].trends;
  const trends = useMemo(
    () =>
      levelTrends(row, games)
        .filter(({ values }) => values.length >= FEWEST_POINTS)
        .map(({ kind, values }) => ({
          kind,
          count: values.length,
          means: stretchMeans(values, MOST_POINTS),
        })),
    [row, games],
  );
  return (
    <div class="charts">
      {trends.map(({ kind, count, means }) => (
        <div key={kind}>
          <h3>{titles[kind]}</h3>
          <Chart
            label={titles[kind]}
            values={means}
            across={
              count > means.length
                ? {
                    interval: count / (means.length - 1),
                    format: (place) => place.toLocaleString(language.value),
                  }
                : undefined
            }
            range={kind === 'winRate' ? PERCENT : undefined}
            format={(value) => trendValue(kind, value, language.value)}
            height={170}
          />
        </div>
      ))}
    </div>
  );
}

function Terms({ row }: { row: LevelStatistics }) {
  const words = historyListWords[language.value];
  const lines = [
    ...(row.meanPoints === undefined ? [words.aboutMastery] : []),
    ...(gameByName(row.game).boardDifficulty ? [words.aboutDifficulty] : []),
  ];
  if (lines.length === 0) return null;
  return (
    <details>
      <summary>{playWords[language.value].terms}</summary>
      <Lines lines={lines} />
    </details>
  );
}

function BestsByDifficulty({ row }: { row: LevelStatistics }) {
  const words = historyListWords[language.value];
  const bests = [...row.secondsByDifficulty].sort(([a], [b]) => a - b);
  if (bests.length === 0) return null;
  return (
    <details>
      <summary>{words.byDifficulty}</summary>
      <Figures
        list={bests.map(([bbbv, seconds]) => [`3BV ${bbbv}`, secondsLabel(seconds, language.value)])}
      />
    </details>
  );
}
