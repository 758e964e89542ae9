import { today } from '../records/clock.ts';
import { exportArchive, formatAttempts } from '../records/export.ts';
import type { RecordStore } from '../records/record-store.ts';
import { explain } from '../text/explain.ts';
import { historyWords } from '../text/history.ts';
import { appWords } from '../text/web/app.ts';
import { attemptLog } from './attempts.ts';
import { ignoreRepeats } from './gestures.ts';
import { errorMessage, notify } from './messages.ts';
import { download } from './parts/files.tsx';
import { language, prefer } from './preferences.ts';
import { store, warn } from './services.ts';
import { runTransfer, type TransferControl } from './transfer.ts';

/** `leftOut` has a line for each game that could not be read. */
async function makeFile({ signal, report }: TransferControl) {
  const ids = await store.ids();
  const leftOut: string[] = [];
  const source: RecordStore = {
    attempts: store.attempts,
    ids: async () => ids,
    add: (record, summary) => store.add(record, summary),
    async read(id) {
      let reason = appWords[language.peek()].cannotRead;
      const record = await store.read(id).catch((error) => {
        reason = errorMessage(error);
        return undefined;
      });
      if (!record) leftOut.push(`${id}: ${reason}`);
      return record;
    },
  };
  const records = exportArchive(source, warn);
  const encoder = new TextEncoder();
  let games = 0;
  const bytes = new ReadableStream<Uint8Array>({
    async pull(stream) {
      const { done, value } = await records.next();
      if (done || signal.aborted) return stream.close();
      stream.enqueue(encoder.encode(value));
      report(++games, games / ids.length);
    },
  });
  // A blob that is made from a stream is held by the browser, which can page it to disk, and not by the page.
  const file = await new Response(bytes).blob();
  signal.throwIfAborted();
  const unread: string[] = [];
  const attempts = await attemptLog.load((problem) => unread.push(explain(problem, language.peek())));
  return { file, games, leftOut, attempts, unread };
}

/** Downloads the whole history as one file. Rejects with an `AbortError` if the player cancels. */
export async function exportHistory(): Promise<void> {
  ignoreRepeats();
  const { file, games, leftOut, attempts, unread } = await runTransfer('exporting', makeFile);
  const words = historyWords[language.peek()];
  if (games + attempts.length > 0) {
    download(`petak-${today()}.jsonl`, [formatAttempts(attempts), file]);
    prefer({ gamesAtBackupOffer: games });
  }
  const done = [words.exported(games)];
  if (leftOut.length > 0) done.push(words.leftOut(leftOut.length));
  if (attempts.length > 0) done.push(words.attemptsExported(attempts.length));
  notify([done.join(' '), ...leftOut, ...unread], leftOut.length + unread.length > 0);
}
