import { readHistory } from '../../app/history.ts';
import { type GameChoice, historyInsights, type Insights, sumUp } from '../../app/insights.ts';
import { GAME_EXTENSIONS } from '../../games/mines/formats/formats.ts';
import type { LevelInsights } from '../../games/mines/insights/types.ts';
import { FileCache } from '../../platform/node/file-cache.ts';
import { FileStore } from '../../platform/node/file-store.ts';
import { insightsLines } from '../../terminal/insights-lines.ts';
import { plainText } from '../../terminal/screen/text.ts';
import { wrapPrinted } from '../../terminal/wrap-printed.ts';
import { insightsCommandWords } from '../../text/insights-command.ts';
import type { Language } from '../../text/language.ts';
import { adviceText } from '../../text/mines/insights-advice.ts';
import { leftOutNote } from '../../text/mines/insights-tables.ts';
import { insightsWords } from '../../text/mines/insights-words.ts';
import type { Context } from '../context.ts';
import { findFiles } from '../find-files.ts';
import { jobs } from '../jobs.ts';
import { runLongWork } from '../long-work.ts';
import { print, printError } from '../print.ts';
import type { Progress } from '../progress-line.ts';
import { warnOnce } from '../warnings.ts';
import { findingsInFiles } from './file-findings.ts';

export function printInsights(names: readonly string[], choice: GameChoice, context: Context): Promise<void> {
  const { language, json } = context;
  const words = insightsWords[language];
  const stopped = () => printError(words.cancelled);
  return runLongWork({ label: words.examining, inputs: names, stopped }, context, async (progress) => {
    const insights = await (names.length > 0
      ? fileInsights(names, choice, language, progress)
      : ownInsights(choice, language, progress));
    const isChosen = Object.values(choice).some((value) => value !== undefined);
    const none = isChosen
      ? words.noneFit
      : insightsCommandWords[language][names.length > 0 ? 'noneInFiles' : 'none'];
    const notes = [insights.levels.length === 0 && none, leftOutNote(insights.leftOut, language)].filter(
      (note) => typeof note === 'string',
    );
    if (json) {
      for (const note of notes) printError(note);
      return print(insights.levels.map(jsonLine).join(''));
    }
    const width = Math.min(process.stdout.columns || 100, 100) - 1;
    const pages = insights.levels.map((level) =>
      insightsLines(level, language, width).map(plainText).join('\n'),
    );
    await print(
      `${[...pages, ...notes.map((note) => wrapPrinted(note, process.stdout.columns))].join('\n\n')}\n`,
    );
  });
}

async function ownInsights(choice: GameChoice, language: Language, progress: Progress): Promise<Insights> {
  const [store, warn] = [new FileStore(), warnOnce(language)];
  const { games, unreadable } = await readHistory(store);
  unreadable.forEach(warn);
  const onProgress = (done: number, total: number) => Object.assign(progress, { done, total });
  return historyInsights(games, choice, { store, cache: new FileCache(warn), jobs, warn }, { onProgress });
}

async function fileInsights(
  names: readonly string[],
  choice: GameChoice,
  language: Language,
  progress: Progress,
): Promise<Insights> {
  const warn = warnOnce(language);
  const files = findFiles(names, GAME_EXTENSIONS, language);
  const found = await findingsInFiles(files, new FileCache(warn), progress, (problem) => {
    warn(problem);
    process.exitCode = 2;
  });
  return sumUp(found, choice);
}

function jsonLine(level: LevelInsights): string {
  const advice = level.advice.map((piece) => ({ ...piece, text: adviceText(piece, level, 'en') }));
  return `${JSON.stringify({ ...level, advice })}\n`;
}
