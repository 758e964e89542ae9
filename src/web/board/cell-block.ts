/** A rectangle of cells, by its first and last column and row. */
export interface CellBlock {
  left: number;
  right: number;
  low: number;
  high: number;
}

export const emptyBlock = (): CellBlock => ({
  left: Infinity,
  right: -Infinity,
  low: Infinity,
  high: -Infinity,
});

/** Grows a block to hold every cell that a square touches. `reach` is half its side, in cells. */
export function extendBlock(block: CellBlock, x: number, y: number, reach = 0.5): void {
  block.left = Math.min(block.left, Math.floor(x + 0.5 - reach));
  block.right = Math.max(block.right, Math.ceil(x - 0.5 + reach));
  block.low = Math.min(block.low, Math.floor(y + 0.5 - reach));
  block.high = Math.max(block.high, Math.ceil(y - 0.5 + reach));
}
