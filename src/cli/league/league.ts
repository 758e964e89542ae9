import { availableParallelism } from 'node:os';
import type { Command } from 'commander';
import { type ArenaRun, DEFAULT_GAMES, DEFAULT_TIMEOUT_MS } from '../../arena/arena-run.ts';
import type { Launch } from '../../arena/bot-process.ts';
import { playLeague } from '../../arena/league/play-league.ts';
import { LeagueEntry, rankEntries } from '../../arena/league/standings.ts';
import type { BotSpec } from '../../arena/parallel.ts';
import { excerpt, fail, type Problem } from '../../core/error.ts';
import { LADDERS, type RungName } from '../../games/ladders.ts';
import type { GameName } from '../../games/list.ts';
import { arenaWords } from '../../text/arena.ts';
import { leagueWords, type StartError } from '../../text/league.ts';
import { stoppingWords } from '../../text/stopping.ts';
import { findOptimum } from '../arena/measure.ts';
import { openRun, type RunOptions } from '../arena/open-run.ts';
import type { Context } from '../context.ts';
import { runLongWork } from '../long-work.ts';
import { print, printError } from '../print.ts';
import { atMostOne } from '../values.ts';
import { checkCsvFile, formatCsv, writeCsv } from './csv.ts';
import { Feedback } from './feedback.ts';
import { jsonRows, type LeagueResult } from './result.ts';
import { findSubmissions, type Submission } from './submissions.ts';
import { leagueLines } from './table.ts';

interface Options extends RunOptions {
  bot?: RungName[];
  botCommand?: string[];
  versus?: RungName;
  versusCommand?: string;
  csv?: string;
  perGame?: true;
}

export async function league(
  game: GameName,
  names: readonly string[],
  command: Command,
  context: Context,
): Promise<void> {
  const { language, json } = context;
  const words = leagueWords[language];
  const options = command.opts<Options>();
  const { csv, save, perGame } = options;
  atMostOne({ '--versus': options.versus, '--versus-command': options.versusCommand });
  atMostOne({ '--csv -': csv === '-' || undefined, '--json': json || undefined });
  if (perGame && !json) fail({ code: 'per-game-needs-json' });
  if (csv !== undefined && csv !== '-') checkCsvFile(csv);

  const run = await openRun(game, command, context, 'feedback');
  const submissions = [
    ...findSubmissions([...names, ...(options.bot ?? [])], LADDERS[game], (path, reason) =>
      printError(words.passedOver(excerpt(path, 200), words.reasons[reason])),
    ),
    ...[...new Set(options.botCommand)].map((line) => commandBot('--bot-command', line)),
  ];
  if (submissions.length === 0) fail({ code: 'no-bots' });
  const feedback = save === undefined ? undefined : new Feedback(save, language);
  const result = await play(run, submissions, { ...options, feedback }, context);

  if (json)
    await print(
      jsonRows(result, perGame)
        .map((row) => `${JSON.stringify(row)}\n`)
        .join(''),
    );
  else
    await print(csv === '-' ? formatCsv(result, language) : `${leagueLines(result, language).join('\n')}\n`);
  const say = (line: string) => json || csv === '-' || console.log(line);
  if (csv !== undefined && csv !== '-') {
    writeCsv(csv, formatCsv(result, language));
    say(words.csvWritten(csv));
  }
  if (feedback) say(arenaWords[language].saved(feedback.finish(result), feedback.path));
}

/** Node's own stack frames and version line say nothing about a student's code. */
const withoutNodeInternals = (errorOutput: string) =>
  errorOutput.replace(/^( +at .*\bnode:.*|Node\.js v[\d.]+)$\n?/gm, '').trimEnd();

function startError(errorOutput: string): StartError {
  const [, name] = /^spawn (.+) ENOENT$/.exec(errorOutput) ?? [];
  return name
    ? { kind: 'no-interpreter', name }
    : { kind: 'exited', errorOutput: withoutNodeInternals(errorOutput) };
}

function commandBot(flag: string, command: string): { name: string; bot: Launch } {
  return command.trim() === ''
    ? fail({ code: 'empty-command', name: flag })
    : { name: command, bot: { command } };
}

/** Plays the league with its progress on show. Ctrl-C ends it early, with the games so far. */
function play(
  run: ArenaRun,
  submissions: readonly Submission[],
  options: Options & { feedback?: Feedback },
  context: Context,
): Promise<LeagueResult> {
  const {
    games = DEFAULT_GAMES,
    workers = availableParallelism(),
    versus,
    versusCommand,
    feedback,
  } = options;
  const timeoutMs = options.timeout ?? DEFAULT_TIMEOUT_MS;
  const bots: BotSpec[] = [];
  const entries: LeagueEntry[] = [];
  const notStarted = new Map<string, StartError>();
  function enter(name: string, bot: RungName | Launch): LeagueEntry {
    bots.push(typeof bot === 'string' ? bot : { ...bot, timeoutMs, quiet: true });
    entries.push(new LeagueEntry(name));
    return entries[entries.length - 1];
  }
  for (const { name, bot } of submissions) {
    if (typeof bot === 'object' && 'kind' in bot) notStarted.set(name, bot);
    else enter(name, bot);
  }
  const entrants = [...entries];

  function findBaseline(optimum: number | undefined): LeagueEntry | number {
    if (versusCommand !== undefined)
      return enter(versusCommand, commandBot('--versus-command', versusCommand).bot);
    if (!versus && optimum !== undefined) return optimum;
    const name = versus ?? 'best';
    return entries[bots.indexOf(name)] ?? enter(name, name);
  }

  const cancel = new AbortController();
  const { signal } = cancel;
  const words = arenaWords[context.language];
  return runLongWork(
    { label: stoppingWords[context.language].playing, cancel },
    context,
    async (progress) => {
      const baseline = findBaseline(await findOptimum(run, signal));
      let faults = 0;
      progress.total = games * bots.length;
      progress.note = words.progress(faults);
      await playLeague(run, {
        bots,
        games,
        workers,
        signal,
        onGame(bot, number, result, output) {
          const errorOutput = withoutNodeInternals(output);
          const entry = entries[bot];
          if (result.fault && entry.faultKinds.size === 0) entry.errorOutput = errorOutput;
          entry.add(number, result);
          if (bot < entrants.length) feedback?.add(entry.name, number, result, errorOutput);
          if (result.fault) progress.note = words.progress(++faults);
          progress.done++;
        },
        onDropped(bot: number, problem?: Problem) {
          const entry = entries[bot];
          progress.total = (progress.total ?? 0) - (games - entry.games);
          // Without its baseline the league could give no gaps.
          if (problem && bot >= entrants.length) fail(problem);
          if (problem?.code === 'bot-not-started')
            notStarted.set(entry.name, startError(problem.errorOutput));
          else entry.dropped = true;
        },
      });
      return {
        run,
        games,
        interrupted: signal.aborted,
        baseline,
        standings: rankEntries(entrants, baseline, run.byPoints),
        notPlayed: entrants
          .filter(({ name, games }) => games === 0 && !notStarted.has(name))
          .map(({ name }) => name),
        notStarted: submissions.flatMap(({ name }) => {
          const error = notStarted.get(name);
          return error ? [{ name, error }] : [];
        }),
      };
    },
  );
}
