import type { Standing } from '../../arena/league/standings.ts';
import { countFaults } from '../../arena/scoreboard.ts';
import { excerpt } from '../../core/error.ts';
import { sampleMean } from '../../core/intervals.ts';
import { formatTable } from '../../terminal/table.ts';
import { arenaWords, gapFigure, scoreFigure } from '../../text/arena.ts';
import { explain } from '../../text/explain.ts';
import { gameWords } from '../../text/games.ts';
import type { Language } from '../../text/language.ts';
import { leagueWords, startErrorText } from '../../text/league.ts';
import { levelLabel } from '../../text/names.ts';
import type { LeagueResult } from './result.ts';

const label = (name: string) => excerpt(name, 60);

export const indented = (text: string): string[] =>
  text === '' ? [] : text.split('\n').map((line) => `  ${line}`.trimEnd());

/** `2-4, 7` */
function rankList(ranks: readonly number[], all: readonly number[]): string {
  const runs: number[][] = [];
  let run: number[] | undefined;
  for (const rank of new Set(all)) {
    if (!ranks.includes(rank)) run = undefined;
    else if (run) run[1] = rank;
    else {
      run = [rank];
      runs.push(run);
    }
  }
  return runs.map((ends) => ends.join('-')).join(', ');
}

function tableLines({ run, games, standings }: LeagueResult, language: Language): string[] {
  const words = leagueWords[language];
  const isRate = !run.byPoints;
  const figure = (value: number) => scoreFigure(value, isRate, language);
  const ranks = new Map(standings.map(({ entry, rank }) => [entry, rank]));
  const showsGames = standings.some(({ entry }) => entry.games < games && !entry.dropped);
  const row = ({ entry, rank, result, gap, tiedWith }: Standing) => [
    `${rank}`,
    label(entry.name),
    ...(showsGames ? [`${entry.games}`] : []),
    figure(sampleMean(entry.totals.sums)),
    entry.dropped ? words.dropped : words.range(figure(result.interval[0]), figure(result.interval[1])),
    gap ? gapFigure(gap.mean, isRate, language) : '',
    `${countFaults(result)}`,
    rankList(
      tiedWith.map((other) => ranks.get(other) ?? 0),
      [...ranks.values()],
    ),
  ];
  const heading = [
    words.rank,
    words.bot,
    ...(showsGames ? [words.games] : []),
    isRate ? words.winRate : words.meanKills,
    words.interval,
    words.gap,
    words.faults,
    words.tied,
  ];
  return formatTable([heading, ...standings.map(row)], 2);
}

function notes(
  { run, baseline, standings, notPlayed, notStarted }: LeagueResult,
  language: Language,
): string[] {
  const words = leagueWords[language];
  const figure = (value: number) => scoreFigure(value, !run.byPoints, language);
  const gap =
    typeof baseline === 'number'
      ? words.gapToOptimum(figure(baseline))
      : words.gapToBot(label(baseline.name), figure(sampleMean(baseline.totals.sums)));
  return [
    ...(standings.some((standing) => standing.gap) ? [gap] : []),
    ...(standings.some(({ tiedWith }) => tiedWith.length > 0) ? [words.tiedNote] : []),
    ...(run.isOneBoard ? [arenaWords[language].oneBoard] : []),
    // Their errors come first, and in a large class have scrolled away.
    ...(notStarted.length > 0 ? [words.notRanked(notStarted.map(({ name }) => label(name)).join(', '))] : []),
    ...(notPlayed.length > 0 ? [words.notPlayed(notPlayed.map(label).join(', '))] : []),
  ];
}

/** What `petak league` prints for a person: what went wrong with bots, and last the table. */
export function leagueLines(league: LeagueResult, language: Language): string[] {
  const words = leagueWords[language];
  const { run, games, standings } = league;
  const title = `${gameWords(run.config.game, language).name} ${levelLabel(run.level, language)}`;
  const paragraphs = [
    ...league.notStarted.map(({ name, error }) => [
      words.notStarted(label(name)),
      ...indented(startErrorText(error, language)),
    ]),
    ...standings
      .filter(({ entry }) => entry.dropped)
      .map(({ entry, result }) => [
        words.wasDropped(label(entry.name), entry.games),
        ...indented(entry.errorOutput),
        ...indented(explain(result.faults[0].problem, language)),
      ]),
    [
      ...(league.interrupted ? [arenaWords[language].interrupted(games)] : []),
      arenaWords[language].heading(title, games, excerpt(run.config.seed, 200)),
    ],
    standings.length > 0 ? tableLines(league, language) : [],
    notes(league, language),
  ];
  return paragraphs
    .filter(({ length }) => length > 0)
    .flatMap((lines, i) => (i > 0 ? ['', ...lines] : lines));
}
