import { existsSync } from 'node:fs';
import { hasLink, readLink } from '../app/read-link.ts';
import { extractRecordBoard } from '../games/mines/formats/extract-board.ts';
import type { MinesFile } from '../games/mines/formats/formats.ts';
import { minesFormats } from '../games/mines/formats/formats.ts';
import type { GamesFile } from '../records/open-file.ts';
import { parseFile } from '../records/open-file.ts';
import { readBytes } from './files.ts';

/** How a Tatham game ID, a link, a PTTACG string and an MBF in hexadecimal begin. */
const PASTED = /^\s*(https?:\/\/|#?\d+(x\d+)?\w*(:|#|%3a)|\??([bm]|analysis)=|([0-9a-f]{2}\s*){4,}$)/i;

export function isPasted(source: string): boolean {
  return (PASTED.test(source) || hasLink(source)) && !existsSync(source);
}

/** The name and content of a file, of standard input for `-`, or of a game ID or link given in place of a file. */
export async function readSource(source: string): Promise<[name: string, content: Uint8Array | string]> {
  return isPasted(source) ? ['', source] : [source, await readBytes(source)];
}

export async function openSource(source: string): Promise<GamesFile | MinesFile> {
  return openContent(...(await readSource(source)));
}

/** A link to a Minesweeper board with no moves on it opens as that board. */
export async function openContent(
  name: string,
  content: Uint8Array | string,
): Promise<GamesFile | MinesFile> {
  const record = await readLink(content);
  if (!record) return parseFile(name, content, minesFormats);
  const isBoard = record.header.game === 'mines' && record.entries.length === 0;
  return isBoard
    ? { kind: 'board', board: extractRecordBoard(record) }
    : { kind: 'games', records: [record] };
}
