import { fail } from '../../../core/error.ts';
import type { Formats } from '../../../core/formats.ts';
import { readEachGame } from '../../../core/formats.ts';
import { looksLikeJson, readLine } from '../../../core/json-lines.ts';
import { splitLines } from '../../../core/text-file.ts';
import { checkPosition } from '../check-position.ts';
import type { MinesPosition } from '../position.ts';
import type { Board } from '../settings.ts';
import { fileExtension, readBoardFile } from './board-file.ts';
import { parseEvf, splitEvfSeries } from './replay/evf.ts';
import { importReplay } from './replay/import-replay.ts';
import { REPLAY_READERS, replayReader } from './replay/replay-file.ts';

/** A file that holds no played game. A `.mine` can be both a board and a position. */
export type MinesFile =
  | { readonly kind: 'board'; readonly board: Board; readonly position?: MinesPosition }
  | { readonly kind: 'position'; readonly position: MinesPosition };

/** The extensions of files that hold played games. */
export const GAME_EXTENSIONS = [...REPLAY_READERS.keys(), 'evfs', 'jsonl'];

/** What the files that Petak reads are usually called, for going through a folder. */
export const EXTENSIONS = [...GAME_EXTENSIONS, 'mbf', 'abf', 'mine', 'board', 'sav', 'txt'];

export function isReplayName(name: string): boolean {
  return REPLAY_READERS.has(fileExtension(name)) || fileExtension(name) === 'evfs';
}

export const minesFormats: Formats<MinesFile> = {
  game: 'mines',
  read(name, bytes, text) {
    const extension = fileExtension(name);
    if (extension === 'evfs')
      return readEachGame(splitEvfSeries(bytes), (game) => importReplay(parseEvf(game)));
    if (text !== undefined && looksLikeJson(text))
      return { kind: 'position', position: readJsonPosition(text) };
    const read = replayReader(extension, bytes, text);
    if (read) return readEachGame([read(bytes)], importReplay);
    const file = readBoardFile(name, bytes);
    return file.board ? { kind: 'board', ...file } : { kind: 'position', position: file.position };
  },
};

function readJsonPosition(text: string): MinesPosition {
  if (!/"game"\s*:\s*"mines"/i.test(text)) fail({ code: 'not-a-record' });
  const lines = splitLines(text);
  return readLine({ number: lines[0].number, text: lines.map((line) => line.text).join('') }, checkPosition);
}
