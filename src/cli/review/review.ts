import { readHistory } from '../../app/history.ts';
import { reviewPersonalBest } from '../../app/personal-best.ts';
import { ReviewSession } from '../../app/review-session.ts';
import type { Review } from '../../core/coach.ts';
import { fail, type Problem, toProblem } from '../../core/error.ts';
import type { BoardStatistics } from '../../games/mines/review/board-statistics.ts';
import type { BoardPace } from '../../games/mines/review/pace.ts';
import { reviewedPace } from '../../games/mines/review/step-findings.ts';
import { FileStore } from '../../platform/node/file-store.ts';
import { Prompter } from '../../terminal/plain/prompter.ts';
import { stepThrough } from '../../terminal/review/stepper.ts';
import { ReviewTable } from '../../terminal/review/table.ts';
import { wrapPrinted } from '../../terminal/wrap-printed.ts';
import { explain } from '../../text/explain.ts';
import { loadCoachWords } from '../../text/games.ts';
import type { Language } from '../../text/language.ts';
import { stoppingWords } from '../../text/stopping.ts';
import type { Context } from '../context.ts';
import { jobs } from '../jobs.ts';
import { runLongWork } from '../long-work.ts';
import { print, printError } from '../print.ts';
import type { Progress } from '../progress-line.ts';
import { warnOnce } from '../warnings.ts';
import { findSources, itemLabel, itemProblem, onlyItem, type ReviewItem } from './items.ts';

type ItemResult =
  | { readonly kind: 'game'; readonly session: ReviewSession }
  | { readonly kind: 'board'; readonly statistics: BoardStatistics }
  | { readonly kind: 'unreadable'; readonly problem: Problem };

export function reviewFiles(names: readonly string[], context: Context): Promise<void> {
  const words = stoppingWords[context.language];
  const stopped = ({ done }: Progress) => printError(words.reviewed(done));
  return runLongWork({ label: words.reviewing, inputs: names, stopped }, context, (progress) =>
    printReviews(names, context, progress),
  );
}

async function printReviews(
  names: readonly string[],
  { language, json }: Context,
  progress: Progress,
): Promise<void> {
  const sources = await findSources(names, language);
  const first = await sources[0].open();
  // A folder gets its table even if it holds one file.
  if (sources.length === 1 && first.length === 1 && (names[0] ?? first[0].file) === first[0].file && !json) {
    const [item] = first;
    if (item.kind === 'unreadable') fail(itemProblem(item, item.problem));
    const text = await jobs
      .run('reviewText', [item, language, await findBestPace(item, language)])
      .catch((error) => fail(itemProblem(item, toProblem(error))));
    progress.done++;
    return print(`${wrapPrinted(text, process.stdout.columns)}\n`);
  }

  const table = json ? undefined : new ReviewTable([...sources, ...first].map(itemLabel), language);
  progress.total = sources.length;
  for (const source of sources) {
    const items = source === sources[0] ? first : await source.open();
    progress.total += items.length - 1;
    for (const item of items) {
      const result = await examine(item);
      progress.done++;
      await print(`${row(item, result, table)}\n`);
      if (result.kind !== 'unreadable') continue;
      printError(explain(itemProblem(item, result.problem), language));
      process.exitCode = 2;
    }
  }
  if (table) await print(`${(await table.summary()).join('\n')}\n`);
}

async function findBestPace(item: ReviewItem, language: Language): Promise<BoardPace | undefined> {
  const record = item.kind === 'game' ? item.record : undefined;
  if (record?.header.game !== 'mines') return undefined;
  const [store, warn] = [new FileStore(), warnOnce(language)];
  const { games, unreadable } = await readHistory(store);
  for (const problem of unreadable) warn(problem);
  return reviewedPace(await reviewPersonalBest(record, games, { store, jobs, warn }));
}

/** `move` counts from 1, and is where to begin. */
export async function stepThroughFile(
  names: readonly string[],
  language: Language,
  move?: number,
): Promise<void> {
  const flag = move === undefined ? '--step' : '--move';
  if (names.includes('-')) fail({ code: 'step-reads-keys' });
  const result = await runLongWork(
    { label: stoppingWords[language].reviewing },
    { language, json: false },
    async () => {
      const item = await onlyItem(names, flag, language);
      const found = await examine(item);
      return found.kind === 'unreadable' ? fail(itemProblem(item, found.problem)) : found;
    },
  );
  if (result.kind === 'board') fail({ code: 'needs-game', flag });
  const { length } = result.session.review.moves;
  if (move !== undefined && length === 0) fail({ code: 'needs-game', flag });
  if (move !== undefined && (move < 1 || move > length))
    fail({ code: 'number-range', name: flag, min: 1, max: length });
  result.session.goTo((move ?? 1) - 1);
  const prompter = new Prompter();
  try {
    await stepThrough(result.session, prompter, language);
  } finally {
    prompter.close();
  }
}

async function examine(item: ReviewItem): Promise<ItemResult> {
  if (item.kind === 'unreadable') return item;
  if (item.kind === 'board')
    return { kind: 'board', statistics: await jobs.run('boardStatistics', [item.board]) };
  const { record } = item;
  try {
    const [review, words] = await Promise.all([
      jobs.run('review', [record]),
      loadCoachWords(record.header.game),
    ]);
    return { kind: 'game', session: new ReviewSession(record, review, words) };
  } catch (error) {
    return { kind: 'unreadable', problem: toProblem(error) };
  }
}

/** Without a table, the row is JSON. */
function row(item: ReviewItem, result: ItemResult, table: ReviewTable | undefined): string {
  const label = itemLabel(item);
  const json = (fields: object) => JSON.stringify({ file: item.file, part: item.part, ...fields });
  switch (result.kind) {
    case 'game': {
      const { record, review } = result.session;
      return (
        table?.game(label, result.session) ??
        json({ id: record.header.id, fault: record.header.fault?.kind, ...jsonFields(review) })
      );
    }
    case 'board':
      return table?.board(label, result.statistics) ?? json(result.statistics);
    case 'unreadable':
      return table?.unreadable(label) ?? json({ error: explain(result.problem) });
  }
}

/** In JSON, `moves` holds only what is graded, so flags get a list of their own and moves are named by `entry`. */
function jsonFields({ moves, keyMoments, pauses, ...figures }: Review): object {
  const flags = moves.filter(({ action }) => action.startsWith('flag'));
  return {
    ...figures,
    moves: moves.filter(({ action }) => !action.startsWith('flag')),
    flags: flags.map(({ entry, ms, action, grade }) => ({ entry, ms, action, grade })),
    keyMoments: keyMoments.map((move) => moves[move].entry),
    pauses: pauses.map(({ move, ms }) => ({ entry: moves[move].entry, ms })),
  };
}
