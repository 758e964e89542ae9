import { countedGames } from '../../records/counted-games.ts';
import { type LevelStatistics, levelStatistics } from '../../records/statistics.ts';
import type { Summary } from '../../records/summary.ts';
import { gameLabel, statisticsFigures } from '../../text/history.ts';
import type { Language } from '../../text/language.ts';
import { statisticsTables } from '../history-tables.ts';
import { difficultyLines, trendLines } from '../history-trends.ts';
import { flow, quietFigure, type StyledLine, span } from './text.ts';
import { ACCENT, BOLD } from './theme.ts';

const headed = ([heading, ...rows]: readonly string[]): StyledLine[] =>
  heading === undefined ? [] : [[], [span(heading, BOLD)], ...rows.map((row) => [span(row)])];

/** The history's second page: each level's figures, then its trends and its best times by 3BV. */
export class StatisticsPage {
  readonly #rows: readonly LevelStatistics[];
  readonly #trends: readonly StyledLine[];
  readonly #language: Language;

  constructor(games: readonly Summary[], importedAreMine: boolean | undefined, language: Language) {
    const counted = countedGames(games, importedAreMine);
    this.#rows = levelStatistics(counted);
    this.#trends = this.#rows.flatMap((row) => headed(trendLines(row, counted, language)));
    this.#language = language;
  }

  lines(width: number): StyledLine[] {
    const bests = this.#rows.flatMap((row) => headed(difficultyLines(row, this.#language, width)));
    return [...this.#figures(width), ...this.#trends, ...bests];
  }

  /** Tables if they fit, or else a paragraph for each level. */
  #figures(width: number): StyledLine[] {
    const language = this.#language;
    const tables = statisticsTables(this.#rows, language);
    if (tables.every(([heading]) => heading.length <= width)) return tables.flatMap(headed);
    return this.#rows.flatMap((row) => {
      const figures = statisticsFigures(row, language).map(([label, value]) => quietFigure(label, value));
      return [[], [span(gameLabel(row, language), ACCENT)], ...flow(figures, width, '  ')];
    });
  }
}
