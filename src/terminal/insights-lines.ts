import { excerpt } from '../core/error.ts';
import type { Advice, Drill, Example, LevelInsights } from '../games/mines/insights/types.ts';
import { insightsCommandWords } from '../text/insights-command.ts';
import type { Language } from '../text/language.ts';
import { adviceParts, drillLabel, exampleLabel, noAdviceNote } from '../text/mines/insights-advice.ts';
import {
  type BudgetRow,
  headlineFigures,
  lossRows,
  reasoningRows,
  timeRows,
  trendRows,
} from '../text/mines/insights-tables.ts';
import { insightsWords } from '../text/mines/insights-words.ts';
import { levelLabel } from '../text/names.ts';
import { figure, flow, type StyledLine, span, wrap } from './screen/text.ts';
import { ACCENT, BOLD, DIM } from './screen/theme.ts';
import { sparkline } from './sparkline.ts';
import { formatTable } from './table.ts';

const MOST_BAR = 24;

/**
 * A level's insights, for printing and for the full screen. With `byKey`, the examples are numbered from 1 for a key
 * to open; otherwise each comes with the command that does.
 */
export function insightsLines(
  level: LevelInsights,
  language: Language,
  width: number,
  byKey = false,
): StyledLine[] {
  const words = insightsWords[language];
  const note = (text: string) => wrap([span(text, DIM)], width);
  const section = (title: string, about: string, lines: readonly StyledLine[]): StyledLine[] => [
    [],
    [span(title, BOLD)],
    ...(about ? note(about) : []),
    ...lines,
  ];
  const examples = byKey ? level.advice.flatMap((advice) => advice.examples) : undefined;
  const advice = level.advice.flatMap((piece, at) => [
    ...(at > 0 ? [[]] : []),
    ...adviceLines(piece, level, language, width, examples),
  ]);
  const [losses, reasoning, trends] = [
    lossRows(level, language),
    reasoningLines(level, language, width),
    trendRows(level, language),
  ];
  const figures = headlineFigures(level, language).map(([label, value]) => figure(label, value));
  const titleWidth = Math.max(0, ...trends.map(({ title }) => title.length));
  return [
    ...flow([[span(levelLabel(level.level, language), { ...ACCENT, ...BOLD })], ...figures], width, '   '),
    ...section(words.advice, advice.length > 0 ? '' : noAdviceNote(level, language), advice),
    ...section(words.time, words.timeAbout(level.games), budgetLines(timeRows(level, language), width)),
    ...(reasoning.length > 0 ? section(words.reasoning, words.reasoningAbout, reasoning) : []),
    ...section(
      words.losses,
      losses.length > 0 ? words.lossesAbout(level.games) : words.noLosses,
      budgetLines(losses, width),
    ),
    ...section(
      words.trends,
      trends.length > 0 ? words.trendsAbout : words.noTrends,
      trends.flatMap(({ title, trend, summary }) =>
        flow(
          [[span(title.padEnd(titleWidth))], [span(sparkline(trend.values), ACCENT)], [span(summary)]],
          width,
          '  ',
        ),
      ),
    ),
  ];
}

function adviceLines(
  advice: Advice,
  level: LevelInsights,
  language: Language,
  width: number,
  numbered: readonly Example[] | undefined,
): StyledLine[] {
  const { title, about, worth, trend } = adviceParts(advice, level, language);
  const indented = (line: StyledLine) => wrap(line, width - 2).map((row) => [span('  '), ...row]);
  // A command is never broken, so that it can be copied.
  const withCommand = (label: string, command: string): StyledLine[] =>
    label.length + command.length + 4 <= width
      ? [[span(`  ${label}  `), span(command, ACCENT)]]
      : [...indented([span(label)]), [span(`    ${command}`, ACCENT)]];
  const example = (moment: Example): StyledLine[] => {
    const label = exampleLabel(moment, advice, language);
    const key = `${(numbered?.indexOf(moment) ?? 0) + 1}`;
    if (numbered)
      return indented([
        { text: `${key} `, style: ACCENT, key },
        { text: label, key },
      ]);
    const { file, part, id, move } = moment;
    const where = file && part ? ` (${insightsCommandWords[language].inFile(part, excerpt(file, 200))})` : '';
    return withCommand(label + where, `petak review ${file && !part ? quoted(file) : id} --move ${move}`);
  };
  return [
    ...wrap([span('► ', ACCENT), span(title, BOLD)], width),
    ...indented([span(about)]),
    ...indented([span(worth, { fg: 'good' })]),
    ...(advice.trend
      ? indented([span(`${sparkline(advice.trend.values)} `, ACCENT), span(trend ?? '')])
      : []),
    ...advice.examples.flatMap(example),
    ...withCommand(drillLabel(advice.drill, language), drillCommand(advice.drill)),
  ];
}

function drillCommand(drill: Drill): string {
  if (drill.kind === 'storm') return 'petak train --storm';
  return drill.kind === 'reading'
    ? `petak patterns ${drill.name}`
    : `petak train --${drill.kind} ${drill.name}`;
}

/** A file's name as a shell takes it. */
function quoted(file: string): string {
  const name = excerpt(file.startsWith('-') && file !== '-' ? `./${file}` : file, 4096);
  if (/^[\w@%+=:,./-]+$/.test(name)) return name;
  return process.platform === 'win32' ? `"${name}"` : `'${name.replaceAll("'", "'\\''")}'`;
}

/** The bars get the room that is left, and in a narrow window the intervals go on a line of their own. */
function budgetLines(rows: readonly BudgetRow[], width: number): StyledLine[] {
  if (rows.length === 0) return [];
  const heads = formatTable(
    rows.map(({ title, value }) => [title, value]),
    1,
  );
  const rangeWidth = Math.max(...rows.map(({ range }) => range.length));
  const barWidth = Math.min(MOST_BAR, width - heads[0].length - rangeWidth - 4);
  return rows.flatMap(({ range, share }, at): StyledLine[] => {
    if (barWidth < -2)
      return [[span(heads[at])], ...(range ? [[span(range.padStart(heads[at].length), DIM)]] : [])];
    const bar = '━'.repeat(Math.max(0, Math.ceil(share * barWidth)));
    return [[span(heads[at]), span(`  ${range.padEnd(rangeWidth)}`, DIM), span(`  ${bar}`, ACCENT)]];
  });
}

function reasoningLines(level: LevelInsights, language: Language, width: number): StyledLine[] {
  const words = insightsWords[language];
  const rows = reasoningRows(level, language);
  if (rows.length === 0) return [];
  const cells = rows.map(({ title, isPart, figures }) => [isPart ? `  ${title}` : title, ...figures]);
  const table = formatTable([['', words.perGame, words.extra, words.interval], ...cells], 1);
  if (table[0].length <= width) return table.map((text, at) => [span(text, at === 0 ? DIM : undefined)]);
  return cells.flatMap(([title, perGame, extra, range]) => [
    [span(title)],
    [span(`    ${perGame} × ${extra} `), span(`(${range})`, DIM)],
  ]);
}
