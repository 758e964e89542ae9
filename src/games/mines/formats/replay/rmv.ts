import { fail } from '../../../../core/error.ts';
import { contains } from '../../../../core/grid.ts';
import { ByteReader } from '../bytes.ts';
import { damaged } from '../problems.ts';
import { CELL_SIZE, EventList, type MouseKind, type Replay, readMode } from './replay.ts';

const FORMAT = 'RMV';
const KINDS: readonly MouseKind[] = ['mv', 'lc', 'lr', 'rc', 'rr', 'mc', 'mr'];
const SHORT_MOVE = 28;
const ENDINGS = { 15: 'lost', 16: 'won', 17: undefined } as const;

export function isRmv(bytes: Uint8Array): boolean {
  return String.fromCharCode(...bytes.subarray(0, 4)) === '*rmv';
}

/** Reads a replay of Viennasweeper, version 1 or 2. */
export function parseRmv(bytes: Uint8Array): Replay {
  const file = new ByteReader(FORMAT, bytes);
  file.skip(4);
  if (!isRmv(bytes)) damaged(FORMAT, 'header');
  const version = file.uint(2);
  if (version !== 1 && version !== 2) fail({ code: 'unknown-version', format: FORMAT, version });
  const isOld = version === 1;
  file.skip(isOld ? 0 : 2);
  file.need(file.uint(4) - file.at);
  // Result (version 1), program, player, board, preflags, properties, extensions (version 2), events, checksum.
  const lengths = [isOld ? 2 : 0, 2, 2, 2, 2, 2, isOld ? 0 : 2, 4, 2].map((width) => file.uint(width));
  const [, , , boardPart, flagPart, { bytes: properties }, , eventPart] = lengths.map(
    (length) => new ByteReader(FORMAT, file.take(length)),
  );

  const [questionMarks, , mode, , bbbvLow, bbbvHigh, givenSize] = properties;
  const rules = readMode(FORMAT, mode);
  const cellSize = isOld ? CELL_SIZE : (givenSize ?? CELL_SIZE);
  const date = boardPart.uint(4) * 1000;
  const board = boardPart.mineList(boardPart.boardSize());
  const list = new EventList();
  for (let left = flagPart.bytes.length > 0 ? flagPart.uint(2) : 0; left > 0; left--) {
    const [x, y] = flagPart.take(2);
    if (!contains(board, x, y)) damaged(FORMAT, 'event');
    list.add(0, 'pf', x * cellSize, y * cellSize);
  }
  const outcome = readEvents(eventPart, isOld, list);
  return {
    format: FORMAT,
    board,
    events: list.events,
    cellSize,
    questionMarks: questionMarks > 0,
    ...rules,
    date,
    claims: { outcome, bbbv: isOld ? undefined : bbbvLow + 256 * bbbvHigh },
  };
}

/** Returns how the file says that the game ended. */
function readEvents(part: ByteReader, isOld: boolean, list: EventList): 'won' | 'lost' | undefined {
  let [ms, x, y] = [0, 0, 0];
  for (;;) {
    const code = part.uint(1);
    if (code === 15 || code === 16 || code === 17) return ENDINGS[code];
    if (code >= 1 && code <= KINDS.length) {
      ms = part.uint(3);
      part.skip(1);
      // Version 1 measures from the corner of the window.
      x = part.int16() - (isOld ? 12 : 0);
      y = part.int16() - (isOld ? 56 : 0);
      list.add(ms, KINDS[code - 1], x, y);
    } else if (code === SHORT_MOVE && !isOld) {
      ms += part.uint(1);
      const step = part.uint(1);
      x += (step << 24) >> 28;
      y += (step << 28) >> 28;
      list.add(ms, 'mv', x, y);
    } else if (code >= 9 && code < SHORT_MOVE) {
      // What a cell now shows, which playing the mouse gives anyway.
      part.skip(2);
    } else if (code === 0 && isOld) {
      part.skip(4);
    } else {
      damaged(FORMAT, 'event');
    }
  }
}
