import { extractBoard } from '../../games/mines/formats/extract-board.ts';
import { minesFormats } from '../../games/mines/formats/formats.ts';
import type { Board } from '../../games/mines/settings.ts';
import { readFile } from '../../records/open-file.ts';

/** A file's board, or each of its records as JSON, so that the thread that gets them can take in one at a time. */
export function readContents(name: string, content: Uint8Array | string): Board | string[] {
  const opened = readFile(name, content, minesFormats);
  return opened.kind === 'games'
    ? opened.records.map((record) => JSON.stringify(record))
    : extractBoard(opened);
}
