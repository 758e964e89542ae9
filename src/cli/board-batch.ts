import { type Problem, toProblem } from '../core/error.ts';
import { formatMbf } from '../games/mines/formats/mbf.ts';
import { formatTextBoard } from '../games/mines/formats/text-board.ts';
import { generateBoard } from '../games/mines/generator/generate.ts';
import { decodeLayout, mineCells } from '../games/mines/layout.ts';
import type { Board, MinesSettings } from '../games/mines/settings.ts';

/** Boards are written in batches, but none waits longer than this for the next to begin. */
const BATCH_MS = 50;

interface BoardBatch {
  readonly output: string | Uint8Array;
  readonly made: number;
  /** Why the board after these could not be made. */
  readonly problem?: Problem;
  /** A start cell that the format has no place for. */
  readonly droppedStart?: Board['start'];
}

/** The next few of `count` boards, from number `first` on. They count from 0. */
export function boardBatch(
  settings: MinesSettings,
  seed: string,
  first: number,
  count: number,
  format: 'text' | 'json' | 'mbf',
): BoardBatch {
  let output = '';
  let next = first;
  try {
    for (const due = performance.now() + BATCH_MS; next < count && performance.now() < due; next++) {
      // The first board is the one that playing with this seed gives.
      const board = boardFor(settings, next === 0 ? seed : `${seed}/${next}`);
      if (format === 'mbf') return { output: formatMbf(board), made: 1, droppedStart: board.start };
      output +=
        format === 'json' ? jsonLine(board, settings) : `${next === 0 ? '' : '\n'}${formatTextBoard(board)}`;
    }
    return { output, made: next - first };
  } catch (error) {
    return { output, made: next - first, problem: toProblem(error) };
  }
}

function boardFor(settings: MinesSettings, seed: string): Board {
  const { width, height, layout, start } = settings;
  return layout === undefined
    ? generateBoard(settings, seed)
    : { width, height, layout: decodeLayout(layout, settings), start };
}

function jsonLine(board: Board, { grade }: MinesSettings): string {
  const { width, height, start = null } = board;
  const cells = mineCells(board, board.layout);
  return `${JSON.stringify({ width, height, mines: cells.length, start, mineCells: cells, grade })}\n`;
}
