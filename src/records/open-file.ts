import { fail } from '../core/error.ts';
import type { Formats, ImportedGame, RefusedGame, Series } from '../core/formats.ts';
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
  /** The games among them that could not be read, if any. */
  readonly refused?: readonly RefusedGame[];
}

/** As many of the shortest entries as the largest file holds. */
const MAX_RECORD_LINES = 1_200_000;

/** Reads whatever a player brings: Petak's own records, or a file of these formats. Pasted text needs no name. */
export function parseFile<Other extends { readonly kind: string }>(
  name: string,
  content: Uint8Array | string,
  formats: Formats<Other>,
): GamesFile | Other {
  const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
  checkFileSize(bytes.length);
  if (bytes.length === 0) fail({ code: 'empty-file' });
  const text = decodeIfText(bytes);
  const recordText = text ?? decodeIfText(dropZeroTail(bytes));
  const own = recordText !== undefined && looksLikeJson(recordText) ? readRecords(recordText) : undefined;
  if (own?.games.length) return gamesFile(own.games, own.refused);
  const read = formats.read(name, bytes, text);
  if (!isSeries(read)) return read;
  return gamesFile(
    read.games.map((game) => importedRecord(parseGameName(formats.game), game)),
    read.refused,
  );
}

const isSeries = (read: { readonly kind: string }): read is Series<ImportedGame> => read.kind === 'series';

function gamesFile(records: readonly GameRecord[], refused: readonly RefusedGame[]): GamesFile {
  return { kind: 'games', records, ...(refused.length > 0 && { refused }) };
}

function readRecords(text: string): Series<GameRecord> {
  const lines = limitedLines(text, MAX_RECORD_LINES).filter((line) => !isAttemptLine(line.text));
  const headers = lines.flatMap((line, at) => (isHeaderLine(line) ? [at] : []));
  const games = headers.map((first, game) => lines.slice(game === 0 ? 0 : first, headers[game + 1]));
  return readEachGame(games, parseRecordLines);
}
