import { type ArenaReport, type BotResult, compareBots, countFaults } from '../../arena/scoreboard.ts';
import { excerpt } from '../../core/error.ts';
import type { FaultKind } from '../../core/fault.ts';
import type { GameName } from '../../games/list.ts';
import { showPosition } from '../../terminal/plain/show.ts';
import { arenaWords, gapFigure, scoreFigure } from '../../text/arena.ts';
import { explain } from '../../text/explain.ts';
import { faultNames } from '../../text/faults.ts';
import { gameWords } from '../../text/games.ts';
import { decimal, type Language } from '../../text/language.ts';
import { levelLabel } from '../../text/names.ts';

interface MeasuredBot extends BotResult {
  /** A built-in bot's name, or the command. */
  readonly bot: string;
  /** On the wall clock, for one worker. */
  readonly msPerGame: number;
}

/** What `petak arena --json` prints. */
export interface Measurement extends ArenaReport, MeasuredBot {
  readonly game: GameName;
  readonly seed: string;
  /** The arena's own process, on all threads. */
  readonly cpuMsPerGame: number;
  readonly versus?: MeasuredBot;
}

interface RunDetails {
  readonly level: string;
  readonly isOneBoard: boolean;
  /** How many were asked for. */
  readonly games: number;
  readonly hasCommands: boolean;
}

const botLabel = ({ bot }: MeasuredBot) => excerpt(bot, 60);
const milliseconds = (ms: number, language: Language) => decimal(ms, ms < 1 ? 3 : 1, language);

export function reportLines(result: Measurement, run: RunDetails, language: Language): string[] {
  const words = arenaWords[language];
  const { games, optimum, versus } = result;
  const title = `${gameWords(result.game, language).name} ${levelLabel(run.level, language)}`;
  const heading = [
    ...(games < run.games ? [words.interrupted(run.games)] : []),
    words.heading(title, games, excerpt(result.seed, 200)),
  ];
  if (games === 0) return heading;
  const entries = versus ? [result, versus] : [result];
  return [
    ...entries.flatMap((entry) => faultLines(entry, entry === result, language)),
    ...heading,
    ...entries.map((entry) => resultLine(entry, games, language)),
    ...differenceLines(result, language),
    ...(run.isOneBoard ? [words.oneBoard] : []),
    ...(optimum === undefined ? [] : [words.optimum(decimal(optimum, 3, language))]),
    `${words.cpu(milliseconds(result.cpuMsPerGame, language))}${run.hasCommands ? words.withoutCommands : ''}.`,
  ];
}

function resultLine(entry: MeasuredBot, games: number, language: Language): string {
  const words = arenaWords[language];
  const { winRate, meanKills = 0, interval } = entry;
  const isRate = winRate !== undefined;
  const figure = (value: number) => scoreFigure(value, isRate, language);
  const spread = isRate || games > 1 ? ` (${words.interval(figure(interval[0]), figure(interval[1]))})` : '';
  const time = words.perGame(milliseconds(entry.msPerGame, language));
  const faults = countFaults(entry);
  const faulted = faults > 0 ? `; ${words.faulted(faults)}` : '';
  return `${botLabel(entry)}: ${isRate ? words.winRate : words.meanKills} ${figure(winRate ?? meanKills)}${spread}; ${time}${faulted}`;
}

function differenceLines(result: Measurement, language: Language): string[] {
  const words = arenaWords[language];
  const { difference, versus, games } = result;
  if (!difference || !versus) return [];
  const isRate = result.winRate !== undefined;
  const figure = (value: number) => gapFigure(value, isRate, language);
  const [low, high] = difference.interval;
  const isClear = compareBots(difference, games) !== 0;
  const verdict = isClear ? words.better(botLabel(low > 0 ? result : versus)) : words.tooClose;
  const mean = `${figure(difference.mean)}${isRate ? ` ${words.points}` : ''}`;
  return [`${words.difference}: ${mean} (${words.interval(figure(low), figure(high))}). ${verdict}`];
}

/** Each kind of fault, with its first game in full. */
function faultLines(entry: MeasuredBot, canWatch: boolean, language: Language): string[] {
  const words = arenaWords[language];
  return (Object.entries(entry.faultCounts) as [FaultKind, number][]).flatMap(([kind, count]) => {
    const [first, ...others] = entry.faults.filter((fault) => fault.kind === kind);
    const seeds = others.map(({ seed }) => `"${excerpt(seed, 200)}"`).join(', ');
    return [
      words.faults(faultNames[language][kind], botLabel(entry), count),
      `${words.game(first.number, excerpt(first.seed, 200))}: ${explain(first.problem, language)}`,
      ...showPosition(first.position, language),
      ...(others.length > 0 ? [words.alsoIn(seeds, count - 1 - others.length)] : []),
      ...(canWatch ? [words.seeFault(first.number)] : []),
      '',
    ];
  });
}
