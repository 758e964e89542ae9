import type { Direction } from '../../../games/robot/rules.ts';
import type { Heading } from '../../screen/keys.ts';
import { bar, figure, type StyledLine } from '../../screen/text.ts';
import type { Tile } from '../../screen/view.ts';

/** The robot's moves, by the way that they go on the screen. */
export const MOVES: Readonly<Record<Heading, Direction>> = {
  up: 'forward',
  down: 'back',
  left: 'left',
  right: 'right',
};

export const ROBOT: Tile = { text: '[]', style: { bg: 'robot', fg: 'contrast', bold: true } };
export const ROACH: Tile = { text: '}{', style: { bg: 'roach', fg: 'contrast', bold: true } };
export const WRECK: Tile = { text: '><', style: { bg: 'blast', fg: 'white', bold: true } };

/** A health as a number, and under it as a bar. */
export function healthLines(label: string, health: number, full: number, width: number): StyledLine[] {
  const share = health / full;
  return [figure(label, `${health}`), bar(share, width, { fg: share > 0.25 ? 'good' : 'bad' })];
}
