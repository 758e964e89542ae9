import { existsSync } from 'node:fs';
import type { MinesFile } from '../games/mines/formats/formats.ts';
import { minesFormats } from '../games/mines/formats/formats.ts';
import type { GamesFile } from '../records/open-file.ts';
import { readFile } from '../records/open-file.ts';
import { readBytes } from './files.ts';

/** How a Tatham game ID, a link, a PTTACG string and an MBF in hexadecimal begin. */
const PASTED = /^\s*(https?:\/\/|#?\d+(x\d+)?\w*(:|#|%3a)|\??[bm]=|([0-9a-f]{2}\s*){4,}$)/i;

export function isPasted(source: string): boolean {
  return PASTED.test(source) && !existsSync(source);
}

/** The name and content of a file, of standard input for `-`, or of a game ID or link given in place of a file. */
export async function readSource(source: string): Promise<[name: string, content: Uint8Array | string]> {
  return isPasted(source) ? ['', source] : [source, await readBytes(source)];
}

export async function openSource(source: string): Promise<GamesFile | MinesFile> {
  return readFile(...(await readSource(source)), minesFormats);
}
