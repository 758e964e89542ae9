import { existsSync } from 'node:fs';
import { type OpenedFile, openFile } from '../play/open-file.ts';
import { readBytes } from './files.ts';

/** How a Tatham game ID, a link, a PTTACG string and an MBF in hexadecimal begin. */
const PASTED = /^\s*(https?:\/\/|#?\d+(x\d+)?\w*(:|#|%3a)|\??[bm]=|([0-9a-f]{2}\s*){4,}$)/i;

/** Opens a file, standard input for `-`, or a game ID or link that was given in place of a file. */
export async function openSource(source: string): Promise<OpenedFile> {
  const isPasted = PASTED.test(source) && !existsSync(source);
  return isPasted ? openFile('', source) : openFile(source, await readBytes(source));
}
