import { boardBbbv } from '../../bbbv.ts';
import { toRows } from '../../cells.ts';
import { mineCount, toBitmap } from '../../layout.ts';
import type { Board } from '../../settings.ts';
import { EVF_KINDS } from '../replay/evf.ts';
import { CELL_SIZE, type ReplayEvent } from '../replay/replay.ts';

const PROGRAM = 'Petak';
/** A record holds no name. */
const PLAYER = 'Anonymous';

export interface ReplayToWrite {
  readonly board: Board;
  /** Moves, presses and releases, from 0 ms on, in cells of 16 pixels. */
  readonly events: readonly ReplayEvent[];
  readonly won: boolean;
  readonly flaggedMine: boolean;
  /** Unix milliseconds. */
  readonly date: number;
}

const lastMs = (events: readonly ReplayEvent[]) => events.at(-1)?.ms ?? 0;

/** Writes only the lines that both Flop player and the RAWVF project's parser accept. */
export function formatRawvf({ board, events, date }: ReplayToWrite): Uint8Array<ArrayBuffer> {
  const { width, height, layout } = board;
  const seconds = (ms: number) => (ms / 1000).toFixed(3);
  const cell = (pixel: number) => Math.floor(pixel / CELL_SIZE) + 1;
  const cells = Array.from(layout, (mine) => (mine ? '*' : '0'));
  const lines = [
    'RawVF_Version: Rev6',
    `Program: ${PROGRAM}`,
    `Player: ${PLAYER}`,
    ...(date > 0 ? [`Timestamp: ${Math.floor(date / 1000)}`] : []),
    'Level: Custom',
    `Width: ${width}`,
    `Height: ${height}`,
    `Mines: ${mineCount(layout)}`,
    'Marks: Off',
    `Time: ${seconds(lastMs(events))}`,
    'Mode: Classic',
    'Board:',
    ...toRows(board, cells),
    'Events:',
    ...events.map(({ ms, kind, x, y }) => `${seconds(ms)} ${kind} ${cell(x)} ${cell(y)} (${x} ${y})`),
  ];
  return new TextEncoder().encode(`${lines.join('\n')}\n`);
}

/** Writes version 4, with no checksum, and marked as neither official nor fair. */
export function formatEvf({ board, events, won, flaggedMine, date }: ReplayToWrite): Uint8Array<ArrayBuffer> {
  const bytes: number[] = [];
  function number(value: number, length = 1): void {
    for (let at = length - 1; at >= 0; at--)
      bytes.push(Number(BigInt.asUintN(8, BigInt(value) >> BigInt(8 * at))));
  }
  const text = (words: string) => bytes.push(...new TextEncoder().encode(words));
  const [version, wonBit, noFlagsBit, settings, mode, pause] = [4, 0x80, 0x10, 0, 0, 255];

  bytes.push(
    version,
    (won ? wonBit : 0) | (flaggedMine ? 0 : noFlagsBit),
    settings,
    board.height,
    board.width,
  );
  number(mineCount(board.layout), 2);
  number(CELL_SIZE);
  number(mode, 2);
  number(boardBbbv(board), 2);
  number(lastMs(events), 4);
  text('XX');
  number(date * 1000, 8);
  number((date + lastMs(events)) * 1000, 8);
  // No contest, no unique id and no device id.
  text(`${PROGRAM}\0${PLAYER}\0\0\0`);
  number(0, 2);
  bytes.push(...toBitmap(board.layout));
  // No metrics.
  number(0, 2);

  let last = { ms: 0, x: 0, y: 0 };
  for (const event of events) {
    let wait = event.ms - last.ms;
    while (wait > 0xff) {
      const part = Math.min(wait, 0xffff);
      bytes.push(pause);
      number(part, 2);
      wait -= part;
    }
    bytes.push(EVF_KINDS.indexOf(event.kind) + 1, wait);
    number(event.x - last.x, 2);
    number(event.y - last.y, 2);
    last = event;
  }
  // The end of the events, and an empty checksum.
  bytes.push(0, 0, 0);
  return Uint8Array.from(bytes);
}
