import { fromBase64Url, toBase64, toBase64Url } from '../../core/base64.ts';
import { fail } from '../../core/error.ts';
import { Random } from '../../core/random.ts';
import { packBoard, unpackBoard } from '../../games/challenges.ts';
import { type Ghost, MAX_GHOST_MS, PACE_STEPS } from '../../records/ghost.ts';
import { cleanName } from '../race/names.ts';

/** How one game on a challenge's board ended. */
export type ChallengeResult = Pick<Ghost, 'ms' | 'won' | 'assisted'>;

/** What a challenge's link holds. docs/own-formats.md describes the format. */
export interface Challenge {
  readonly settings: object;
  readonly ghost: Ghost;
  /** In a reply, the result that it answers. */
  readonly answers?: ChallengeResult;
}

const VERSION = 1;
/** With a name this long, the largest standard board still makes a link of under 200 characters. */
const NAME_BYTES = 30;
const MAX_LENGTH = 1000;
const FLAGS = { present: 1, won: 2, assisted: 4 };
/** Where each part begins. The board follows the name, and two bytes of checksum end the link. */
const AT = { result: 1, answers: 6, pace: 11, nameLength: 11 + PACE_STEPS, name: 12 + PACE_STEPS };

export const checksum = (bytes: Uint8Array) => new Random(toBase64(bytes), 'challenge').below(2 ** 16);

/** As much of a name as a link holds. */
function challengeName(text: string): string {
  const name = cleanName(text);
  const { read } = new TextEncoder().encodeInto(name, new Uint8Array(NAME_BYTES));
  return cleanName(name.slice(0, read));
}

function writeResult(view: DataView, at: number, { ms, won, assisted }: ChallengeResult): void {
  view.setUint8(at, FLAGS.present | (won ? FLAGS.won : 0) | (assisted ? FLAGS.assisted : 0));
  view.setUint32(at + 1, ms);
}

function readResult(view: DataView, at: number): ChallengeResult | undefined {
  const [flags, ms] = [view.getUint8(at), view.getUint32(at + 1)];
  if (ms > MAX_GHOST_MS) fail({ code: 'damaged-link' });
  const has = (flag: number) => (flags & flag) !== 0;
  return has(FLAGS.present) ? { ms, won: has(FLAGS.won), assisted: has(FLAGS.assisted) } : undefined;
}

/** The part of a link that follows the app's address. */
export function formatChallenge({ settings, ghost, answers }: Challenge): string {
  const name = new TextEncoder().encode(challengeName(ghost.name));
  const board = packBoard(settings);
  const bytes = new Uint8Array(AT.name + name.length + board.length + 2);
  const view = new DataView(bytes.buffer);
  bytes[0] = VERSION;
  writeResult(view, AT.result, ghost);
  if (answers) writeResult(view, AT.answers, answers);
  bytes.set([...ghost.pace, name.length, ...name, ...board], AT.pace);
  view.setUint16(bytes.length - 2, checksum(bytes.subarray(0, -2)));
  return `#/challenge/${toBase64Url(bytes)}`;
}

/** Reads a link, with or without the address, and with whatever a chat has put around it. */
export function parseChallenge(link: string): Challenge {
  const code = /#\/challenge\/([\w-]*)/.exec(link)?.[1] ?? '';
  const bytes = code.length > MAX_LENGTH ? undefined : fromBase64Url(code);
  if (!bytes || bytes.length < 3) fail({ code: 'damaged-link' });
  const view = new DataView(bytes.buffer);
  // Every version keeps the first byte and the last two, so that a newer link is told from a damaged one.
  if (view.getUint16(bytes.length - 2) !== checksum(bytes.subarray(0, -2))) fail({ code: 'damaged-link' });
  if (bytes[0] > VERSION) fail({ code: 'newer-link' });
  if (bytes[0] < VERSION || bytes.length < AT.name) fail({ code: 'damaged-link' });
  const boardAt = AT.name + bytes[AT.nameLength];
  const result = readResult(view, AT.result) ?? fail({ code: 'damaged-link' });
  const answers = readResult(view, AT.answers);
  const name = challengeName(new TextDecoder().decode(bytes.subarray(AT.name, boardAt)));
  return {
    settings: unpackBoard(bytes.subarray(boardAt, -2)),
    ghost: { name, ...result, pace: [...bytes.subarray(AT.pace, AT.nameLength)] },
    ...(answers && { answers }),
  };
}
