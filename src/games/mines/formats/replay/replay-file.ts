import { decodeText } from '../../../../core/text-file.ts';
import { hasMbfLength } from '../mbf.ts';
import { parseAvf } from './avf.ts';
import { parseEvf } from './evf.ts';
import { isNewerMvf, parseMvf } from './mvf.ts';
import { isRawvf, parseRawvf } from './rawvf.ts';
import type { Replay } from './replay.ts';
import { isRmv, parseRmv } from './rmv.ts';

type Reader = (bytes: Uint8Array) => Replay;

const readRawvf: Reader = (bytes) => parseRawvf(decodeText(bytes));

/** By extension, since most of the formats have no signature. */
export const REPLAY_READERS: ReadonlyMap<string, Reader> = new Map([
  ['avf', parseAvf],
  ['fsvf', parseAvf],
  ['rmv', parseRmv],
  ['evf', parseEvf],
  ['mvf', parseMvf],
  ['rawvf', readRawvf],
]);

/** The reader for a file, or undefined if it is no replay. `text` is its content, if that is text. */
export function replayReader(
  extension: string,
  bytes: Uint8Array,
  text: string | undefined,
): Reader | undefined {
  if (isRmv(bytes)) return parseRmv;
  if (text !== undefined && isRawvf(text)) return readRawvf;
  return REPLAY_READERS.get(extension) ?? (isNewerMvf(bytes) && !hasMbfLength(bytes) ? parseMvf : undefined);
}
