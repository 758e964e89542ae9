import type { ViewState } from '../../../app/view-state.ts';
import { type Point, samePoint } from '../../../core/grid.ts';
import { FULL_HEALTH, KIND_STATS } from '../../../games/minefield/expedition/rules.ts';
import type { Forecast, Preview } from '../../../games/minefield/preview.ts';
import type { MinefieldPosition, Roach } from '../../../games/minefield/rules.ts';
import type { MinefieldEvent } from '../../../games/minefield/state.ts';
import type { MinefieldTypes } from '../../../games/minefield/types.ts';
import type { Language } from '../../../text/language.ts';
import { expeditionPhrases } from '../../../text/minefield/expedition.ts';
import type { Colour } from '../../art/palette.ts';
import type { Brush } from '../../board/brush.ts';
import { between, progress, type Scene } from '../../board/scene.ts';
import { beam, explosion, rising, sparks } from '../effects.ts';
import { paintRobot } from '../robot/fighters.ts';
import { CROWN_ART, DECOY_ART, KIND_ART, NEST_ART } from './art.ts';
import { minefieldScene, type Pieces } from './scene.ts';

/** When the cockroaches' half of the turn begins. */
const REPLY_MS = 220;
const FIREWORKS = { count: 14, everyMs: 260 };

/** A count of turns in a cell's top corner. At 1 it turns red and grows. */
function paintCount(brush: Brush, { x, y }: Point, turns: number): void {
  const corner = { x: x + 0.27, y: y + 0.27 };
  const isDue = turns === 1;
  brush.circle(corner, isDue ? 0.3 : 0.26, isDue ? 'fire' : 'outline', 1);
  brush.write(`${turns}`, corner, 0.42, isDue ? 'steel' : 'gold');
}

function paintRoach(brush: Brush, { kind = 'common', health, countdown }: Roach, at: Point, scale: number) {
  brush.sprite(KIND_ART[kind], at.x, at.y + 0.04, kind === 'queen' ? scale * 1.25 : scale);
  const full = KIND_STATS[kind].health;
  if (scale > 0 && (health < full || kind === 'queen')) brush.bar(at, health / full, 'fire');
  if (scale > 0 && countdown) paintCount(brush, at, countdown);
}

function paintFixtures(brush: Brush, { expedition }: MinefieldPosition): void {
  for (const nest of expedition?.nests ?? []) {
    brush.sprite(NEST_ART, nest.x, nest.y, 1.05);
    brush.sprite(KIND_ART[nest.kind], nest.x, nest.y - 0.19, 0.46);
    paintCount(brush, nest, nest.countdown);
  }
  const decoy = expedition?.decoy;
  if (decoy) brush.sprite(DECOY_ART, decoy.x, decoy.y, 0.9);
  if (decoy) paintCount(brush, decoy, decoy.turns);
}

function dottedLine(brush: Brush, from: Point, to: Point, colour: Colour): void {
  const dots = Math.ceil(4 * Math.hypot(to.x - from.x, to.y - from.y));
  for (let i = 1; i < dots; i++) {
    brush.circle(between(from, to, i / dots), 0.07, 'outline', 1);
    brush.circle(between(from, to, i / dots), 0.045, colour, 1);
  }
}

/** Where spit will land, what will hatch, and what an upgrade will do. */
function paintForecast(brush: Brush, { events }: Forecast): void {
  for (const event of events) {
    if (event.type === 'roach-spat') {
      dottedLine(brush, event.from, event.at, 'slime');
      brush.frame(event.at, event.harm > 0 ? 'fire' : 'slime', true);
    }
    if (event.type === 'hatched') brush.sprite(KIND_ART[event.kind], event.to.x, event.to.y, 0.6, 0.55);
    if (event.type === 'robot-jumped' || event.type === 'roach-shoved')
      dottedLine(brush, event.from, event.to, 'gold');
    if (event.type === 'robot-jumped') brush.sprite('robot', event.to.x, event.to.y, 0.8, 0.6);
    if (event.type === 'roach-shoved') brush.frame(event.to, 'gold', true);
    if (event.type === 'decoy-placed') brush.sprite(DECOY_ART, event.at.x, event.at.y, 0.9, 0.7);
    if (event.type === 'mine-thrown') {
      dottedLine(brush, event.from, event.at, 'fire');
      brush.sprite('mine', event.at.x, event.at.y, 0.8);
    }
  }
}

function paintEvent(brush: Brush, event: MinefieldEvent, age: number): void {
  if (event.type === 'roach-spat') {
    beam(brush, event.from, event.at, age - REPLY_MS, 'slime');
    sparks(brush, event.at, age - REPLY_MS - 100, ['slime'], 0.9, 10);
    if (event.harm > 0) rising(brush, `−${event.harm}`, event.at, age - REPLY_MS - 100, 'fire');
  }
  if (event.type === 'hatched') sparks(brush, event.to, age - REPLY_MS, ['steel', 'shell'], 0.8, 8);
  if (event.type === 'mine-thrown') beam(brush, event.from, event.at, age, 'fire');
  if (event.type === 'roach-stunned' || event.type === 'scanned')
    sparks(brush, event.at, age, ['glow', 'gold'], 0.8, 10);
  if (event.type === 'nest-destroyed') explosion(brush, event.at, age - 260, 1.3);
  if (event.type === 'queen-hit') explosion(brush, event.at, age - 260, event.health > 0 ? 1 : 4);
}

const PIECES: Pieces = {
  fixtures: paintFixtures,
  roach: paintRoach,
  robot: (brush, robot, at) => paintRobot(brush, robot, at, 0.9, FULL_HEALTH),
  forecast: paintForecast,
  event: paintEvent,
  shotHarm: 1,
};

/** The robot wears the queen's crown, under fireworks. The banner stays once they are over. */
function paintVictory(brush: Brush, { robot, width, height }: MinefieldPosition, age: number, text: string) {
  const shown = progress(age, 700, 400);
  brush.sprite(CROWN_ART, robot.x, robot.y + 0.35 + (1 - shown), 0.7, shown);
  for (let i = 0; i < FIREWORKS.count; i++) {
    const at = { x: ((i * 0.618) % 1) * (width - 1), y: ((0.3 + i * 0.414) % 1) * (height - 1) };
    sparks(brush, at, age - 600 - i * FIREWORKS.everyMs, ['gold', 'glow', 'fire', 'safe'], 3, 40);
  }
  const middle = { x: (width - 1) / 2, y: (height - 1) / 2 + (robot.y < height / 2 ? 2 : -2) };
  const ends = [-0.36, 0.36].map((side) => ({ ...middle, x: middle.x + side * width * shown }));
  brush.line(ends, 'gold', 2, shown);
  brush.line(ends, 'outline', 1.8, shown);
  brush.write(text, middle, 0.95 * shown, 'gold', { alpha: shown });
}

export function expeditionScene(
  state: ViewState<MinefieldTypes>,
  language: Language,
  shown?: Preview,
): Scene {
  const { position, outcome } = state;
  const scene = minefieldScene(state, language, shown, PIECES);
  // A blast is drawn whether or not there is a mine, and so are its victims beyond its block.
  const chained =
    (shown?.action.verb === 'open' ? undefined : (shown?.ifMine ?? shown?.ifSafe))?.killed ?? [];
  const won = outcome === 'won';
  return {
    ...scene,
    duration: won ? 1400 + FIREWORKS.count * FIREWORKS.everyMs : scene.duration,
    paint(brush, age) {
      scene.paint(brush, age);
      for (const cell of shown?.blast.length ? chained : [])
        if (!shown?.blast.some((other) => samePoint(other, cell))) brush.tint(cell, 'fire', 0.33);
      if (won) paintVictory(brush, position, age, expeditionPhrases[language].won);
    },
  };
}
