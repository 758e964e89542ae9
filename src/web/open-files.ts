import { excerpt } from '../core/error.ts';
import { checkFileSize } from '../core/text-file.ts';
import type { ImportResult } from '../records/import.ts';
import { type ImportFile, importFiles } from '../records/import-files.ts';
import type { GamesFile } from '../records/open-file.ts';
import { summarize } from '../records/summary.ts';
import { explain } from '../text/explain.ts';
import { importReport } from '../text/history.ts';
import { editorWords } from '../text/web/editor.ts';
import { historyWebWords } from '../text/web/history.ts';
import { droppedFiles } from './dropped-files.ts';
import { notify, showError } from './messages.ts';
import { language } from './preferences.ts';
import { go, route } from './router.ts';
import { analyse, openContent } from './screens/editor/open.ts';
import { imports, store, warn } from './services.ts';
import { runTransfer, type TransferControl } from './transfer.ts';

const HEAD_BYTES = 4096;
const CHUNK_BYTES = 1 << 18;
/** The database stores games that arrive together in one transaction, which is most of the cost of each. */
const GAMES_AT_ONCE = 200;
const COUNTS = ['added', 'continued', 'diverged', 'known'] as const;

const countGames = (result: ImportResult) => COUNTS.reduce((sum, kind) => sum + result[kind], 0);

/** A history may be far larger than any other file, and one damaged game in it must not stop the rest. */
async function isHistory(file: File): Promise<boolean> {
  const head = new TextDecoder().decode(await file.slice(0, HEAD_BYTES).arrayBuffer());
  return /"petak(Attempt)?"/.test(head.replaceAll('\0', ''));
}

/** Safari cannot iterate over `file.stream()`. */
async function* readChunks(file: File, onRead: (bytes: number) => void): AsyncGenerator<Uint8Array> {
  for (let at = 0; at < file.size; at += CHUNK_BYTES) {
    onRead(at);
    yield new Uint8Array(await file.slice(at, at + CHUNK_BYTES).arrayBuffer());
  }
}

/** Imports the games of all the files. A board or a position that comes alone is returned instead. */
async function importPicked(files: readonly File[], { signal, report }: TransferControl) {
  const words = editorWords[language.peek()];
  const problems: string[] = [];
  let board: Exclude<Awaited<ReturnType<typeof openContent>>, GamesFile> | undefined;
  let fraction = 0;
  const sources = files.map((file, index): ImportFile => {
    const onRead = (bytes: number) => {
      fraction = (index + bytes / (file.size || 1)) / files.length;
    };
    async function read(): ReturnType<ImportFile['read']> {
      onRead(0);
      if (await isHistory(file)) return { kind: 'history', chunks: readChunks(file, onRead) };
      checkFileSize(file.size);
      const opened = await openContent(file.name, new Uint8Array(await file.arrayBuffer()), signal);
      if (opened.kind === 'games') return opened;
      if (files.length === 1) board = opened;
      else problems.push(named(file.name, words.notAGame));
      return { kind: 'games', records: [] };
    }
    return { name: file.name, read };
  });
  const onProgress = (soFar: ImportResult) => report(countGames(soFar), fraction);
  const total = await importFiles(sources, store, { warn, signal, onProgress, concurrency: GAMES_AT_ONCE });
  for (const { file, problem } of total.unread) problems.push(named(file, explain(problem, language.peek())));
  return { total, problems: [...problems, ...importReport(total, language.peek()).refused], board };
}

const named = (file: string, problem: string) => (file ? `${excerpt(file, 80)}: ${problem}` : problem);

/** A review would mark a game that can still be played as assisted, so that one is only listed. */
async function pageAfter(total: ImportResult, problems: readonly string[]): Promise<string> {
  const isSingle =
    countGames(total) === 1 &&
    problems.length === 0 &&
    total.diverged === 0 &&
    !total.stopped &&
    total.attempts === undefined;
  const match = isSingle && total.lastId ? await store.open(total.lastId) : undefined;
  return match && !summarize(match).resumable ? `review/${match.header.id}` : 'history';
}

function describeImport({ stopped, ...counts }: ImportResult): string {
  if (typeof stopped !== 'object') return importReport({ ...counts, stopped }, language.peek()).done;
  // The store's own words are about a game in play.
  const isFull = stopped.code === 'storage-full' || (stopped.code === 'attempts-not-stored' && stopped.full);
  const why = historyWebWords[language.peek()][isFull ? 'importFull' : 'importDenied'];
  return `${importReport(counts, language.peek()).done} ${why}`;
}

/** Opens pasted text as a file would open. Throws if it cannot be read. */
export async function openText(text: string): Promise<void> {
  const opened = await openContent('', text);
  if (opened.kind === 'games') openFiles([new File([text], '')]).catch(showError);
  else await analyse(opened);
}

/**
 * Opens whatever was picked or dropped. Games join the history, and a single ended one opens in the review. A board or
 * a position opens in the editor, if it comes alone.
 */
export async function openFiles(files: readonly File[]): Promise<void> {
  if (files.length === 0) return notify([historyWebWords[language.peek()].noGameFiles], true);
  const startedOn = route.peek();
  const { total, problems, board } = await runTransfer('importing', (control) =>
    importPicked(files, control),
  );
  if (board) return analyse(board);
  imports.value++;
  const page = countGames(total) > 0 && (await pageAfter(total, problems));
  // Whoever has gone on to play meanwhile is not taken away from the game. Progress shows the new games itself.
  if (page && route.peek() === startedOn && startedOn[0] !== 'progress') go(page);
  const done = page || total.stopped || total.attempts !== undefined ? [describeImport(total)] : [];
  if (done.length + problems.length > 0)
    notify([...done, ...problems], problems.length > 0 || total.stopped !== undefined);
}

export async function openDropped(entries: readonly (FileSystemEntry | File)[]): Promise<void> {
  await openFiles(await droppedFiles(entries));
}
