import { clamp, distance } from '../../../core/grid.ts';
import type { MinefieldPosition } from '../../../games/minefield/rules.ts';
import type { MinefieldEvent } from '../../../games/minefield/state.ts';
import type { Blast } from '../../../games/minefield/turn.ts';
import { cheer } from '../../../text/minefield/cheer.ts';
import { expeditionPhrases } from '../../../text/minefield/expedition.ts';
import type { Colour } from '../../screen/theme.ts';
import type { CellPainter, Tile } from '../../screen/view.ts';
import { WRECK } from '../robot/tiles.ts';
import type { MinefieldScreenState } from './aim.ts';
import { among, CELL_WIDTH, fieldPainter } from './painter.ts';

/** A blast's block, frame by frame, as it burns out. */
const FIRE: readonly (readonly [text: string, bg: Colour])[] = [
  ['****', 'white'],
  ['\\**/', 'cursor'],
  ['*··*', 'likely'],
  [' ·· ', 'blast'],
];
const SMOKE: Tile = { text: ' ·  ', style: { bg: 'ember', fg: 'white' } };
const SHOCK: Tile = { text: '~~~~', style: { bg: 'likely', fg: 'black' } };

const VICTORY_FRAMES = 36;
const CONFETTI: readonly Colour[] = ['cursor', 'safe', 'groupA', 'groupC', 'groupD'];

const isVictory = (events: readonly MinefieldEvent[]) =>
  events.some((event) => event.type === 'field-cleared' && event.last);
const findBlasts = (events: readonly MinefieldEvent[]): Blast[] =>
  events.filter((event) => event.type === 'blast');
const countKills = (blasts: readonly Blast[]) => blasts.reduce((sum, { killed }) => sum + killed.length, 0);

/** The more a blast kills, the longer its animation. */
export function animationFrames(events: readonly MinefieldEvent[]): number {
  const blasts = findBlasts(events);
  if (isVictory(events)) return VICTORY_FRAMES;
  if (blasts.length > 0) return FIRE.length + 2 * Math.min(countKills(blasts), 5);
  return events.some(({ type }) => type === 'roach-hit') ? 2 : 0;
}

/** Plays a shot or a blast on the field as it was, since the next wave may have replaced it. */
export function animationPainter(
  { theme, language }: MinefieldScreenState,
  before: MinefieldPosition,
  events: readonly MinefieldEvent[],
  frame: number,
): CellPainter {
  const paint = fieldPainter(before, theme);
  const hit = events.filter((event) => event.type === 'roach-hit').map(({ at }) => at);
  const blasts = findBlasts(events);
  const kills = countKills(blasts);
  const won = isVictory(events);
  const words = frame < 2 ? undefined : won ? expeditionPhrases[language].won : cheer(kills, language);
  const banner = words && bannerPainter(words.toUpperCase(), before, blasts[0].at.y);

  return (x, y) => {
    const bannerTile = banner ? banner(x, y) : undefined;
    if (bannerTile) return bannerTile;
    // Rings of confetti run out from the blast that won.
    const ring =
      won && frame >= FIRE.length ? frame - Math.round(distance(blasts[0].at, { x, y })) - FIRE.length : -1;
    if (ring >= 0 && ring % 3 === 0)
      return { text: ' ** ', style: { bg: CONFETTI[(ring / 3) % CONFETTI.length], fg: 'black', bold: true } };
    if (among(hit, x, y)) return { ...WRECK, text: paint(x, y).text };
    const inFire = blasts.some(({ cells }) => among(cells, x, y));
    if (inFire && frame < FIRE.length)
      return { text: FIRE[frame][0], style: { bg: FIRE[frame][1], fg: 'black', bold: true } };
    if (blasts.some(({ killed }) => among(killed, x, y)))
      return { text: ' +1 ', style: { bg: 'safe', fg: 'black', bold: true } };
    if (inFire) return among([before.robot], x, y) ? paint(x, y) : SMOKE;
    // A shock wave runs out a cell a frame, further for more kills.
    const inShockWave =
      kills > 1 &&
      frame <= kills + 1 &&
      blasts.some(({ at }) => Math.round(distance(at, { x, y })) === frame + 1);
    return inShockWave ? SHOCK : paint(x, y);
  };
}

/** Words across the middle of the field, three rows from the blast so that they do not hide it. */
function bannerPainter(words: string, { width, height }: MinefieldPosition, blastRow: number) {
  const row = clamp(blastRow + (blastRow < height / 2 ? 3 : -3), 0, height - 1);
  const cells = 2 * Math.ceil((words.length + 2) / (2 * CELL_WIDTH));
  const text = words.padStart((cells * CELL_WIDTH + words.length) >> 1).padEnd(cells * CELL_WIDTH);
  const first = (width - cells) >> 1;
  return (x: number, y: number): Tile | undefined => {
    if (y !== row || x < first || x >= first + cells) return undefined;
    const from = (x - first) * CELL_WIDTH;
    return { text: text.slice(from, from + CELL_WIDTH), style: { bg: 'cursor', fg: 'black', bold: true } };
  };
}
