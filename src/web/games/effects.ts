import type { ViewState } from '../../app/view-state.ts';
import type { Point } from '../../core/grid.ts';
import type { Colour } from '../art/palette.ts';
import type { Brush } from '../board/brush.ts';
import { between, progress } from '../board/scene.ts';

/** Each effect takes its own age, and draws nothing before 0 or after its end. */
const during = (age: number, length: number) =>
  age >= 0 && age < length ? progress(age, 0, length) : undefined;

/** Sparks that fly out from a point. The golden angle spreads them evenly with no random numbers. */
export function sparks(
  brush: Brush,
  from: Point,
  age: number,
  colours: readonly Colour[],
  reach: number,
  count: number,
): void {
  const done = during(age, 650);
  if (done === undefined) return;
  for (let i = 0; i < count; i++) {
    const out = reach * done * (0.45 + ((i * 7) % 11) / 18);
    const at = { x: from.x + Math.cos(i * 2.4) * out, y: from.y + Math.sin(i * 2.4) * out };
    brush.circle(at, (0.06 + (i % 3) * 0.035) * (1.2 - done), colours[i % colours.length], 1.6 - 1.6 * done);
  }
}

export function explosion(brush: Brush, at: Point, age: number, radius: number): void {
  const done = during(age, 520);
  if (done === undefined) return;
  brush.circle(at, radius * done, 'gold', 0.75 * (1 - done));
  brush.circle(at, radius * 1.3 * done, 'fire', 1 - done, 0.22 * (1 - done) + 0.02);
  brush.sprite('burst', at.x, at.y, 0.8 + radius * 1.1 * done, Math.min(1, 2.2 * (1 - done)));
  sparks(brush, at, age, ['gold', 'fire', 'steel'], radius * 1.7, 22);
}

/** A shot's trail. `reach` is the share of the way that it gets. */
export function beam(brush: Brush, from: Point, to: Point, age: number, colour: Colour, reach = 1): void {
  const done = during(age, 240);
  if (done === undefined) return;
  const trail = [
    between(from, to, reach * done ** 3),
    between(from, to, reach * Math.min(1, 0.4 + done * 1.5)),
  ];
  brush.line(trail, 'outline', 0.2, 1.3 - done);
  brush.line(trail, colour, 0.12, 1.3 - done);
}

/** Text that rises and fades, on a board whose y points up. */
export function rising(
  brush: Brush,
  text: string,
  at: Point,
  age: number,
  colour: Colour,
  height = 0.36,
): void {
  const done = during(age, 750);
  if (done === undefined) return;
  const y = Math.min(at.y + 0.2 + 0.5 * done, brush.visible.high + 0.5 - height * 0.7);
  brush.write(text, { x: at.x, y }, height, colour, { alpha: Math.min(1, 6 * (1 - done)) });
}

export function squashed(brush: Brush, at: Point, age: number): void {
  if (age < 0) brush.sprite('roach', at.x, at.y, 0.9);
  const done = during(age, 750);
  if (done === undefined) return;
  brush.sprite('splat', at.x, at.y, 0.7 + 0.5 * done, Math.min(1, 4 * (1 - done)));
  sparks(brush, at, age, ['slime', 'shell'], 1.1, 10);
}

export function arrow(brush: Brush, from: Point, to: Point, colour: Colour): void {
  const tip = between(from, to, 0.68);
  const base = between(from, to, 0.56);
  const [dx, dy] = [(to.y - from.y) * 0.12, (to.x - from.x) * 0.12];
  const head = [{ x: base.x - dx, y: base.y + dy }, tip, { x: base.x + dx, y: base.y - dy }];
  for (const [ink, width] of [
    ['outline', 0.115],
    [colour, 0.06],
  ] as const) {
    brush.line([between(from, to, 0.44), tip], ink, width);
    brush.line(head, ink, width);
  }
}

/** The cells that a lesson or a review points at, the most important first. */
export function markedCells({ look = [], played, better }: ViewState['marks'] = {}): Point[] {
  return [better, played, ...look].filter((cell) => cell !== undefined);
}

/** What a lesson or a review points at. */
export function paintMarks(
  brush: Brush,
  { look = [], played, better }: NonNullable<ViewState['marks']> = {},
): void {
  for (const cell of look) brush.frame(cell, 'clue', true);
  if (played) brush.frame(played, 'fire');
  if (better) brush.tint(better, 'safe', 0.4);
  if (better) brush.frame(better, 'safe');
}
