import type { ViewState } from '../../../app/view-state.ts';
import { actionCell } from '../../../core/action.ts';
import { type Point, samePoint } from '../../../core/grid.ts';
import { type Forecast, forecastWait, type Preview } from '../../../games/minefield/preview.ts';
import { type MinefieldPosition, type Roach, robotRange } from '../../../games/minefield/rules.ts';
import type { MinefieldEvent } from '../../../games/minefield/state.ts';
import { killerCell } from '../../../games/minefield/turn.ts';
import type { MinefieldTypes } from '../../../games/minefield/types.ts';
import { isCovered } from '../../../games/mines/position.ts';
import { DAMAGE, isDirection, stepFrom } from '../../../games/robot/rules.ts';
import { type Language, percent } from '../../../text/language.ts';
import { describeCell } from '../../../text/minefield/cell.ts';
import { cheer } from '../../../text/minefield/cheer.ts';
import { minesWebWords } from '../../../text/web/mines.ts';
import type { Brush } from '../../board/brush.ts';
import { between, progress, type Scene } from '../../board/scene.ts';
import { arrow, beam, explosion, markedCells, paintMarks, rising, squashed } from '../effects.ts';
import { paintChances, paintField } from '../mines/field.ts';
import { paintRange, paintRoach, paintRobot } from '../robot/fighters.ts';

const STEP_MS = 140;
const BLAST_MS = 90;
/** How long the last kill of a wave shows on its own field before the new one. Any action cuts it short. */
const OLD_FIELD_MS = 750;

/** How a mode's pieces look, and what it adds to the field, a forecast and an event. */
export interface Pieces {
  roach(brush: Brush, roach: Roach, at: Point, scale: number): void;
  robot(brush: Brush, robot: MinefieldPosition['robot'], at: Point): void;
  fixtures?(brush: Brush, position: MinefieldPosition): void;
  forecast?(brush: Brush, forecast: Forecast): void;
  event?(brush: Brush, event: MinefieldEvent, age: number): void;
  /** What a shot takes from a cockroach. */
  readonly shotHarm: number;
}

const ENDLESS: Pieces = { roach: paintRoach, robot: paintRobot, shotHarm: DAMAGE };

/** The cell that an action is aimed at. Waiting is aimed at the robot's own. */
export function targetCell(action: string, { robot }: MinefieldPosition): Point {
  return isDirection(action) ? stepFrom(robot, action) : (actionCell(action) ?? robot);
}

/** The numbers under the robot and the cockroaches stay readable, in a corner. */
function paintHiddenNumbers(brush: Brush, { rows, robot, roaches, expedition }: MinefieldPosition): void {
  for (const { x, y } of [
    robot,
    ...roaches,
    ...(expedition?.nests ?? []),
    ...(expedition?.decoy ? [expedition.decoy] : []),
  ]) {
    const corner = { x: x - 0.3, y: y + 0.3 };
    if (rows[y][x] === 'F') brush.sprite('flag', corner.x + 0.03, corner.y - 0.03, 0.55);
    if (!/[1-8]/.test(rows[y][x])) continue;
    brush.circle(corner, 0.2, 'paper', 1);
    brush.sprite(`n${Number(rows[y][x])}`, corner.x, corner.y, 0.55);
  }
}

/** What an action will do: each verb has a mark of its own, and a blast is drawn whether or not there is a mine. */
function paintPreview(
  brush: Brush,
  position: MinefieldPosition,
  shown: Preview | undefined,
  pieces: Pieces,
): void {
  const { robot } = position;
  const forecast = shown?.passesTurn ? shown.ifSafe : forecastWait(position);
  const { biters, robot: after } = forecast;
  const verb = shown?.action.verb;
  const blasts = verb === 'shoot' || verb === 'throw';
  if (shown && blasts) for (const cell of shown.blast) brush.tint(cell, 'fire', 0.33);
  // In a corner, clear of the number that the player is reasoning from.
  if (shown && !blasts)
    for (const { x, y } of shown.blast) brush.circle({ x: x + 0.3, y: y + 0.3 }, 0.07, 'fire', 1);
  for (const step of forecast.events.filter((event) => event.type === 'roach-moved')) {
    arrow(brush, step.from, step.via ?? step.to, 'steel');
    if (step.via) arrow(brush, step.via, step.to, 'steel');
  }
  pieces.forecast?.(brush, forecast);
  for (const biter of biters) {
    brush.frame(biter, 'fire');
    brush.write('!', between(biter, after, 0.5), 0.55, 'fire');
  }
  if (!shown) return;
  const target = targetCell(shown.spelled, position);
  if (verb === 'shoot') {
    brush.line([between(robot, target, 0.2), between(robot, target, 0.85)], 'fire', 0.06);
    brush.sprite('crosshair', target.x, target.y, 1.05);
  } else if (verb && isDirection(verb)) {
    const steps = forecast.events.filter((event) => event.type === 'robot-moved');
    const end = steps.at(-1)?.to ?? target;
    brush.sprite('robot', end.x, end.y, 0.8, 0.45);
    arrow(brush, robot, target, 'gold');
    for (const { from, to } of steps.slice(1)) arrow(brush, from, to, 'gold');
  } else if (verb === 'flag') brush.sprite('flag', target.x, target.y, 1, 0.6);
  else for (const cell of shown.targets) brush.frame(cell, 'glow', true);
  if (shown.cost > 0) brush.write(`−${shown.cost}`, { x: robot.x + 0.27, y: robot.y + 0.3 }, 0.32, 'gold');
}

/** Marks advice to shoot or flag a cell, where the usual green would say that a mine is safe to open. */
function markMine(brush: Brush, action: string, at: Point): boolean {
  const [verb] = action.split(' ');
  if (verb === 'shoot') brush.sprite('crosshair', at.x, at.y, 1.15);
  if (verb === 'flag') {
    brush.frame(at, 'gold');
    brush.sprite('flag', at.x, at.y, 1, 0.45);
  }
  return verb === 'shoot' || verb === 'flag';
}

function paintEvent(
  brush: Brush,
  event: MinefieldEvent,
  robot: Point,
  age: number,
  language: Language,
  pieces: Pieces,
): void {
  pieces.event?.(brush, event, age);
  if (event.type === 'robot-shot') beam(brush, event.from, event.at, age, 'glow');
  if (event.type === 'roach-hit' && event.health === 0) squashed(brush, event.at, age - BLAST_MS);
  if (event.type === 'roach-hit') rising(brush, `−${pieces.shotHarm}`, event.at, age - BLAST_MS, 'gold');
  if (event.type === 'roach-bit')
    rising(brush, `−${event.harm ?? DAMAGE}`, between(event.from, robot, 0.6), age - 2 * STEP_MS, 'fire');
  if (event.type === 'repaired') rising(brush, `+${event.amount}`, robot, age - 300, 'safe', 0.45);
  if (event.type !== 'blast') return;
  const kills = event.killed.length;
  for (const cell of event.killed) squashed(brush, cell, age - BLAST_MS - 60);
  explosion(brush, event.at, age - BLAST_MS, 1.7 + 0.22 * kills);
  if (event.harm > 0) rising(brush, `−${event.harm}`, robot, age - BLAST_MS, 'fire', 0.5);
  const { left, right } = brush.visible;
  const over = { x: (left + right) / 2, y: event.at.y + 1.4 };
  rising(
    brush,
    cheer(kills, language) ?? '',
    over,
    (age - BLAST_MS) * 0.6,
    'gold',
    Math.min(0.95, 0.6 + 0.07 * kills),
  );
}

export function minefieldScene(
  state: ViewState<MinefieldTypes>,
  language: Language,
  shown?: Preview,
  pieces = ENDLESS,
): Scene {
  const { position, reveal, last, hint, chances, marks } = state;
  const { width, height, rows, robot, roaches } = position;
  const events = last?.events ?? [];
  const newWave = events.at(-1)?.type === 'wave-began';
  const newField = newWave || events.at(-1)?.type === 'field-began';
  const moves = events.filter((event) => 'to' in event).filter(({ type }) => !type.startsWith('robot'));
  const isOver = reveal !== undefined || Boolean(position.expedition?.offer.length);
  const from = events.find((event) => 'at' in event)?.at ?? robot;
  const movesAt = events.some(({ type }) => type === 'blast') ? 330 : STEP_MS / 2;
  const killer = reveal?.death && killerCell(reveal.death);
  const advice = hint?.level === 2 && !isOver ? hint.hint.action : null;
  const hinted = advice ? targetCell(advice, position) : undefined;

  function paintNow(brush: Brush, age: number): void {
    const covered = rows.map(() => '?'.repeat(width));
    paintField(
      brush,
      rows,
      last && { rows: newField ? covered : last.before.rows, from: newField ? robot : from, age },
    );
    if (chances) paintChances(brush, rows, chances.probability);
    for (const [x, y] of reveal?.mineCells ?? []) if (rows[y][x] !== 'F') brush.sprite('mine', x, y, 0.75);
    for (const [x, y] of reveal?.wrongFlags ?? []) brush.sprite('cross', x, y, 0.9);
    if (!isOver) paintRange(brush, position, robot, 0, robotRange(position));
    pieces.fixtures?.(brush, position);
    for (const roach of roaches) {
      const start = (!newWave && moves.find(({ to }) => samePoint(to, roach))?.from) || roach;
      pieces.roach(
        brush,
        roach,
        between(start, roach, progress(age, movesAt, STEP_MS)),
        newField ? 0.9 * progress(age, 0, 250) : 0.9,
      );
    }
    pieces.robot(
      brush,
      robot,
      between(
        (last?.before.wave === position.wave && last.before.robot) || robot,
        robot,
        progress(age, -30, STEP_MS),
      ),
    );
    paintHiddenNumbers(brush, position);
    if (!isOver && age > movesAt + STEP_MS) paintPreview(brush, position, shown, pieces);
    if (killer) brush.frame(killer, 'fire');
    const { better, betterAction = '' } = marks ?? {};
    const isMarked = better && markMine(brush, betterAction, better);
    paintMarks(brush, isMarked ? { ...marks, better: undefined } : marks);
    for (const cell of (advice && hint?.hint.safe.slice(1)) || []) brush.frame(cell, 'safe', true);
    if (advice && hinted && !markMine(brush, advice, hinted)) brush.frame(hinted, 'safe');
  }

  return {
    width,
    height,
    upward: true,
    since: last?.since ?? -Infinity,
    duration: 1400,
    focus: robot,
    highlights: [killer, hinted, ...markedCells(marks)].filter((cell) => cell !== undefined),
    paint(brush, age) {
      if (last && newWave && age < OLD_FIELD_MS && !shown) {
        paintField(brush, last.before.rows);
        paintRobot(brush, robot, robot);
      } else paintNow(brush, newWave && !shown ? age - OLD_FIELD_MS : age);
      for (const event of events) paintEvent(brush, event, robot, age, language, pieces);
    },
    describe(x, y) {
      const words = minesWebWords[language];
      const isMine = reveal?.mineCells.some(([mineX, mineY]) => mineX === x && mineY === y);
      const chance =
        chances &&
        isCovered(position, { x, y }) &&
        words.chance(percent(chances.probability[y * width + x], language));
      return [describeCell(position, { x, y }, language), isMine && words.mine, chance]
        .filter(Boolean)
        .join('; ');
    },
    rowKey: (y) =>
      JSON.stringify([
        rows[y],
        robot,
        roaches,
        position.expedition,
        !reveal,
        chances && last?.since,
        !chances,
      ]),
  };
}
