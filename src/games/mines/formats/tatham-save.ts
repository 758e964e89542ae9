import { excerpt, fail } from '../../../core/error.ts';
import { cellIndex, contains, neighbours } from '../../../core/grid.ts';
import type { NumberedLine } from '../../../core/text-file.ts';
import { Field } from '../field.ts';
import { mineCount } from '../layout.ts';
import { COVERED, FLAG, isOpen } from '../position.ts';
import type { Board } from '../settings.ts';
import type { BoardFile } from './board-file.ts';
import { damaged, truncated } from './problems.ts';
import { readDescription } from './tatham.ts';

const FORMAT = 'Tatham';
const MOVE_KEYS = ['move', 'solve', 'restart'];

interface SaveRecord {
  readonly line: number;
  readonly key: string;
  readonly length: number;
  readonly value: string;
}

/** Reads a saved game of Simon Tatham's Mines, whose moves have no times. Undefined if the text is no save. */
export function parseTathamSave(lines: readonly NumberedLine[]): BoardFile | undefined {
  if (!lines.some(({ text }) => /^savefile\s*:/i.test(text))) return undefined;
  const records = lines.flatMap(({ number, text }): SaveRecord[] => {
    const [, key, length, value] = /^(\w{1,8})\s*:(\d{1,9}):(.*)$/.exec(text.toLowerCase()) ?? [];
    return key ? [{ line: number, key, length: Number(length), value }] : [];
  });
  const find = (key: string) => records.find((record) => record.key === key);
  const game = wholeValue(find('game'));
  if (game !== 'mines') fail({ code: 'other-puzzle', puzzle: excerpt(game) });
  const [, width, height = width] =
    /^(\d{1,9})(?:x(\d{1,9}))?/.exec(wholeValue(find('cparams'))) ?? damaged(FORMAT, 'header');
  const describe = (record?: SaveRecord) =>
    readDescription(Number(width), Number(height), wholeValue(record));
  const board = describe(find('desc'));

  const [states, present] = ['nstates', 'statepos'].map((key) => Number(wholeValue(find(key))));
  if (!(present >= 1 && present <= states)) damaged(FORMAT, 'header');
  const moves = records.filter(({ key }) => MOVE_KEYS.includes(key));
  if (moves.length < states - 1) truncated(FORMAT);
  // The rest were undone.
  const played = moves.slice(0, present - 1);

  // Nothing that came before a restart or the answer still shows.
  const resetAt = played.findLastIndex(({ key }) => key !== 'move');
  const reset = resetAt < 0 ? find('privdesc') : played[resetAt];
  const field = reset?.key === 'solve' ? solvedField(board) : startField(reset ? describe(reset) : board);
  for (const move of played.slice(resetAt + 1)) play(field, move);
  const size = { width: board.width, height: board.height, mines: mineCount(board.layout) };
  return { board, position: { game: 'mines', ...size, rows: field.rows() } };
}

function wholeValue(record: SaveRecord | undefined): string {
  return record && record.value.length >= record.length ? record.value : truncated(FORMAT);
}

function startField(board: Board): Field {
  const field = new Field(board, board.layout);
  if (board.start) field.open([cellIndex(board, board.start)]);
  return field;
}

function solvedField(board: Board): Field {
  const field = startField(board);
  for (const [cell, mine] of board.layout.entries()) {
    if (mine) field.show(cell, FLAG);
    else if (field.shown[cell] === COVERED) field.open([cell]);
  }
  return field;
}

/** A mine that was hit stays covered, as in the position before the loss. */
function play(field: Field, move: SaveRecord): void {
  for (const step of wholeValue(move).split(';').filter(Boolean)) {
    const [, verb, x, y] = /^([ofc])(\d{1,9}),(\d{1,9})$/.exec(step) ?? damaged(FORMAT, 'event', move.line);
    if (!contains(field, Number(x), Number(y))) damaged(FORMAT, 'event', move.line);
    const cell = cellIndex(field, [Number(x), Number(y)]);
    if (verb !== 'f') {
      const targets = verb === 'o' ? [cell] : neighbours(field, cell);
      field.open(targets.filter((target) => field.shown[target] === COVERED && !field.hasMine(target)));
    } else if (!isOpen(field.shown[cell])) field.toggleFlag(cell);
  }
}
