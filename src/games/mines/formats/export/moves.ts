import { parseAction } from '../../../../core/action.ts';
import { fail } from '../../../../core/error.ts';
import { cellIndex, type Point, pointAt } from '../../../../core/grid.ts';
import type { RecordEntry } from '../../../../core/record-entry.ts';
import { Field } from '../../field.ts';
import { MINES_GRAMMAR } from '../../game.ts';
import { mineCount } from '../../layout.ts';
import { isOpen } from '../../position.ts';
import type { Board } from '../../settings.ts';

/** What a replay cannot hold of a game. */
export type Omission =
  'undo' | 'after-ending' | 'hints' | 'start-cell' | 'survived-mines' | 'no-path' | 'clicks';

export interface TimedMove {
  readonly ms: number;
  readonly verb: string;
  readonly at: Point;
  /** The index of its entry in the record. -1 for the opening of the start cell. */
  readonly entry: number;
}

export interface PlainGame {
  readonly moves: readonly TimedMove[];
  /** The record's entries, up to its first ending. */
  readonly entries: readonly RecordEntry[];
  readonly outcome: 'won' | 'lost' | 'unfinished';
  readonly omissions: ReadonlySet<Omission>;
}

/**
 * A record as moves under the usual rules, which are all that a replay knows: from a covered board, with no undo, to
 * the first ending. That is the game that the review and the statistics count.
 */
export function plainGame(board: Board, entries: readonly RecordEntry[], survivesMines: boolean): PlainGame {
  const field = new Field(board, board.layout);
  const safeCells = board.layout.length - mineCount(board.layout);
  const omissions = new Set<Omission>();
  const steps: { moves: TimedMove[]; undo(): void }[] = [];
  let isLost = false;

  function play(move: TimedMove): void {
    const targets = field.targets(move.verb, move.at.x, move.at.y);
    if ('code' in targets) fail(targets);
    const safe = targets.filter((cell) => !field.hasMine(cell));
    const hit = targets.filter((cell) => field.hasMine(cell));
    const isSurvived = survivesMines && hit.length > 0;
    isLost = hit.length > 0 && !isSurvived;
    const flagged = move.verb === 'flag' ? [cellIndex(board, [move.at.x, move.at.y])] : isSurvived ? hit : [];
    const moves = isSurvived
      ? flagged.map((cell) => ({ ...move, verb: 'flag', at: pointAt(board, cell) }))
      : [move];
    for (const cell of flagged) field.toggleFlag(cell);
    const opened: number[] = [];
    for (const cell of safe) {
      // An earlier cell's opening may have reached this one.
      if (isOpen(field.shown[cell])) continue;
      if (isSurvived) moves.push({ ...move, verb: 'open', at: pointAt(board, cell) });
      for (const reached of field.open([cell])) opened.push(reached);
    }
    if (isSurvived) omissions.add('survived-mines');
    const undo = () => {
      field.cover(opened);
      for (const cell of flagged) field.toggleFlag(cell);
    };
    steps.push({ moves, undo });
  }

  if (board.start) {
    play({ ms: 0, verb: 'open', at: { x: board.start[0], y: board.start[1] }, entry: -1 });
    omissions.add('start-cell');
  }
  let played = 0;
  for (const { ms, action } of entries) {
    if (isLost || field.opened === safeCells) break;
    const entry = played++;
    if (action === 'stop') break;
    if (action === 'hint') omissions.add('hints');
    else if (action === 'undo') {
      steps.pop()?.undo();
      omissions.add('undo');
    } else if (action !== undefined) {
      const parsed = parseAction(action, MINES_GRAMMAR);
      if ('code' in parsed) fail(parsed);
      if (parsed.at) play({ ms, verb: parsed.verb, at: parsed.at, entry });
    }
  }
  if (entries.slice(played).some(({ action }) => action !== undefined)) omissions.add('after-ending');
  return {
    moves: steps.flatMap(({ moves }) => moves),
    entries: entries.slice(0, played),
    outcome: isLost ? 'lost' : field.opened === safeCells ? 'won' : 'unfinished',
    omissions,
  };
}
