import type { Point } from '../../core/grid.ts';

export type Heading = 'up' | 'down' | 'left' | 'right';

const HEADINGS: Readonly<Record<Heading, { letters: string; step: Point }>> = {
  up: { letters: 'wk', step: { x: 0, y: -1 } },
  down: { letters: 'sj', step: { x: 0, y: 1 } },
  left: { letters: 'ah', step: { x: -1, y: 0 } },
  right: { letters: 'dl', step: { x: 1, y: 0 } },
};

/** The way that an arrow key, or one of WASD and hjkl, points on the screen, with Shift or without. */
export function keyHeading(key: string): Heading | undefined {
  const name = key.replace('shift-', '').toLowerCase();
  return (Object.keys(HEADINGS) as Heading[]).find(
    (heading) => heading === name || (name.length === 1 && HEADINGS[heading].letters.includes(name)),
  );
}

/** How far a key moves a cursor on the screen, where `page` rows are in view. */
export function keyStep(key: string, page: number): Point | undefined {
  if (key === 'pageup' || key === 'pagedown') return { x: 0, y: key === 'pageup' ? -page : page };
  if (key === 'home' || key === 'end') return { x: key === 'home' ? -Infinity : Infinity, y: 0 };
  const heading = keyHeading(key);
  if (!heading) return undefined;
  const { x, y } = HEADINGS[heading].step;
  const far = /^(shift-|[A-Z]$)/.test(key) ? 5 : 1;
  return { x: x * far, y: y * far };
}

export const isConfirm = (key: string) => key === 'enter' || key === 'space';
