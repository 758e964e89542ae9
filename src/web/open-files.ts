import { signal } from '@preact/signals';
import { excerpt } from '../core/error.ts';
import { checkFileSize, decodeText } from '../core/text-file.ts';
import { MAX_RECORD_BYTES } from '../records/archive-reader.ts';
import type { ImportResult } from '../records/import.ts';
import { importArchive } from '../records/import.ts';
import { formatRecord } from '../records/record.ts';
import { importReport } from '../text/history.ts';
import { editorWords } from '../text/web/editor.ts';
import { errorMessage, notify } from './messages.ts';
import { language } from './preferences.ts';
import { go } from './router.ts';
import { edit } from './screens/editor/draft.ts';
import { jobs, store, warn } from './services.ts';

/** Rises with each import, so that the history on screen is read again. */
export const imports = signal(0);

const HEAD_BYTES = 4096;

/** A history may be far larger than any other file, and one damaged game in it must not stop the rest. */
async function isHistory(file: File): Promise<boolean> {
  const head = new TextDecoder().decode(await file.slice(0, HEAD_BYTES).arrayBuffer());
  return head.replaceAll('\0', '').includes('"petak"');
}

/** The games in a file as a history's text. A board or a position goes to the editor instead. */
async function gamesIn(file: File): Promise<string | undefined> {
  const history = await isHistory(file);
  checkFileSize(file.size, history ? MAX_RECORD_BYTES : undefined);
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (history) return decodeText(bytes);
  return read(file.name, bytes);
}

async function read(name: string, content: Uint8Array | string): Promise<string | undefined> {
  const opened = await jobs.run('openFile', [name, content]);
  if (opened.kind === 'games') return opened.records.map(formatRecord).join('');
  edit(opened);
  go('analyse');
  return undefined;
}

/** Opens pasted text as a file would open. Throws if it cannot be read. */
export async function openText(text: string): Promise<void> {
  const games = await read('', text);
  if (games !== undefined) await openFiles([new File([games], '')]);
}

/** Opens whatever was picked or dropped. Games join the history, and a single one opens in the review. */
export async function openFiles(files: readonly File[]): Promise<void> {
  const total: ImportResult = { added: 0, continued: 0, diverged: 0, known: 0, refused: [] };
  const problems: string[] = [];
  let games = 0;
  let id: string | undefined;
  for (const file of files) {
    const named = (problem: string) => `${excerpt(file.name, 80)}: ${problem}`;
    try {
      const text = await gamesIn(file);
      if (text === undefined && files.length > 1) problems.push(named(editorWords[language.peek()].notAGame));
      if (text === undefined) continue;
      const result = await importArchive([new TextEncoder().encode(text)], store, { warn });
      problems.push(...importReport(result, language.peek()).refused.map(named));
      for (const kind of ['added', 'continued', 'diverged', 'known'] as const) {
        total[kind] += result[kind];
        games += result[kind];
      }
      id = /"id"\s*:\s*"([^"]+)"/.exec(text)?.[1];
    } catch (error) {
      problems.push(named(errorMessage(error)));
    }
  }
  imports.value++;
  const single = games === 1 && problems.length === 0 && total.diverged === 0;
  if (games > 0) go(single ? `review/${id}` : 'history');
  const done = games > 0 ? [importReport(total, language.peek()).done] : [];
  if (done.length + problems.length > 0) notify([...done, ...problems.slice(0, 50)], problems.length > 0);
}
