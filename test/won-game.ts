import { mines } from '../src/games/mines/game.ts';
import { decodeLayout } from '../src/games/mines/layout.ts';
import { Match } from '../src/records/match.ts';

/** A Minesweeper game that is won from (4, 4), with a move every `gapMs`. */
export function clearBoard(size, seed = 'won', gapMs = 500) {
  let time = 0;
  const match = Match.start(mines, size, { seed, now: () => time });
  match.play('open 4 4');
  const layout = decodeLayout(match.retry().settings.layout, size);
  for (const [cell, isMine] of layout.entries()) {
    const [x, y] = [cell % size.width, Math.floor(cell / size.width)];
    if (isMine || match.position().rows[y][x] !== '?') continue;
    time += gapMs;
    match.play(`open ${x} ${y}`);
  }
  return match;
}

export const openActions = ({ record }) => record.entries.map(({ action }) => action);
