import { setImmediate } from 'node:timers/promises';
import type { Review } from '../../core/coach.ts';
import { type Problem, toProblem } from '../../core/error.ts';
import { type BoardStatistics, boardStatistics } from '../../games/mines/review/board-statistics.ts';
import type { GameRecord } from '../../records/record.ts';
import { reviewRecord } from '../../records/review.ts';
import { Prompter } from '../../terminal/plain/prompter.ts';
import { boardReport, gameReport } from '../../terminal/review/report.ts';
import { stepThrough } from '../../terminal/review/stepper.ts';
import { ReviewTable } from '../../terminal/review/table.ts';
import { explain } from '../../text/explain.ts';
import type { Language } from '../../text/language.ts';
import { reviewCommandWords } from '../../text/review-command.ts';
import type { Context } from '../context.ts';
import { fail, findSources, inFile, itemLabel, onlyItem, type ReviewItem } from './items.ts';

type Finding =
  | { readonly record: GameRecord; readonly review: Review }
  | { readonly statistics: BoardStatistics }
  | { readonly problem: Problem };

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
      const subjects = source === sources[0] ? first : await source.open();
      progress?.grow(subjects.length - 1);
      for (const subject of subjects) {
        const finding = await examine(subject);
        const print = () => printRow(subject, finding, table, language);
        if (progress) progress.advance(print);
        else print();
        // Lets Ctrl-C and a closed pipe be noticed between the games of one file.
        await setImmediate();
      }
    }
  } finally {
    progress?.stop();
  }
  if (table) console.log(table.summary().join('\n'));
}

export async function stepThroughFile(names: readonly string[], language: Language): Promise<void> {
  if (names.includes('-')) fail({ code: 'step-reads-keys' });
  const subject = await onlyItem(names, '--step', language);
  const finding = await examine(subject);
  if ('problem' in finding) fail(inFile(subject, finding.problem));
  if (!('review' in finding)) fail({ code: 'needs-game', flag: '--step' });
  const prompter = new Prompter();
  try {
    await stepThrough(finding.record, finding.review, prompter, language);
  } finally {
    prompter.close();
  }
}

async function examine(subject: ReviewItem): Promise<Finding> {
  if ('problem' in subject) return subject;
  if ('board' in subject) return { statistics: boardStatistics(subject.board) };
  try {
    return { record: subject.record, review: await reviewRecord(subject.record) };
  } catch (error) {
    return { problem: toProblem(error) };
  }
}

function report(subject: ReviewItem, finding: Finding, language: Language): string[] {
  if ('problem' in finding) fail(inFile(subject, finding.problem));
  if ('statistics' in finding) return boardReport(finding.statistics, language);
  return gameReport(finding.record, finding.review, language);
}

/** Without a table, the row is JSON. */
function printRow(
  subject: ReviewItem,
  finding: Finding,
  table: ReviewTable | undefined,
  language: Language,
): void {
  const { file, part } = subject;
  const label = itemLabel(subject);
  if ('problem' in finding) {
    console.log(table?.unreadable(label) ?? JSON.stringify({ file, part, error: explain(finding.problem) }));
    console.error(explain(inFile(subject, finding.problem), language));
    process.exitCode = 2;
  } else if ('statistics' in finding) {
    console.log(
      table?.board(label, finding.statistics) ?? JSON.stringify({ file, part, ...finding.statistics }),
    );
  } else {
    const { record, review } = finding;
    console.log(
      table?.game(label, record, review) ??
        JSON.stringify({ file, part, id: record.header.id, ...jsonFields(review) }),
    );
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
