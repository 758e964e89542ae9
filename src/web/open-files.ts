import { excerpt } from '../core/error.ts';
import { checkFileSize } from '../core/text-file.ts';
import { type ImportOptions, type ImportResult, importArchive } from '../records/import.ts';
import { importGamesFile } from '../records/import-file.ts';
import { summarize } from '../records/summary.ts';
import { importReport } from '../text/history.ts';
import { editorWords } from '../text/web/editor.ts';
import { historyWebWords } from '../text/web/history.ts';
import { errorMessage, notify, showError } from './messages.ts';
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

const emptyResult = (): ImportResult => ({ added: 0, continued: 0, diverged: 0, known: 0, refused: [] });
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

/** Imports the games of a file. If it holds a board or a position instead, that is returned. */
async function importFile(file: File, options: ImportOptions, onRead: (bytes: number) => void) {
  if (await isHistory(file)) return importArchive(readChunks(file, onRead), store, options);
  checkFileSize(file.size);
  const opened = await openContent(file.name, new Uint8Array(await file.arrayBuffer()), options.signal);
  return opened.kind === 'games' ? importGamesFile(opened, store, options) : opened;
}

async function importFiles(files: readonly File[], { signal, report }: TransferControl) {
  const total = emptyResult();
  const problems: string[] = [];
  for (const [index, file] of files.entries()) {
    const named = (problem: string) => (file.name ? `${excerpt(file.name, 80)}: ${problem}` : problem);
    // It follows the progress, so that games stored before the file turns out to be unreadable are counted.
    let result = emptyResult();
    let bytes = 0;
    function onProgress(soFar: ImportResult): void {
      result = soFar;
      report(countGames(total) + countGames(soFar), (index + bytes / file.size) / files.length);
    }
    try {
      const read = await importFile(file, { warn, signal, onProgress, concurrency: GAMES_AT_ONCE }, (at) => {
        bytes = at;
      });
      if ('added' in read) result = read;
      else if (files.length === 1) return { total, problems, board: read };
      else problems.push(named(editorWords[language.peek()].notAGame));
    } catch (error) {
      if (!signal.aborted) problems.push(named(errorMessage(error)));
    }
    for (const line of importReport(result, language.peek()).refused) problems.push(named(line));
    for (const kind of COUNTS) total[kind] += result[kind];
    if (result.attempts !== undefined) total.attempts = (total.attempts ?? 0) + result.attempts;
    total.lastId = result.lastId ?? total.lastId;
    total.stopped = result.stopped ?? (signal.aborted ? 'cancelled' : undefined);
    if (total.stopped) break;
  }
  return { total, problems };
}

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
  const startedOn = route.peek();
  const { total, problems, board } = await runTransfer('importing', (control) => importFiles(files, control));
  if (board) return analyse(board);
  imports.value++;
  const page = countGames(total) > 0 && (await pageAfter(total, problems));
  // Whoever has gone on to play meanwhile is not taken away from the game. Progress shows the new games itself.
  if (page && route.peek() === startedOn && startedOn[0] !== 'progress') go(page);
  const done = page || total.stopped || total.attempts !== undefined ? [describeImport(total)] : [];
  if (done.length + problems.length > 0)
    notify([...done, ...problems], problems.length > 0 || total.stopped !== undefined);
}
