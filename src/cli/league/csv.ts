import { accessSync, constants, existsSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { stringify } from 'csv-stringify/sync';
import { countFaults } from '../../arena/scoreboard.ts';
import { excerpt, fail } from '../../core/error.ts';
import { sampleMean } from '../../core/intervals.ts';
import { errorCode } from '../../platform/node/disk.ts';
import type { Language } from '../../text/language.ts';
import { leagueWords, startErrorText } from '../../text/league.ts';
import type { LeagueResult } from './result.ts';

/** A spreadsheet would make a number or a date of a name such as `0812345` or `3-1`. */
const asText = (name: string) => (/^\d[\d\s.,:/%eE-]*$/.test(name) ? `'${name}` : name);

/** A spreadsheet set to Indonesian expects a decimal comma, and so a semicolon between fields. */
export function formatCsv(
  { run, standings, notPlayed, notStarted }: LeagueResult,
  language: Language,
): string {
  const round = (value: number | undefined) => value && Number(value.toFixed(6));
  const score = run.byPoints ? 'meanKills' : 'winRate';
  const rows = [
    ...standings.map(({ entry, rank, result, gap, tiedWith }) => ({
      rank,
      bot: asText(entry.name),
      games: entry.games,
      [score]: round(sampleMean(entry.totals.sums)),
      low: round(result.interval[0]),
      high: round(result.interval[1]),
      gap: round(gap?.mean),
      faults: countFaults(result),
      tiedWith: asText(tiedWith.map(({ name }) => name).join(' | ')),
      error: entry.dropped ? leagueWords[language].dropped : '',
    })),
    ...notPlayed.map((name) => ({ bot: asText(name), games: 0 })),
    ...notStarted.map(({ name, error }) => ({
      bot: asText(name),
      games: 0,
      error: startErrorText(error, language).replace(/\s+/g, ' ').trim(),
    })),
  ];
  return stringify(rows, {
    columns: ['rank', 'bot', 'games', score, 'low', 'high', 'gap', 'faults', 'tiedWith', 'error'],
    header: true,
    bom: true,
    escape_formulas: true,
    record_delimiter: 'windows',
    quoted_match: /[\r\n]/,
    ...(language === 'id' && { delimiter: ';', cast: { number: (value) => `${value}`.replace('.', ',') } }),
  });
}

function onDisk(file: string, work: () => void): void {
  try {
    work();
  } catch (error) {
    fail({ code: 'cannot-write-csv', file: excerpt(file, 200), reason: errorCode(error) });
  }
}

/** Checks the file before any game is played. If its name was left out, as in `--csv bots/*`, no bot is overwritten. */
export function checkCsvFile(file: string): void {
  const stats = existsSync(file) ? statSync(file) : undefined;
  if (stats?.isDirectory() || (stats?.size && !/\.csv$/i.test(file)))
    fail({ code: 'not-a-csv-name', file: excerpt(file, 200) });
  onDisk(file, () => accessSync(stats ? file : dirname(file), constants.W_OK));
}

export function writeCsv(file: string, text: string): void {
  onDisk(file, () => writeFileSync(file, text));
}
