import type { ViewState } from '../../../app/view-state.ts';
import { type Cell, type Point, pointAt } from '../../../core/grid.ts';
import { hintFocus, hintMarks } from '../../../games/mines/hint/marks.ts';
import type { MinesEvent, MinesReveal } from '../../../games/mines/state.ts';
import type { MinesTypes } from '../../../games/mines/types.ts';
import { stepCells } from '../../../text/explanation.ts';
import { at, type Language, percent } from '../../../text/language.ts';
import { minesWebWords } from '../../../text/web/mines.ts';
import type { Brush } from '../../board/brush.ts';
import { progress, type Scene } from '../../board/scene.ts';
import { explosion, markedCells, paintMarks, sparks } from '../effects.ts';
import { paintExplained } from './explained.ts';
import {
  changeDuration,
  paintChances,
  paintField,
  paintHitMine,
  paintKnownMine,
  paintSafe,
  waveDelay,
} from './field.ts';

const ENDING_MS = 1500;
/** A hint from the mine count can mark most of a huge board. */
const MOST_HIGHLIGHTS = 100;

const toPoint = ([x, y]: Cell): Point => ({ x, y });

function eventOrigin(size: MinesTypes['position'], event: MinesEvent | undefined): Point {
  if (!event) return { x: 0, y: 0 };
  if (event.type === 'opened') return pointAt(size, event.cells[0]);
  return toPoint(event.type === 'exploded' ? event.cells[0] : event.cell);
}

type CellTest = (x: number, y: number) => boolean;

function makeCellTest(cells: readonly Cell[], width: number): CellTest {
  const indexes = new Set<number>();
  for (const [x, y] of cells) indexes.add(y * width + x);
  return (x, y) => indexes.has(y * width + x);
}

/** An ending can reveal a million cells, so they are indexed once and not for each scene. */
const indexedReveals = new WeakMap<MinesReveal, Record<'isMine' | 'isHit' | 'isWrong', CellTest>>();

function indexReveal(reveal: MinesReveal, width: number) {
  const indexed = indexedReveals.get(reveal) ?? {
    isMine: makeCellTest(reveal.mineCells, width),
    isHit: makeCellTest(reveal.hit, width),
    isWrong: makeCellTest(reveal.wrongFlags, width),
  };
  indexedReveals.set(reveal, indexed);
  return indexed;
}

export function minesScene(state: ViewState<MinesTypes>, language: Language): Scene {
  const { position, outcome, reveal, last, hint, explained, chances, marks } = state;
  const { width, height, rows } = position;
  const words = minesWebWords[language];
  const lastEvent = last?.events.at(-1);
  const from = eventOrigin(position, lastEvent);
  const opened = lastEvent?.type === 'opened' ? lastEvent.cells : [];
  const craters = !reveal && lastEvent?.type === 'exploded' ? lastEvent.cells : [];
  const ending = reveal && indexReveal(reveal, width);
  const duration = ending || craters.length > 0 ? ENDING_MS : changeDuration(position, from, opened);
  const chordCells = reveal?.chord ? [reveal.chord.cell, ...reveal.chord.wrongFlags] : [];
  const hinted = hint && !explained ? hintMarks(hint.hint, hint.level) : undefined;

  function paintEnding(brush: Brush, age: number): void {
    if (!ending) return;
    brush.eachCell((x, y) => {
      if (ending.isWrong(x, y)) brush.sprite('cross', x, y, 0.9);
      if (!ending.isMine(x, y) || rows[y][x] !== '?') return;
      const shown = progress(age, 2 * waveDelay(from, { x, y }), 220);
      if (outcome === 'won') brush.sprite('flag', x, y, shown);
      else if (ending.isHit(x, y)) paintHitMine(brush, { x, y });
      else {
        brush.ground('floor', x, y, shown);
        brush.sprite('mine', x, y, 0.88 * shown);
      }
    });
    for (const cell of chordCells) brush.frame(toPoint(cell), 'clue');
    for (const cell of reveal.hit) explosion(brush, toPoint(cell), age, 1.8);
    if (outcome === 'won') paintFireworks(brush, age);
  }

  /** Where the chances are shown, a hint only frames its move, so that it hides none of them. */
  function paintHint(brush: Brush): void {
    if (!hinted) return;
    for (const cell of hinted.clues) brush.frame(toPoint(cell), 'clue');
    for (const cell of hinted.mines) paintKnownMine(brush, rows, toPoint(cell));
    for (const [x, y] of hinted.safe) {
      if (!chances) paintSafe(brush, rows, { x, y });
      brush.frame({ x, y }, 'safe');
    }
    for (const cell of hinted.guess) {
      if (!chances) brush.write('?', toPoint(cell), 0.6, 'gold');
      brush.frame(toPoint(cell), 'gold');
    }
  }

  function describeMark(x: number, y: number): string {
    if (ending?.isHit(x, y) || rows[y][x] === '#') return words.hit;
    if (ending?.isMine(x, y)) return words.mine;
    if (ending?.isWrong(x, y)) return words.wrongFlag;
    const mark = rows[y][x];
    if (mark !== '?' && mark !== 'F') return mark;
    const chance = chances ? `, ${words.chance(percent(chances.probability[y * width + x], language))}` : '';
    return (mark === 'F' ? words.flagged : words.covered) + chance;
  }

  const hintCell = hint && hintFocus(hint.hint, hint.level);
  const hintCells = hintCell && hinted ? [hintCell, ...hinted.clues, ...hinted.mines, ...hinted.safe] : [];
  const explainedCells = explained ? stepCells(explained) : [];
  const lossCells = [...(reveal?.hit ?? []), ...chordCells];
  return {
    width,
    height,
    upward: false,
    since: last?.since ?? -Infinity,
    duration,
    focus: marks?.played,
    highlights: [
      ...[...explainedCells, ...lossCells, ...hintCells].slice(0, MOST_HIGHLIGHTS).map(toPoint),
      ...markedCells(marks),
    ],
    paint(brush, age) {
      paintField(brush, rows, last && age < duration ? { rows: last.before.rows, from, age } : undefined);
      if (chances) paintChances(brush, rows, chances.probability);
      paintEnding(brush, age);
      for (const cell of craters) explosion(brush, toPoint(cell), age, 1.8);
      paintHint(brush);
      if (explained) paintExplained(brush, rows, explained, chances !== undefined);
      paintMarks(brush, marks);
    },
    describe: (x, y) => `${at({ x, y })}: ${describeMark(x, y)}`,
    rowKey: (y) => `${outcome}${chances ? `chances${last?.since}` : ''}${rows[y]}`,
  };
}

function paintFireworks(brush: Brush, age: number): void {
  const { left, right, low, high } = brush.visible;
  for (let i = 0; i < 7; i++) {
    const place = {
      x: left + (right - left) * ((0.5 + i * 0.618) % 1),
      y: low + (high - low) * ((0.4 + i * 0.37) % 1),
    };
    sparks(brush, place, age - i * 120, ['gold', 'fire', 'glow', 'safe'], 3, 30);
  }
}
