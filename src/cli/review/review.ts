import { setImmediate } from 'node:timers/promises';
import { ReviewSession } from '../../app/review-session.ts';
import type { Review } from '../../core/coach.ts';
import { fail, type Problem, toProblem } from '../../core/error.ts';
import { type BoardStatistics, boardStatistics } from '../../games/mines/review/board-statistics.ts';
import { reviewRecord } from '../../records/review.ts';
import { Prompter } from '../../terminal/plain/prompter.ts';
import { boardReport, gameReport } from '../../terminal/review/report.ts';
import { stepThrough } from '../../terminal/review/stepper.ts';
import { ReviewTable } from '../../terminal/review/table.ts';
import { explain } from '../../text/explain.ts';
import { loadCoachWords } from '../../text/games.ts';
import type { Language } from '../../text/language.ts';
import { reviewCommandWords } from '../../text/review-command.ts';
import type { Context } from '../context.ts';
import { findSources, inFile, itemLabel, onlyItem, type ReviewItem } from './items.ts';

type Finding =
  | { readonly kind: 'game'; readonly session: ReviewSession }
  | { readonly kind: 'board'; readonly statistics: BoardStatistics }
  | { readonly kind: 'unreadable'; readonly problem: Problem };

export async function reviewFiles(names: readonly string[], { language, json }: Context): Promise<void> {
  const sources = await findSources(names, language);
  const first = await sources[0].open();
  // A folder gets its table even if it holds one file.
  if (sources.length === 1 && first.length === 1 && (names[0] ?? first[0].file) === first[0].file && !json) {
    console.log(report(first[0], await examine(first[0]), language).join('\n'));
    return;
  }

  const table = json ? undefined : new ReviewTable([...sources, ...first].map(itemLabel), language);
  const count = sources.length + first.length - 1;
  const progress =
    count > 1
      ? new (await import('./progress.ts')).Progress(reviewCommandWords[language].progress, sources.length)
      : undefined;
  try {
    for (const source of sources) {
      const items = source === sources[0] ? first : await source.open();
      progress?.grow(items.length - 1);
      for (const item of items) {
        const finding = await examine(item);
        const print = () => printRow(item, finding, table, language);
        if (progress) progress.advance(print);
        else print();
        // Lets Ctrl-C and a closed pipe be noticed between the games of one file.
        await setImmediate();
      }
    }
  } finally {
    progress?.stop();
  }
  if (table) console.log((await table.summary()).join('\n'));
}

export async function stepThroughFile(names: readonly string[], language: Language): Promise<void> {
  if (names.includes('-')) fail({ code: 'step-reads-keys' });
  const item = await onlyItem(names, '--step', language);
  const finding = await examine(item);
  if (finding.kind === 'unreadable') fail(inFile(item, finding.problem));
  if (finding.kind === 'board') fail({ code: 'needs-game', flag: '--step' });
  const prompter = new Prompter();
  try {
    await stepThrough(finding.session, prompter, language);
  } finally {
    prompter.close();
  }
}

async function examine(item: ReviewItem): Promise<Finding> {
  if (item.kind === 'unreadable') return item;
  if (item.kind === 'board') return { kind: 'board', statistics: boardStatistics(item.board) };
  const { record } = item;
  try {
    const [review, words] = await Promise.all([reviewRecord(record), loadCoachWords(record.header.game)]);
    return { kind: 'game', session: new ReviewSession(record, review, words) };
  } catch (error) {
    return { kind: 'unreadable', problem: toProblem(error) };
  }
}

function report(item: ReviewItem, finding: Finding, language: Language): string[] {
  switch (finding.kind) {
    case 'game':
      return gameReport(finding.session, language);
    case 'board':
      return boardReport(finding.statistics, language);
    case 'unreadable':
      return fail(inFile(item, finding.problem));
  }
}

/** Without a table, the row is JSON. */
function printRow(
  item: ReviewItem,
  finding: Finding,
  table: ReviewTable | undefined,
  language: Language,
): void {
  const label = itemLabel(item);
  const json = (fields: object) => JSON.stringify({ file: item.file, part: item.part, ...fields });
  switch (finding.kind) {
    case 'game': {
      const { record, review } = finding.session;
      console.log(
        table?.game(label, finding.session) ?? json({ id: record.header.id, ...jsonFields(review) }),
      );
      break;
    }
    case 'board':
      console.log(table?.board(label, finding.statistics) ?? json(finding.statistics));
      break;
    case 'unreadable':
      console.log(table?.unreadable(label) ?? json({ error: explain(finding.problem) }));
      console.error(explain(inFile(item, finding.problem), language));
      process.exitCode = 2;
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
