import type { Cell, Point } from '../../../core/grid.ts';
import type { PathEvent } from '../../../core/pointer-path.ts';
import type { Brush } from '../../board/brush.ts';

/** A path gives places from a cell's corner, and a brush from its middle. */
const onBoard = ({ x, y }: Point): Point => ({ x: x - 0.5, y: y - 0.5 });

const isPress = ({ kind }: PathEvent) => kind === 'touch' || kind.endsWith('-down');

/** The trail fades in this many steps. */
const FADES = 6;

/** Draws the pointer at the last event, with its trail and a ring for each press. A finger leaves no trail. */
export function paintPointer(brush: Brush, events: readonly PathEvent[]): void {
  const last = events.at(-1);
  if (!last) return;
  const places = events.filter(({ kind }) => kind !== 'touch').map(onBoard);
  const length = Math.ceil(places.length / FADES);
  for (const [colour, width, strength] of [
    ['outline', 0.16, 0.55],
    ['glow', 0.08, 1],
  ] as const) {
    for (let from = 0; from < places.length - 1; from += length) {
      const part = places.slice(from, from + length + 1);
      brush.line(part, colour, width, strength * (0.3 + (0.7 * (from + part.length)) / places.length));
    }
  }
  for (const press of events.filter(isPress)) {
    brush.circle(onBoard(press), 0.2, 'outline', 0.7, 0.11);
    brush.circle(onBoard(press), 0.2, press.kind === 'right-down' ? 'gold' : 'glow', 1, 0.055);
  }
  const { x, y } = onBoard(last);
  if (last.kind === 'touch') return;
  const arrow = [
    { x, y },
    { x, y: y + 0.52 },
    { x: x + 0.15, y: y + 0.38 },
    { x: x + 0.37, y: y + 0.37 },
    { x, y },
    { x: x + 0.11, y: y + 0.3 },
  ];
  brush.line(arrow, 'outline', 0.24);
  brush.line(arrow, 'steel', 0.13);
}

/** A cross in the top right corner, which leaves the cell's number readable. */
export function paintWastedClick(brush: Brush, [column, row]: Cell): void {
  const [x, y, arm] = [column + 0.3, row - 0.3, 0.1];
  for (const [colour, width] of [
    ['outline', 0.14],
    ['fire', 0.075],
  ] as const) {
    for (const slope of [arm, -arm]) {
      const ends = [-1, 1].map((side) => ({ x: x + side * arm, y: y + side * slope }));
      brush.line(ends, colour, width);
    }
  }
}

export function paintUnusedFlag(brush: Brush, [x, y]: Cell): void {
  brush.circle({ x, y }, 0.42, 'outline', 0.8, 0.11);
  brush.circle({ x, y }, 0.42, 'steel', 1, 0.055);
}
