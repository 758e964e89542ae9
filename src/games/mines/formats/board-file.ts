import { fail } from '../../../core/error.ts';
import { checkFileSize, decodeIfText, limitedLines, type NumberedLine } from '../../../core/text-file.ts';
import type { MinesPosition } from '../position.ts';
import { type Board, boardSettings } from '../settings.ts';
import { MinesState } from '../state.ts';
import { parseAnalysisLink } from './analysis-link.ts';
import { fromHex } from './bytes.ts';
import { hasMbfLength, parseMbf } from './mbf.ts';
import { parseMetasweeperArray, parseMetasweeperBoard } from './metasweeper.ts';
import { parseNumberBoard, parseSpoilers } from './number-board.ts';
import { truncated } from './problems.ts';
import { parsePttacg } from './pttacg.ts';
import { parseTathamId } from './tatham.ts';
import { parseTathamSave } from './tatham-save.ts';
import { parseTextBoard } from './text-board.ts';
import { parseTextPosition } from './text-position.ts';

/** A file holds the mines, or what a player sees, or both. */
export type BoardFile =
  | { readonly board: Board; readonly position?: MinesPosition }
  | { readonly board?: undefined; readonly position: MinesPosition };

/** Room for the largest MBF written a byte a line. */
const MAX_LINES = 140_000;
/** A little over the largest board with every cell quoted and spaced. */
const MAX_CHARACTERS = 6_000_000;

/** A file name's extension in lower case, or the empty text. */
export function fileExtension(name: string): string {
  return /\.(\w{1,9})$/.exec(name)?.[1].toLowerCase() ?? '';
}

/** Reads any board or position. The content tells the format, so pasted text needs no name. */
export function readBoardFile(name: string, content: Uint8Array | string): BoardFile {
  checkFileSize(content.length);
  if (typeof content === 'string') return readText(content);
  const text = decodeIfText(content);
  // Text can have an MBF's length by chance, and a file named as an MBF can hold it in hexadecimal.
  const isMbf = ['mbf', 'abf'].includes(fileExtension(name))
    ? hasMbfLength(content) || !/\w\w|[*.]{2}|^$/.test(text ?? '-')
    : hasMbfLength(content) && text === undefined;
  if (isMbf) return { board: parseMbf(content) };
  return text === undefined ? fail({ code: 'unknown-format' }) : readText(text);
}

function readText(text: string): BoardFile {
  if (text.length > MAX_CHARACTERS) fail({ code: 'unknown-format' });
  const lines = limitedLines(text, MAX_LINES);
  if (lines.length === 0) fail({ code: 'empty-file' });
  const found =
    parseTathamSave(lines) ??
    parseMetasweeperBoard(lines) ??
    parseMetasweeperArray(lines) ??
    readGrid(lines, text) ??
    readLink(lines) ??
    readHex(lines);
  if (found) return found;
  // Rows of other characters get the text board's message, which names the line.
  const looksLikeRows = /[*.]{2}/.test(text) || (lines.length > 1 && !/\p{L}{3}/u.test(text));
  return looksLikeRows ? { board: parseTextBoard(text) } : fail({ code: 'unknown-format' });
}

function readGrid(lines: readonly NumberedLine[], text: string): BoardFile | undefined {
  const position = parseTextPosition(lines);
  if (position) return position;
  const hasRows = lines.some((line) => /^[*.…Ss\s,;|"']+$/.test(line.text) && /[*.…Ss]/.test(line.text));
  const board =
    parseSpoilers(lines) ?? parseNumberBoard(lines) ?? (hasRows ? parseTextBoard(text) : undefined);
  return board && { board };
}

function readLink(lines: readonly NumberedLine[]): BoardFile | undefined {
  let file: BoardFile | undefined;
  for (const { text } of lines) {
    const position = parseAnalysisLink(text);
    const board = position ? undefined : (parsePttacg(text) ?? parseTathamId(text));
    if (file && (position || board)) fail({ code: 'several-boards' });
    file ??= board ? { board } : position && { position };
  }
  return file;
}

function readHex(lines: readonly NumberedLine[]): BoardFile | undefined {
  const rows = lines.map(({ text }) => text.replace(/0x|[\s,;"']/gi, ''));
  const isHex = (row: string) => /^[0-9a-f]*$/i.test(row);
  const digits = rows.slice(rows.findIndex(isHex), rows.findLastIndex(isHex) + 1).join('');
  if (digits.length < 8 || !isHex(digits)) return undefined;
  // Rows of 0 and 1 are a board in the wrong characters, and no MBF.
  if (/^[01]+$/.test(digits) && !hasMbfLength(fromHex(digits))) return undefined;
  if (digits.length % 2) truncated('MBF');
  return { board: parseMbf(fromHex(digits)) };
}

/**
 * Reads a board: Petak's text board, MBF or ABF (also in hexadecimal), a `.mine` that shows every mine, a game ID or
 * a save of Simon Tatham's Mines, a PTTACG link, Metasweeper's boards, rows of numbers or Discord spoilers. Anything
 * else throws a `PetakError`.
 */
export function readBoard(name: string, content: Uint8Array | string): Board {
  return readBoardFile(name, content).board ?? fail({ code: 'position-without-mines' });
}

/** Reads any position. A board that comes without one gives what a player sees at its start. */
export function readPosition(name: string, content: Uint8Array | string): MinesPosition {
  const file = readBoardFile(name, content);
  return file.board ? (file.position ?? startPosition(file.board)) : file.position;
}

export function startPosition(board: Board): MinesPosition {
  return new MinesState(boardSettings(board), '').position();
}
