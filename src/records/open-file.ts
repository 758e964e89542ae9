import { fail } from '../core/error.ts';
import type { Formats } from '../core/formats.ts';
import { readEachGame } from '../core/formats.ts';
import { looksLikeJson } from '../core/json-lines.ts';
import { checkFileSize, decodeIfText, dropZeroTail, limitedLines } from '../core/text-file.ts';
import { parseGameName } from '../games/list.ts';
import { isAttemptLine } from './attempt.ts';
import { importedRecord } from './imported-record.ts';
import type { GameRecord } from './record.ts';
import { isHeaderLine, parseRecordLines } from './record.ts';
/** One game, or the many of an exported history or a series of replays. */
export interface GamesFile {
  readonly kind: 'games';
  readonly records: readonly GameRecord[];
}

/** As many of the shortest entries as the largest file holds. */
const MAX_RECORD_LINES = 1_200_000;

/** Reads whatever a player brings: Petak's own records, or a file of these formats. Pasted text needs no name. */
export function readFile<Other>(
  name: string,
  content: Uint8Array | string,
  formats: Formats<Other>,
): GamesFile | Other {
  const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
  checkFileSize(bytes.length);
  if (bytes.length === 0) fail({ code: 'empty-file' });
  const text = decodeIfText(bytes);
  const recordText = text ?? decodeIfText(dropZeroTail(bytes));
  const records = recordText !== undefined && looksLikeJson(recordText) ? readRecords(recordText) : [];
  if (records.length > 0) return { kind: 'games', records };
  const read = formats.read(name, bytes, text);
  if (!Array.isArray(read)) return read;
  return { kind: 'games', records: read.map((game) => importedRecord(parseGameName(formats.game), game)) };
}

function readRecords(text: string): GameRecord[] {
  const lines = limitedLines(text, MAX_RECORD_LINES).filter((line) => !isAttemptLine(line.text));
  const headers = lines.flatMap((line, at) => (isHeaderLine(line) ? [at] : []));
  const games = headers.map((first, game) => lines.slice(game === 0 ? 0 : first, headers[game + 1]));
  return readEachGame(games, parseRecordLines);
}
