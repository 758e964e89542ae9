import type { Command } from 'commander';
import { fail } from '../core/error.ts';
import { formatMbf } from '../games/mines/formats/mbf.ts';
import { formatTextBoard } from '../games/mines/formats/text-board.ts';
import { generateBoard } from '../games/mines/generator/generate.ts';
import { decodeLayout, mineCells } from '../games/mines/layout.ts';
import type { Board, MinesSettings } from '../games/mines/settings.ts';
import { randomSeed } from '../records/ids.ts';
import { coachCommandWords } from '../text/coach-commands.ts';
import { at } from '../text/language.ts';
import type { Context } from './context.ts';
import { minesFlags } from './games/mines.ts';
import { print } from './print.ts';
import { atMostOne } from './values.ts';

/** Boards are written in batches, but none waits longer than this. */
const BATCH_MS = 50;

interface Options {
  count?: number;
  format?: 'text' | 'mbf';
  seed?: string;
  daily?: true;
  board?: string;
}

export async function generate(command: Command, { json, language }: Context): Promise<void> {
  const { count = 1, format, seed = randomSeed(), daily, board: file } = command.opts<Options>();
  const several = count > 1 || undefined;
  atMostOne({ '--count': several, '--daily': daily, '--board': file });
  atMostOne({ '--json': json || undefined, '--format mbf': format === 'mbf' || undefined });
  if (format === 'mbf' && several) fail({ code: 'one-mbf-board' });
  if (format === 'mbf' && process.stdout.isTTY) fail({ code: 'binary-to-terminal' });
  const { settings } = await minesFlags.read(command, language);

  if (format === 'mbf') {
    const board = boardFor(settings, seed);
    await print(formatMbf(board));
    if (board.start) console.error(coachCommandWords[language].startDropped(at(board.start)));
    return;
  }
  for (let made = 0; made < count; ) {
    let batch = '';
    try {
      for (const due = performance.now() + BATCH_MS; made < count && performance.now() < due; made++) {
        // The first board is the one that playing with this seed gives.
        const board = boardFor(settings, made === 0 ? seed : `${seed}/${made}`);
        batch += json ? jsonLine(board) : `${made === 0 ? '' : '\n'}${formatTextBoard(board)}`;
      }
    } finally {
      await print(batch);
    }
  }
}

function boardFor(settings: MinesSettings, seed: string): Board {
  const { width, height, layout, start } = settings;
  return layout === undefined
    ? generateBoard(settings, seed)
    : { width, height, layout: decodeLayout(layout, settings), start };
}

function jsonLine(board: Board): string {
  const { width, height, start = null } = board;
  const cells = mineCells(board, board.layout);
  return `${JSON.stringify({ width, height, mines: cells.length, start, mineCells: cells })}\n`;
}
