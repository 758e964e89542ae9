import { createHash } from 'node:crypto';
import { createWriteStream, realpathSync, renameSync, rmSync, statSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import * as v from 'valibot';
import { excerpt, fail } from '../core/error.ts';
import { parseJson } from '../core/json-lines.ts';
import { LineDecoder } from '../core/line-decoder.ts';
import { draftPath, errorCode, ifPossible } from '../platform/node/disk.ts';
import { FileStore } from '../platform/node/file-store.ts';
import { exportArchive, formatAttempts, gamesMissingFrom, readEarlierExport } from '../records/export.ts';
import type { Warn } from '../records/record-store.ts';
import { historyWords } from '../text/history.ts';
import { stoppingWords } from '../text/stopping.ts';
import type { Context } from './context.ts';
import { readChunks, withFile } from './files.ts';
import { runLongWork } from './long-work.ts';
import { print, printError } from './print.ts';
import type { Progress } from './progress-line.ts';
import { warnOnce } from './warnings.ts';

/** Unless `replace` is set, the games and attempts that only an earlier export in that file holds stay in it. */
export async function exportHistory(
  file: string,
  replace: boolean,
  { language, json }: Context,
): Promise<void> {
  const store = new FileStore();
  const warn = warnOnce(language);
  const stopping = stoppingWords[language];
  const counts = { exported: 0, kept: 0, leftOut: 0 };
  let attempts = 0;
  let lostAttempts = false;
  const stats = file === '-' ? undefined : ifPossible(() => statSync(file));
  const hasContent = stats?.isFile() === true && stats.size > 0;
  if (hasContent && !(await withFile(file, () => isExport(file))))
    fail({ code: 'would-overwrite', file: excerpt(file, 200) });

  async function* games(progress: Progress): AsyncGenerator<string> {
    const stored = await store.attempts.read((problem) => {
      lostAttempts = true;
      warn(problem);
    });
    progress.total = (await store.ids()).length;
    // The digests of the earlier export's games that the new one does not have word for word.
    const unmatched = new Set<string>();
    const earlier =
      hasContent && !replace
        ? await readEarlierExport(store, stored, readChunks(file), (text) => unmatched.add(digest(text)))
        : undefined;
    const kept = earlier?.attempts ?? [];
    attempts = stored.length + kept.length;
    yield formatAttempts(stored) + kept.join('');

    const leaveOut: Warn = (problem) => {
      counts.leftOut++;
      warn(problem);
    };
    for await (const game of exportArchive(store, leaveOut, earlier?.paths)) {
      if (unmatched.size > 0) unmatched.delete(digest(game));
      counts.exported++;
      progress.done++;
      yield game;
    }
    if (unmatched.size === 0) return;
    progress.note = stopping.comparing;
    for await (const game of gamesMissingFrom(
      store,
      readChunks(file),
      (text) => !unmatched.has(digest(text)),
    )) {
      counts.kept++;
      yield game;
    }
  }

  // A pipe or a device is written to, not replaced.
  const isStream = file === '-' || (stats !== undefined && !stats.isFile());
  const stopped = () =>
    printError(isStream ? stopping.partlyExported : stopping.notExported(excerpt(file, 200)));
  await runLongWork({ label: stopping.exporting, stopped }, { language, json }, async (progress) => {
    if (file === '-') {
      for await (const game of games(progress)) await print(game);
      return;
    }
    const writing = isStream
      ? pipeline(games(progress), createWriteStream(file))
      : writeWhole(file, games(progress));
    await writing.catch((error) =>
      fail({ code: 'cannot-export', file: excerpt(file, 200), reason: errorCode(error) }),
    );
  });
  if (file !== '-') {
    const words = historyWords[language];
    const notes = (['kept', 'leftOut'] as const)
      .filter((kind) => counts[kind] > 0)
      .map((kind) => words[kind](counts[kind]));
    if (attempts > 0) notes.push(words.attemptsExported(attempts));
    console.log(
      json
        ? JSON.stringify({ ...counts, ...(attempts > 0 && { attempts }) })
        : [words.exported(counts.exported), ...notes].join(' '),
    );
  }
  if (counts.leftOut > 0 || lostAttempts) process.exitCode = 1;
}

const digest = (text: string) => createHash('sha256').update(text).digest('base64');

const firstLineSchema = v.union([
  v.object({ petak: v.number(), id: v.string() }),
  v.object({ petakAttempt: v.number(), key: v.string() }),
]);

/** Stricter than an import: a file that only quotes a record, such as a bot's source, must not be written over. */
async function isExport(file: string): Promise<boolean> {
  for await (const chunk of readChunks(file)) {
    const decoder = new LineDecoder();
    const first = [...decoder.add(chunk), ...decoder.end()].at(0);
    return first !== undefined && v.is(firstLineSchema, parseJson(first.text));
  }
  return true;
}

/** An export that fails or is interrupted leaves the earlier one as it was. */
async function writeWhole(file: string, text: AsyncIterable<string>): Promise<void> {
  const target = ifPossible(() => realpathSync(file)) ?? file;
  const draft = draftPath(target);
  const removeDraft = () => ifPossible(() => rmSync(draft, { force: true }));
  process.once('exit', removeDraft);
  await pipeline(text, createWriteStream(draft, { flush: true, highWaterMark: 1 << 20 }));
  renameSync(draft, target);
}
