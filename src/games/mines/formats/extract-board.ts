import { parseAction } from '../../../core/action.ts';
import { fail } from '../../../core/error.ts';
import type { RecordEntry } from '../../../core/record-entry.ts';
import { MINES_GRAMMAR } from '../game.ts';
import { decodeLayout } from '../layout.ts';
import type { Board } from '../settings.ts';
import { checkSettings } from '../settings.ts';
import type { MinesFile } from './formats.ts';

/** As much of a record as holds its board. */
export interface RecordedGame {
  readonly header: { readonly game: string; readonly settings: object; readonly source?: object };
  readonly entries: readonly RecordEntry[];
}

/** The board to play or export from any file that has one. */
export function extractBoard(
  file: MinesFile | { kind: 'games'; records: readonly RecordedGame[]; refused?: object },
): Board {
  if (file.kind === 'position') fail({ code: 'position-without-mines' });
  if (file.kind === 'board') return file.board;
  return file.records.length > 1 || file.refused
    ? fail({ code: 'several-boards' })
    : extractRecordBoard(file.records[0]);
}

/** A game's board. A first click that was protected becomes its start cell, since the mines were laid around it. */
export function extractRecordBoard({ header, entries }: RecordedGame): Board {
  if (header.game !== 'mines') fail({ code: 'record-without-mines' });
  const settings = checkSettings(header.settings);
  const laying = entries.find((entry) => entry.layout !== undefined);
  const encoded = settings.layout ?? laying?.layout ?? fail({ code: 'record-without-mines' });
  const { width, height } = settings;
  const layout = decodeLayout(encoded, settings);
  const first = header.source ? entries.find(({ action }) => action?.startsWith('open')) : laying;
  const click = parseAction(first?.action ?? '', MINES_GRAMMAR);
  const at = settings.firstClick !== 'any' && 'at' in click ? click.at : undefined;
  const start =
    settings.start ?? (at && layout[at.y * width + at.x] === 0 ? ([at.x, at.y] as const) : undefined);
  return { width, height, layout, ...(start && { start }) };
}
