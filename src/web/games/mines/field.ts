import { distance, type Point, pointAt, type Size } from '../../../core/grid.ts';
import { wholePercent } from '../../../text/language.ts';
import type { Brush } from '../../board/brush.ts';
import { progress } from '../../board/scene.ts';
import type { Sprite } from '../../board/sprites.ts';

/** The rows before the last action, and the cell that its changes spread from. */
export interface Change {
  readonly rows: readonly string[];
  readonly from: Point;
  readonly age: number;
}

const MS_PER_CELL = 14;
const LONGEST_SPREAD_MS = 300;
const LIFT_MS = 150;
/** A tile starts to lift this long before the wave arrives, so that the first frame already shows its number. */
const HEAD_START_MS = 90;
/** A click or a chord is shown whole in one frame. Only a larger flood spreads. */
const MOST_OPENED_AT_ONCE = 8;

/** The milliseconds that a wave from one cell takes to reach another. */
export function waveDelay(from: Point, to: Point): number {
  return Math.min(distance(from, to) * MS_PER_CELL, LONGEST_SPREAD_MS);
}

/** How long to animate a change that opened these cells, which are indexes. */
export function changeDuration(size: Size, from: Point, opened: readonly number[]): number {
  if (opened.length === 0) return LIFT_MS;
  if (opened.length <= MOST_OPENED_AT_ONCE) return 0;
  let latest = 0;
  for (let i = 0; i < opened.length && latest < LONGEST_SPREAD_MS; i++)
    latest = Math.max(latest, waveDelay(from, pointAt(size, opened[i])));
  return latest - HEAD_START_MS + LIFT_MS;
}

const FACES: Readonly<Record<string, Sprite | undefined>> = {
  F: 'flag',
  '#': 'crater',
  ...Object.fromEntries([1, 2, 3, 4, 5, 6, 7, 8].map((number) => [number, `n${number}`])),
};

const isCoveredMark = (mark: string) => mark === '?' || mark === 'F';

/** Paints the visible cells. Newly opened ones lose their tiles in a wave, the nearest at once. */
export function paintField(brush: Brush, rows: readonly string[], change?: Change): void {
  brush.drawCells(
    (x, y) => (isCoveredMark(rows[y][x]) ? 'tile' : 'floor'),
    (x, y) => FACES[rows[y][x]],
  );
  if (!change || change.age >= LONGEST_SPREAD_MS + LIFT_MS) return;
  const { from, age } = change;
  const { left, right, low, high } = brush.visible;
  for (let y = low; y <= high; y++) {
    if (rows[y] === change.rows[y]) continue;
    for (let x = left; x <= right; x++) {
      const mark = rows[y][x];
      if (mark === change.rows[y][x] || mark === '?') continue;
      if (mark !== 'F')
        brush.ground('tile', x, y, 1 - progress(age, waveDelay(from, { x, y }) - HEAD_START_MS, LIFT_MS));
      else if (age < LIFT_MS) brush.sprite('flag', x, y, 1.3 - 0.3 * progress(age, 0, LIFT_MS));
    }
  }
}

/** Marks a cell that is certainly safe. A flag on it is crossed out, since a tick would seem to approve of it. */
export function paintSafe(brush: Brush, rows: readonly string[], { x, y }: Point): void {
  brush.sprite(rows[y][x] === 'F' ? 'cross' : 'tick', x, y, 0.85);
}

/** Marks a cell that a proof takes to be a mine. */
export function paintKnownMine(brush: Brush, rows: readonly string[], { x, y }: Point): void {
  if (rows[y][x] !== 'F') brush.sprite('mine', x, y, 0.62);
  brush.frame({ x, y }, 'fire', true);
}

export function paintHitMine(brush: Brush, { x, y }: Point): void {
  brush.tint({ x, y }, 'danger', 1);
  brush.sprite('burst', x, y, 0.98);
  brush.sprite('dark-mine', x, y, 0.72);
}

/** Each covered cell's chance of a mine. Only a certainty gets a tick or a mine. */
export function paintChances(brush: Brush, rows: readonly string[], probability: ArrayLike<number>): void {
  brush.eachCell((x, y) => {
    const mark = rows[y][x];
    const chance = probability[y * rows[y].length + x];
    if (mark !== '?' && (mark !== 'F' || chance === 1)) return;
    if (chance === 0) paintSafe(brush, rows, { x, y });
    else if (chance === 1) {
      brush.tint({ x, y }, 'fire', 0.85);
      brush.sprite('dark-mine', x, y, 0.7);
    } else {
      brush.tint({ x, y }, 'outline', 0.25 + 0.6 * chance);
      brush.write(`${wholePercent(chance)}`, { x, y }, 0.4, 'tile-ink', { rim: false });
    }
  });
}
