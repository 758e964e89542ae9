import { contains, type Size } from '../../../core/grid.ts';
import { fromBitmap, mineCount } from '../layout.ts';
import { type Board, type BoardSize, checkBoardSize } from '../settings.ts';
import { damaged, truncated } from './problems.ts';

/**
 * Reads big-endian fields in order. Reading past the end reports a truncated file, so parsers need not check lengths.
 */
export class ByteReader {
  readonly format: string;
  readonly bytes: Uint8Array;
  at: number;

  constructor(format: string, bytes: Uint8Array, at = 0) {
    this.format = format;
    this.bytes = bytes;
    this.at = at;
  }

  /** Checks that the file holds `length` more bytes, so that a bad length fails before anything is allocated. */
  need(length: number): void {
    if (this.at + length > this.bytes.length) truncated(this.format);
  }

  skip(length: number): void {
    this.need(length);
    this.at += length;
  }

  take(length: number): Uint8Array {
    this.skip(length);
    return this.bytes.subarray(this.at - length, this.at);
  }

  /** An unsigned number of so many bytes. */
  uint(length: number): number {
    this.need(length);
    let value = 0;
    for (let left = length; left > 0; left--) value = value * 256 + this.bytes[this.at++];
    return value;
  }

  int16(): number {
    return (this.uint(2) << 16) >> 16;
  }

  /** Passes over texts that each end in a zero byte. They hold names, which Petak never reads. */
  skipTexts(count: number): void {
    for (let left = count; left > 0; left--) {
      const end = this.bytes.indexOf(0, this.at);
      this.skip((end < 0 ? this.bytes.length : end) + 1 - this.at);
    }
  }

  /** Width, height and mine count, as most formats store them. */
  boardSize(): BoardSize {
    return { width: this.uint(1), height: this.uint(1), mines: this.uint(2) };
  }

  /** A board stored as two bytes a mine. `first` is the number of the first column and row. */
  mineList({ width, height, mines }: BoardSize, first = 0, order: 'xy' | 'yx' = 'xy'): Board {
    this.#checkSize({ width, height, mines });
    const pairs = this.take(2 * mines);
    const layout = new Uint8Array(width * height);
    for (let at = 0; at < pairs.length; at += 2) {
      const x = pairs[at + order.indexOf('x')] - first;
      const y = pairs[at + order.indexOf('y')] - first;
      if (!contains({ width, height }, x, y)) damaged(this.format, 'mine-off-board');
      if (layout[y * width + x]++) damaged(this.format, 'mine-twice');
    }
    return { width, height, layout };
  }

  /** A board stored as a bit a cell. */
  bitmap({ width, height, mines }: BoardSize): Board {
    this.#checkSize({ width, height, mines });
    const layout = fromBitmap(this.take(Math.ceil((width * height) / 8)), width * height);
    if (mineCount(layout) !== mines) damaged(this.format, 'mine-count');
    return { width, height, layout };
  }

  #checkSize({ width, height, mines }: BoardSize): void {
    if (mines >= width * height) damaged(this.format, 'header');
  }
}

/** Reads a board from a bitmap, for formats that store no separate mine count. */
export function parseBitmapBoard({ width, height }: Size, bytes: Uint8Array): Board {
  const layout = fromBitmap(bytes, width * height);
  checkBoardSize({ width, height, mines: mineCount(layout) });
  return { width, height, layout };
}

/** The bytes of hexadecimal digits. An odd last digit is the high half of its byte. */
export function fromHex(digits: string): Uint8Array {
  return new Uint8Array(Math.ceil(digits.length / 2)).map((_, at) =>
    Number.parseInt(digits.slice(2 * at, 2 * at + 2).padEnd(2, '0'), 16),
  );
}
