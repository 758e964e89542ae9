import { type MinesFile, minesFormats } from '../games/mines/formats/formats.ts';
import { type GamesFile, parseFile } from '../records/open-file.ts';

export type OpenedFile = GamesFile | MinesFile;

/** Reads a record, a replay, a board or a position. Pasted text needs no name. Throws a `PetakError` if it cannot. */
export function openFile(name: string, content: Uint8Array | string): OpenedFile {
  return parseFile(name, content, minesFormats);
}
