import { cellIndex, type Point, samePoint } from '../../../core/grid.ts';
import { KIND_STATS, type RoachKind } from '../../../games/minefield/expedition/rules.ts';
import { type Forecast, forecastWait } from '../../../games/minefield/preview.ts';
import { type MinefieldPosition, type Roach, reaches } from '../../../games/minefield/rules.ts';
import type { MinefieldReveal } from '../../../games/minefield/state.ts';
import { killerCell } from '../../../games/minefield/turn.ts';
import { isCovered } from '../../../games/mines/position.ts';
import { ROACH_HEALTH } from '../../../games/robot/rules.ts';
import type { Colour, Style, Theme } from '../../screen/theme.ts';
import type { CellPainter, Tile } from '../../screen/view.ts';
import {
  chanceTile,
  checkered,
  fieldTile,
  MINE,
  marked,
  overlayTile,
  safeTile,
  WRONG_FLAG,
} from '../mines/tiles.ts';
import { ROACH, ROBOT, WRECK } from '../robot/tiles.ts';
import { cursorPreview, type MinefieldScreenState } from './aim.ts';
import { KIND_GLYPHS } from './plain-expedition.ts';

/** A bracket, the ground, a bracket, and what a cockroach will do. The ground shows under whoever stands on it. */
export const CELL_WIDTH = 4;

const KIND_COLOURS: Readonly<Record<RoachKind, Colour>> = {
  common: 'roach',
  runner: 'groupD',
  spitter: 'groupC',
  armoured: 'risky',
  queen: 'groupA',
};

const widened = (tile: Tile): Tile => ({ ...tile, text: tile.text.padEnd(CELL_WIDTH) });

export function among(cells: readonly Point[], x: number, y: number): boolean {
  return cells.some((cell) => cell.x === x && cell.y === y);
}

/** The field with its robot and cockroaches. `ground` can replace a cell's tile, and `forecast` tells what they will do. */
export function fieldPainter(
  position: MinefieldPosition,
  theme: Theme,
  ground: (x: number, y: number) => Tile | undefined = () => undefined,
  forecast?: Forecast,
): CellPainter {
  const { robot, roaches, rows, expedition } = position;
  const spits = forecast?.events.filter((event) => event.type === 'roach-spat') ?? [];
  const spatAt = among(
    spits.map(({ at }) => at),
    robot.x,
    robot.y,
  );
  return (x, y) => {
    const overlay = ground(x, y);
    const bare = fieldTile(rows[y][x], x, y, theme, true).text[1];
    const under = overlay && /^ \S/.test(overlay.text) ? overlay.text[1] : bare;
    if (samePoint(robot, { x, y }))
      return robot.health > 0
        ? { ...ROBOT, text: `[${under}]${spatAt ? '*' : ' '}` }
        : { ...WRECK, text: `>${under}< ` };
    const roach = roaches.find((other) => samePoint(other, { x, y }));
    if (roach) return roachTile(roach, under, forecast);
    const nest = expedition?.nests.find((other) => samePoint(other, { x, y }));
    if (nest) {
      const isDestroyed = forecast?.expedition && !among(forecast.expedition.nests, x, y);
      const count = nest.countdown > 9 ? '+' : nest.countdown;
      return isDestroyed
        ? killedTile(`N${under}N`)
        : { text: `N${under}N${count}`, style: { bg: 'mine', fg: 'contrast', bold: true } };
    }
    const decoy = expedition?.decoy;
    if (decoy && samePoint(decoy, { x, y })) return { ...ROBOT, text: `D${under}D${decoy.turns}` };
    return widened(overlay ?? groundTile(position, x, y, theme));
  };
}

function groundTile(position: MinefieldPosition, x: number, y: number, theme: Theme): Tile {
  const { rows } = position;
  const tile = fieldTile(rows[y][x], x, y, theme);
  if (!reaches(position, { x, y })) return tile;
  const text = theme.rich ? tile.text : `${tile.text}+`;
  if (rows[y][x] === 'F') return { ...tile, text };
  return { text, style: { ...tile.style, bg: checkered(rows[y][x] === '?' ? 'target' : 'reach', x, y) } };
}

const killedTile = (body: string): Tile => ({
  text: `${body}×`,
  style: { bg: 'safe', fg: 'black', bold: true },
});

function roachBody({ kind, health }: Roach, under: string): string {
  const wounded = health < (kind ? KIND_STATS[kind].health : ROACH_HEALTH);
  if (!kind || kind === 'common') return wounded ? `)${under}(` : `}${under}{`;
  return `${KIND_GLYPHS[kind]}${under}${wounded ? '(' : KIND_GLYPHS[kind]}`;
}

function roachTile(roach: Roach, under: string, forecast: Forecast | undefined): Tile {
  const { x, y, kind = 'common' } = roach;
  const body = roachBody(roach, under);
  if (among(forecast?.killed ?? [], x, y)) return killedTile(body);
  const own = forecast?.events.filter((event) => 'from' in event && samePoint(event.from, roach)) ?? [];
  const step = own.find((event) => event.type === 'roach-moved');
  const to = step?.to ?? roach;
  // A runner bites from the cell that it steps to.
  const biter = kind === 'runner' ? to : roach;
  if (among(forecast?.biters ?? [], biter.x, biter.y)) return { ...WRECK, text: `${body}!` };
  if (own.some(({ type }) => type === 'roach-spat')) return { ...WRECK, text: `${body}*` };
  const style: Style | undefined =
    kind === 'common' ? ROACH.style : { bg: KIND_COLOURS[kind], fg: 'black', bold: true };
  return { style, text: body + stepArrow(roach, step?.via ?? to) };
}

function stepArrow(from: Point, to: Point): string {
  if (to.x !== from.x) return to.x < from.x ? '←' : '→';
  if (to.y !== from.y) return to.y < from.y ? '↓' : '↑';
  return ' ';
}

export function playPainter(state: MinefieldScreenState): CellPainter {
  const { position, theme, cursor } = state;
  const aim = cursorPreview(state);
  // The preview assumes a mine only under a flag.
  const flagged = cursor !== undefined && position.rows[cursor.y][cursor.x] === 'F';
  const aimed = aim?.passesTurn ? (flagged && aim.ifMine) || aim.ifSafe : undefined;
  const blast = aim?.blast ?? [];
  const paint = fieldPainter(
    position,
    theme,
    (x, y) => adviceTile(state, x, y),
    aimed ?? forecastWait(position),
  );
  return (x, y) => {
    const tile = paint(x, y);
    const isCursor = cursor !== undefined && samePoint(cursor, { x, y });
    if (!isCursor && !among(blast, x, y)) return tile;
    // A background that marks the cell no longer tells covered from open, so a glyph must.
    const blank = (isCursor || flagged) && tile.text.trim() === '';
    const shown = blank ? widened(fieldTile(position.rows[y][x], x, y, theme, true)) : tile;
    return isCursor ? marked(shown, 'cursor') : inBlastTile(shown, flagged);
  };
}

/** Colons mark a blast's block. Only around a flag does it glow, so that aiming does not hinder deducing. */
function inBlastTile({ text, style }: Tile, glows: boolean): Tile {
  if (text[2] !== ' ' && text[2] !== '+') return { text, style: { ...style, underline: true } };
  const framed = `${text[0] === ' ' ? ':' : text[0]}${text[1]}: `;
  return { text: framed, style: glows ? { bg: 'ember', fg: 'white', bold: true } : style };
}

/** What the hint or the chances say of a cell. */
function adviceTile(
  { position, hint, chances }: MinefieldScreenState,
  x: number,
  y: number,
): Tile | undefined {
  if (!isCovered(position, { x, y })) return undefined;
  if (hint && hint.level > 1) {
    if (among(hint.hint.safe, x, y)) return safeTile(position.rows[y][x]);
    const shot = hint.hint.plan.steps.find(
      ({ action: { at }, chance }) => chance && at && samePoint(at, { x, y }),
    );
    if (shot?.chance) return chanceTile(shot.chance, x, y);
  }
  return overlayTile(position, chances, x, y);
}

export function endPainter(
  { position, theme }: MinefieldScreenState,
  { mineCells, wrongFlags, death }: MinefieldReveal,
): CellPainter {
  const tiles = new Map([
    ...mineCells.map((cell) => [cellIndex(position, cell), MINE] as const),
    ...wrongFlags.map((cell) => [cellIndex(position, cell), WRONG_FLAG] as const),
  ]);
  const paint = fieldPainter(position, theme, (x, y) => tiles.get(y * position.width + x));
  const killer = death && killerCell(death);
  return (x, y) => (killer && samePoint(killer, { x, y }) ? marked(paint(x, y), 'clue') : paint(x, y));
}
