import { excerpt, fail } from '../../../../core/error.ts';
import { checkSize } from '../../../../core/grid.ts';
import type { NumberedLine } from '../../../../core/text-file.ts';
import { limitedLines } from '../../../../core/text-file.ts';
import { mineCount } from '../../layout.ts';
import { type Board, checkBoardSize } from '../../settings.ts';
import { damaged, truncated } from '../problems.ts';
import { arbiterTime } from './avf.ts';
import { CELL_SIZE, EventList, type MouseKind, type Replay } from './replay.ts';

const FORMAT = 'RAWVF';
const MAX_LINES = 2_500_000;
const BOARD_LINE = /^board\s*:$/i;
const ROW = /^[*0]+$/;
const MOUSE_LINE = /^([-+]?\d{1,9}(?:[.,]\d+)?)\s+(mv|[lrm][cr]|sc|cc|mt)\b/i;
const TIMED_LINE = /^[-+]?\d{1,9}(?:[.,]\d+)?\s+(\S+)/;
/** Timed lines that are no mouse events, though they may name a place. */
const NOTES = /^(start|won|blast|boom|nonstandard|solved|s[xy])$/i;
const PIXELS = /\(\s*(-?\d{1,9})\s+(-?\d{1,9})\s*\)/;
/** Switches of some programs that change what a click does. */
const OTHER_RULES = ['AutoFlag', 'SuperFlag', 'Lawnmower', 'ElmarTechnique', 'NonoMouse'];

export function isRawvf(text: string): boolean {
  const head = text.slice(0, 10_000);
  return /^[ \t]*width[ \t]*:/im.test(head) && /^[ \t]*(board|rawvf_version|raw_3bv)[ \t]*:/im.test(head);
}

const secondsToMs = (text = '') => Math.round(Number.parseFloat(text.replace(',', '.')) * 1000);

/** Reads the text replay that most programs can be converted to. */
export function parseRawvf(text: string): Replay {
  const lines = limitedLines(text, MAX_LINES);
  // The RAWVF project's own parser drops the line that announces the board.
  const labelAt = lines.findIndex(({ text }) => BOARD_LINE.test(text));
  const boardAt = labelAt < 0 ? lines.findIndex(({ text }) => ROW.test(text)) : labelAt + 1;
  const header = readHeader(lines.slice(0, boardAt < 0 ? 100 : boardAt));
  if (boardAt < 0) return header.size > 0 ? truncated(FORMAT) : damaged(FORMAT, 'header');
  const isOn = (key: string) => /^(on|true|yes|1)$/.test(header.get(key.toLowerCase()) ?? '');
  const mode = header.get('mode') ?? '';
  const rules =
    OTHER_RULES.find(isOn) ??
    (Number(header.get('lives')) > 1 ? 'Lives' : undefined) ??
    (mode.includes('recursive') ? excerpt(mode) : undefined);
  if (rules) fail({ code: 'unknown-rules', format: FORMAT, rules });

  const board = readRows(header, lines, boardAt);
  const events = readEvents(lines.slice(boardAt + board.height));
  // A file truncated between lines still parses. The only sign is a game time that the events never reach.
  const endsEarly = secondsToMs(header.get('time')) > (events.at(-1)?.ms ?? 0) + 1500;
  return {
    format: FORMAT,
    board,
    events,
    cellSize: Number(header.get('squaresize') ?? CELL_SIZE),
    questionMarks: isOn('Marks') || isOn('QuestionMarks'),
    superClick: isOn('SuperClick'),
    openingClearsFlags: header.get('program')?.includes('llamasweeper'),
    knownBoard: mode === 'upk',
    date: readDate(header.get('timestamp') ?? ''),
    claims: { ended: endsEarly || /^(won|lost|win|loss)$/.test(header.get('status') ?? '') },
  };
}

function readHeader(lines: readonly NumberedLine[]): Map<string, string> {
  const header = new Map<string, string>();
  for (const { text } of lines) {
    const [key, ...value] = text.slice(0, 200).toLowerCase().split(':');
    if (value.length > 0) header.set(key.trim(), value.join(':').trim());
  }
  return header;
}

function readRows(header: Map<string, string>, lines: readonly NumberedLine[], first: number): Board {
  // Read one by one: out of a `map`, V8 can give them as floats, and then compiles the whole solver again.
  const side = (key: string) => Number(header.get(key) || Number.NaN);
  const width = side('width');
  const height = side('height');
  if (Number.isNaN(width + height)) damaged(FORMAT, 'header');
  checkSize({ width, height });
  if (first + height > lines.length) truncated(FORMAT);
  const layout = new Uint8Array(width * height);
  for (const [y, { number, text }] of lines.slice(first, first + height).entries()) {
    if (text.length !== width || /[^*0]/.test(text)) damaged(FORMAT, 'row', number);
    for (let x = 0; x < width; x++) layout[y * width + x] = Number(text[x] === '*');
  }
  const next = lines.at(first + height);
  if (next?.text.length === width && ROW.test(next.text)) damaged(FORMAT, 'row', next.number);
  const mines = mineCount(layout);
  if (header.get('mines') && Number(header.get('mines')) !== mines) damaged(FORMAT, 'mine-count');
  checkBoardSize({ width, height, mines });
  return { width, height, layout };
}

function readEvents(lines: readonly NumberedLine[]): Replay['events'] {
  const list = new EventList();
  for (const line of lines) {
    const mouse = MOUSE_LINE.exec(line.text);
    const isLast = line === lines[lines.length - 1];
    if (!mouse) {
      if (isLast && /^-?[\d.]+( [lrms])?$/.test(line.text)) truncated(FORMAT);
      // Passing over a damaged click could change the result.
      const other = TIMED_LINE.exec(line.text)?.[1];
      if (other && !NOTES.test(other) && PIXELS.test(line.text))
        fail({ code: 'unknown-event', line: line.number, event: excerpt(other) });
      continue;
    }
    const kind = mouse[2].toLowerCase() as MouseKind;
    const pixels = PIXELS.exec(line.text);
    if (!pixels && kind !== 'mt') {
      if (isLast) truncated(FORMAT);
      damaged(FORMAT, 'event', line.number);
    }
    list.add(secondsToMs(mouse[1]), kind, Number(pixels?.[1] ?? 0), Number(pixels?.[2] ?? 0));
  }
  return list.events;
}

/** Writers give Unix seconds, ISO 8601, or Arbiter's day-first time. */
function readDate(stamp: string): Replay['date'] {
  if (/^\d{9,10}$/.test(stamp)) return Number(stamp) * 1000;
  const [, day, time] = /^(\d{4}-\d\d-\d\d)[t ](\d\d:\d\d:\d\d)/.exec(stamp) ?? [];
  return day ? `${day}T${time}Z` : arbiterTime(stamp);
}
