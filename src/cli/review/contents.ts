import type { Problem } from '../../core/error.ts';
import { extractBoard } from '../../games/mines/formats/extract-board.ts';
import type { Board } from '../../games/mines/settings.ts';
import { openContent } from '../sources.ts';

/**
 * A file's board, or its games in order. Each is its problem, or its record as JSON, so that the thread that gets them
 * can take in one at a time.
 */
export async function readContents(
  name: string,
  content: Uint8Array | string,
): Promise<Board | (string | Problem)[]> {
  const opened = await openContent(name, content);
  if (opened.kind !== 'games') return extractBoard(opened);
  const games: (string | Problem)[] = opened.records.map((record) => JSON.stringify(record));
  for (const { game, problem } of opened.refused ?? []) games.splice(game - 1, 0, problem);
  return games;
}
