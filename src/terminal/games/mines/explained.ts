import { cellIndex } from '../../../core/grid.ts';
import type { FieldPosition } from '../../../games/mines/position.ts';
import type { ExplanationStep, Mark } from '../../../text/explanation.ts';
import { markStyle } from '../../screen/proof-steps.ts';
import type { Tile } from '../../screen/view.ts';
import { PROVED_MINE } from './tiles.ts';

/** The tiles of one step of an explanation, by cell. Each has a sign or a letter, so none depends on colour. */
export function explainedTiles(
  position: FieldPosition,
  { marks, mines }: ExplanationStep,
): Map<number, Tile> {
  const tiles = new Map<number, Tile>();
  for (const [x, y] of mines)
    if (position.rows[y][x] !== 'F') tiles.set(cellIndex(position, [x, y]), PROVED_MINE);
  for (const mark of marks) {
    const style = markStyle(mark);
    for (const [x, y] of mark.cells)
      tiles.set(cellIndex(position, [x, y]), { text: markText(mark, position.rows[y][x]), style });
  }
  return tiles;
}

function markText({ role, label }: Mark, char: string): string {
  const safe = char === 'F' ? '!' : '✓';
  if (role === 'number') return ` ${char}`;
  if (role === 'move') return ` ${safe}`;
  return `${role === 'mine' ? '*' : role === 'safe' ? safe : ''}${label}`.padStart(2);
}
