import { parseAction } from '../core/action.ts';
import { PetakError } from '../core/error.ts';
import { checkFileSize } from '../core/text-file.ts';
import { checkPosition } from '../games/mines/check-position.ts';
import {
  type BoardFile,
  decodeIfText,
  fileExtension,
  readBoardFile,
} from '../games/mines/formats/board-file.ts';
import { fail } from '../games/mines/formats/problems.ts';
import { parseEvf, splitEvfSeries } from '../games/mines/formats/replay/evf.ts';
import { importReplay } from '../games/mines/formats/replay/import-replay.ts';
import { REPLAY_READERS, replayReader } from '../games/mines/formats/replay/replay-file.ts';
import { limitedLines } from '../games/mines/formats/text-lines.ts';
import { mines } from '../games/mines/game.ts';
import { decodeLayout } from '../games/mines/layout.ts';
import type { MinesPosition } from '../games/mines/position.ts';
import type { Board } from '../games/mines/settings.ts';
import { type GameRecord, isHeaderLine, parseRecordLines, readLine } from './record.ts';

export type OpenedFile =
  /** One game, or the many of an exported history or an EVF series. */
  | { readonly kind: 'games'; readonly records: readonly GameRecord[] }
  /** A `.mine` can be both a board and a position. */
  | { readonly kind: 'board'; readonly board: Board; readonly position?: MinesPosition }
  | { readonly kind: 'position'; readonly position: MinesPosition };

/** What the files that `openFile` reads are usually called, for file pickers and folders. */
export const EXTENSIONS = [...REPLAY_READERS.keys(), 'evfs', 'jsonl', 'mbf', 'abf', 'mine', 'txt'];

export function isReplayName(name: string): boolean {
  return REPLAY_READERS.has(fileExtension(name)) || fileExtension(name) === 'evfs';
}

/** As many of the shortest entries as the largest file holds. */
const MAX_RECORD_LINES = 1_200_000;

/** Reads whatever a player brings: a record, a replay, a board or a position. Pasted text needs no name. */
export function openFile(name: string, content: Uint8Array | string): OpenedFile {
  const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
  checkFileSize(bytes.length);
  if (bytes.length === 0) fail({ code: 'empty-file' });
  const extension = fileExtension(name);
  if (extension === 'evfs')
    return {
      kind: 'games',
      records: eachGame(splitEvfSeries(bytes), (game) => importReplay(parseEvf(game))),
    };
  const text = decodeIfText(bytes);
  if (text !== undefined && /^[ \t\ufeff]*\{/m.test(text.slice(0, 2000))) return readJson(text);
  const read = replayReader(extension, bytes, text);
  return read ? { kind: 'games', records: [importReplay(read(bytes))] } : opened(readBoardFile(name, bytes));
}

function opened(file: BoardFile): OpenedFile {
  return file.board ? { kind: 'board', ...file } : { kind: 'position', position: file.position };
}

function readJson(text: string): OpenedFile {
  const lines = limitedLines(text, MAX_RECORD_LINES);
  const headers = lines.flatMap((line, at) => (isHeaderLine(line) ? [at] : []));
  if (headers.length === 0 && /"game"\s*:\s*"mines"/i.test(text)) {
    const whole = { number: lines[0].number, text: lines.map((line) => line.text).join('') };
    return { kind: 'position', position: readLine(whole, checkPosition) };
  }
  const games = [0, ...headers.slice(1)].map((first, game) => lines.slice(first, headers[game + 1]));
  return { kind: 'games', records: eachGame(games, parseRecordLines) };
}

/** Reads each game of a file, and says which one a problem is in. */
function eachGame<T>(parts: readonly T[], read: (part: T) => GameRecord): GameRecord[] {
  return parts.map((part, at) => {
    try {
      return read(part);
    } catch (error) {
      if (!(error instanceof PetakError) || parts.length === 1) throw error;
      return fail({ code: 'in-game', game: at + 1, cause: error.problem });
    }
  });
}

/** The board to play or export from any file that has one. */
export function extractBoard(file: OpenedFile): Board {
  if (file.kind === 'position') fail({ code: 'position-without-mines' });
  if (file.kind === 'board') return file.board;
  return file.records.length > 1 ? fail({ code: 'several-boards' }) : extractRecordBoard(file.records[0]);
}

/** A game's board. A first click that was protected becomes its start cell, since the mines were laid around it. */
export function extractRecordBoard({ header, entries }: GameRecord): Board {
  if (header.game !== 'mines') fail({ code: 'record-without-mines' });
  const settings = mines.checkSettings(header.settings);
  const laying = entries.find((entry) => entry.layout !== undefined);
  const encoded = settings.layout ?? laying?.layout ?? fail({ code: 'record-without-mines' });
  const { width, height } = settings;
  const layout = decodeLayout(encoded, settings);
  const first = header.source ? entries.find(({ action }) => action?.startsWith('open')) : laying;
  const click = parseAction(first?.action ?? '', mines.grammar);
  const at = settings.firstClick !== 'any' && 'at' in click ? click.at : undefined;
  const start =
    settings.start ?? (at && layout[at.y * width + at.x] === 0 ? ([at.x, at.y] as const) : undefined);
  return { width, height, layout, ...(start && { start }) };
}
