import { fromBase64Url, toBase64Url } from '../core/base64.ts';
import { fail } from '../core/error.ts';
import { withoutPath } from '../core/pointer-path.ts';
import { checkFileSize } from '../core/text-file.ts';
import { makeId } from './ids.ts';
import { Match } from './match.ts';
import { formatRecord, type GameRecord, parseRecord } from './record.ts';

/** Browsers open addresses of up to 2 MB; Firefox half that. */
const MAX_LINK_LENGTH = 1_000_000;

export type LinkProblem =
  | { code: 'board-not-laid' }
  | { code: 'damaged-link' }
  | { code: 'newer-link' }
  | { code: 'too-long-for-link' };

/** What a link's fragment holds: a record without its pointer's path, deflated with its checksum, in URL-safe base64. */
export async function packRecord(record: GameRecord): Promise<string> {
  const text = formatRecord({ ...record, entries: withoutPath(record.entries) });
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const packed = toBase64Url(bytes);
  return packed.length > MAX_LINK_LENGTH ? fail({ code: 'too-long-for-link' }) : packed;
}

export async function unpackRecord(packed: string): Promise<GameRecord> {
  // Messaging apps leave a sentence's full stop or bracket on the end of a link.
  const text = packed.replace(/[.,;:!?)]{1,3}$/, '');
  const bytes = text.length > MAX_LINK_LENGTH ? undefined : fromBase64Url(text);
  if (!bytes?.length) fail({ code: 'damaged-link' });
  const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate')).getReader();
  const decoder = new TextDecoder();
  let record = '';
  for (;;) {
    const { done, value } = await reader.read().catch(() => fail({ code: 'damaged-link' }));
    if (done) return parseRecord(record);
    record += decoder.decode(value, { stream: true });
    checkFileSize(record.length);
  }
}

/** A match's board with no moves on it. Whoever opens it plays the same mines from the same start cell. */
export function makeShareRecord(match: Match): GameRecord {
  if (!match.boardIsFixed) fail({ code: 'board-not-laid' });
  const { retry, linked, ghost, ...header } = match.retry().header;
  return { header, entries: [] };
}

/** A shared board as a new game of the person who opened it. */
export function startSharedBoard({ header }: GameRecord): Match {
  const date = new Date().toISOString();
  return Match.replay({ header: { ...header, id: makeId(date), date, linked: true }, entries: [] });
}
