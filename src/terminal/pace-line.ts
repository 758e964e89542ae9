import type { PaceLane } from '../app/challenge/describe.ts';
import { bar, fitted, type StyledLine, span } from './screen/text.ts';
import { ACCENT, BOLD } from './screen/theme.ts';

const percent = (share: number) => `${Math.floor(share * 100)}%`;

/** The player's bar beside the ghost's. */
export function paceLine(lanes: readonly PaceLane[]): StyledLine {
  return lanes.flatMap(({ name, share }, index) => [
    span(`${index > 0 ? '   ' : ''}${fitted(name, 12).trimEnd()} `, BOLD),
    ...bar(share, 12, index > 0 ? { fg: 'note' } : ACCENT),
    span(` ${percent(share).padEnd(4)}`),
  ]);
}

export function paceText(lanes: readonly PaceLane[]): string {
  return lanes.map(({ name, share }) => `${name}: ${percent(share)}`).join('   ');
}
