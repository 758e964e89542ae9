import { ByteReader } from '../bytes.ts';
import { truncated } from '../problems.ts';
import { EventList, isoTime, type MouseKind, type Replay } from './replay.ts';

const FORMAT = 'MVF';
/** Each button's bit in a sample, and its events. */
const BUTTONS: readonly { bit: number; press: MouseKind; release: MouseKind }[] = [
  { bit: 1, press: 'lc', release: 'lr' },
  { bit: 4, press: 'rc', release: 'rr' },
  { bit: 2, press: 'mc', release: 'mr' },
];
/** The oldest layout stores no final release, but nobody holds the last click for longer than this. */
const LAST_CLICK_MS = 30_000;

/** MVF stores the state of the mouse. The events are the differences. */
class SampleList extends EventList {
  last = { ms: 0, held: 0, x: 0, y: 0 };

  addSample(ms: number, held: number, x: number, y: number): void {
    const { last } = this;
    if (x !== last.x || y !== last.y) this.add(ms, 'mv', x, y);
    for (const { bit, press } of BUTTONS) if (held & ~last.held & bit) this.add(ms, press, x, y);
    for (const { bit, release } of BUTTONS) if (~held & last.held & bit) this.add(ms, release, x, y);
    this.last = { ms, held, x, y };
  }
}

export function isNewerMvf(bytes: Uint8Array): boolean {
  return bytes[0] === 0x11 && bytes[1] === 0x4d && bytes[27] >= 0x35 && bytes[27] <= 0x38;
}

/** Reads a replay of Minesweeper Clone, in any of its three layouts. */
export function parseMvf(bytes: Uint8Array): Replay {
  if (bytes[0] === 0 && bytes[1] === 0) return parseShuffled(new ByteReader(FORMAT, bytes, 7), '0.97');
  if (!isNewerMvf(bytes)) return parseOldest(new ByteReader(FORMAT, bytes));
  return '67'.includes(String.fromCharCode(bytes[27]))
    ? parseShuffled(new ByteReader(FORMAT, bytes, 71), '2006')
    : parseShuffled(new ByteReader(FORMAT, bytes, 74), '0.97');
}

function parseShuffled(file: ByteReader, release: '0.97' | '2006'): Replay {
  const isOlder = release === '0.97';
  const [month, day, year, ...time] = [1, 1, 2, 1, 1, 1].map((width) => file.uint(width));
  file.skip(2);
  const ms = isOlder ? file.uint(2) * 1000 + file.uint(1) * 10 : file.uint(3);
  const bbbv = isOlder ? file.uint(2) : undefined;
  file.skip(isOlder ? 8 : 0);
  const questionMarks = file.uint(1) > 0;
  const board = file.mineList(file.boardSize(), 1);
  file.skip(file.uint(1));

  const length = isOlder ? 5 : 6;
  const places = bitPlaces(file.uint(2), length);
  const samples = file.take(file.uint(3) * length);
  const list = new SampleList();
  let at = 0;
  const field = (first: number, last: number) => {
    let value = 0;
    for (let bit = last; bit >= first; bit--)
      value = (value << 1) | ((samples[at + (places[bit] >> 3)] >> (places[bit] & 7)) & 1);
    return value;
  };
  for (; at < samples.length; at += length) {
    const held = field(2, 2) | (field(1, 1) << 1) | (field(0, 0) << 2);
    if (isOlder) list.addSample(field(28, 37) * 1000 + field(21, 27) * 10, held, field(12, 20), field(3, 11));
    else list.addSample(field(25, 46), held, field(14, 24) - 32, field(3, 13) - 32);
  }
  const date = isoTime([day, month, year, ...time]);
  return {
    format: FORMAT,
    board,
    events: list.events,
    questionMarks,
    date,
    seconds: ms / 1000,
    claims: { bbbv },
  };
}

/** Where each bit of a sample is stored. The key gives a string of digits, and their order is the shuffle. */
export function bitPlaces(key: number, sampleLength: number): number[] {
  const { sqrt, sin, cos } = Math;
  const [a, b] = [sqrt(key), sqrt(key + 1000)];
  const [c, d] = [sqrt(a + 1000), sqrt(b + 1000)];
  const digits = [cos(c + 1000), sin(sqrt(b)), cos(c), sin(sqrt(a) + 1000), cos(d), sin(d)]
    .slice(0, sampleLength)
    .flatMap((value) => [...String(Math.round(Math.abs(value) * 1e8)).padStart(8, '0')].slice(0, 8));
  return digits.map((_, place) => place).sort((one, other) => Number(digits[one]) - Number(digits[other]));
}

/** 0.96 and older: no signature and no sample count, and the time at a place that the last bytes tell. */
function parseOldest(file: ByteReader): Replay {
  const board = file.mineList(file.boardSize());
  const questionMarks = file.take(2)[0] > 0;
  const trailer = trailerLength(file.bytes);
  file.need(trailer);
  const end = file.bytes.length - trailer;
  const timeField = new ByteReader(FORMAT, file.bytes, end);
  const gameMs = timeField.uint(2) * 1000 + timeField.uint(1) * 10;
  // In a truncated file, the supposed trailer starts among the samples.
  if (findSamplesEnd(file) > end + 8) truncated(FORMAT);

  const list = new SampleList();
  while (file.at + 8 <= end) {
    const ms = file.uint(1) * 1000 + file.uint(1) * 10;
    if (ms < list.last.ms || ms > gameMs) break;
    list.addSample(ms, file.uint(1), file.uint(2), file.uint(2));
    file.skip(1);
  }
  const { ms, x, y } = list.last;
  list.addSample(ms, 0, x, y);
  // If the cut is inside the trailer, a name gets read as an absurd game time.
  if (gameMs - ms > LAST_CLICK_MS) truncated(FORMAT);
  return {
    format: FORMAT,
    board,
    events: list.events,
    questionMarks,
    seconds: gameMs / 1000,
    claims: { ended: true },
  };
}

/** Where the bytes stop looking like samples, which have rising times and valid button bits. */
function findSamplesEnd({ bytes, at: first }: ByteReader): number {
  let [end, latest] = [first, 0];
  for (let at = first; at + 8 <= bytes.length; at += 8) {
    const hundredths = bytes[at] * 100 + bytes[at + 1];
    if (hundredths < latest || bytes[at + 1] > 99 || bytes[at + 2] > 7) break;
    if (hundredths > 0) end = at + 8;
    latest = hundredths;
  }
  return end;
}

function trailerLength(bytes: Uint8Array): number {
  const fromEnd = (count: number) => String.fromCharCode(bytes.at(-count) ?? 0);
  if (!/\d/.test(fromEnd(1) + fromEnd(22))) return 125;
  return fromEnd(13) + fromEnd(12) + fromEnd(11) === '   ' ? 113 : 13;
}
