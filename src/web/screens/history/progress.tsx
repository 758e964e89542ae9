import { useMemo } from 'preact/hooks';
import { gameByName } from '../../../games/list.ts';
import type { LevelStatistics } from '../../../records/statistics.ts';
import { oldestFirst, type Summary } from '../../../records/summary.ts';
import { statisticsFigures } from '../../../text/history.ts';
import { decimal } from '../../../text/language.ts';
import { historyWebWords } from '../../../text/web/history.ts';
import { Chart } from '../../parts/chart.tsx';
import { Figures } from '../../parts/figures.tsx';
import { language } from '../../preferences.ts';

/** The win rate is taken over this many games up to each one. */
const RECENT = 20;
const PERCENT: [number, number] = [0, 100];

/** One level's figures, and how they have changed. */
export function Progress({ row, games }: { row: LevelStatistics; games: readonly Summary[] }) {
  const words = historyWebWords[language.value];
  const charts = useMemo(() => {
    const ended = games
      .filter(
        ({ game, level, outcome, imported }) =>
          game === row.game && level === row.level && outcome !== 'unfinished' && !imported,
      )
      .sort(oldestFirst);
    const round = (value: number) => decimal(value, Number.isInteger(value) ? 0 : 1, language.value);
    if (row.meanPoints !== undefined)
      return [
        {
          label: words.killsChart,
          values: ended.map(({ score }) => gameByName(row.game).points(score) ?? 0),
          format: round,
        },
      ];
    const rates = ended.map((_, index) => {
      const recent = ended.slice(Math.max(0, index + 1 - RECENT), index + 1);
      return (100 * recent.filter(({ outcome }) => outcome === 'won').length) / recent.length;
    });
    const times = ended
      .filter(({ outcome, assisted }) => outcome === 'won' && !assisted)
      .map(({ seconds }) => seconds);
    return [
      { label: words.timesChart, values: times, format: round },
      {
        label: words.rateChart(RECENT),
        values: rates,
        range: PERCENT,
        format: (rate: number) => `${round(rate)}%`,
      },
    ];
  }, [row, games, language.value]);
  return (
    <>
      <Figures list={statisticsFigures(row, language.value)} />
      <div class="charts">
        {charts
          .filter(({ values }) => values.length > 1)
          .map((chart) => (
            <div key={chart.label}>
              <h3>{chart.label}</h3>
              <Chart {...chart} height={170} />
            </div>
          ))}
      </div>
    </>
  );
}
