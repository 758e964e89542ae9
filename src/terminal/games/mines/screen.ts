import { formatAction } from '../../../core/action.ts';
import { type Cell, cellIndex, type Point, type Size, samePoint } from '../../../core/grid.ts';
import { hintFocus, hintMarks } from '../../../games/mines/hint/marks.ts';
import { minesLeft } from '../../../games/mines/position.ts';
import type { MinesReveal } from '../../../games/mines/state.ts';
import type { MinesTypes } from '../../../games/mines/types.ts';
import { at, percent } from '../../../text/language.ts';
import { minesScreenWords } from '../../../text/mines/screen.ts';
import { endFigures, minesPhrases, timerFace } from '../../../text/mines/words.ts';
import { screenWords } from '../../../text/screen.ts';
import { isConfirm } from '../../screen/keys.ts';
import { bar, figure, span } from '../../screen/text.ts';
import { DIM } from '../../screen/theme.ts';
import type { CellPainter, ScreenState, ScreenView, Tile } from '../../screen/view.ts';
import { explainedTiles } from './explained.ts';
import {
  fieldTile,
  HIT,
  legend,
  MINE,
  marked,
  overlayLegend,
  overlayTile,
  PROVED_MINE,
  PROVED_SAFE,
  safeTile,
  WRONG_FLAG,
} from './tiles.ts';

type MinesScreenState = ScreenState<MinesTypes>;

const isNumber = (char: string) => char >= '0' && char <= '8';

const toPoints = (cells: readonly Cell[]): Point[] => cells.map(([x, y]) => ({ x, y }));

export const minesView: ScreenView<MinesTypes> = {
  offer: {
    custom: { width: 24, height: 14, mines: 60 },
    noGuess: true,
  },
  cellWidth: 2,
  upward: false,
  hasCursor: true,
  timed: true,
  logs: false,

  keys(language) {
    const { keys, space, arrows } = screenWords[language];
    return [
      [arrows, keys.move],
      [space, keys.open, 'space'],
      ['f', keys.flag],
      ['c', keys.chord],
    ];
  },
  help: (language) => minesScreenWords[language].help,

  onKey(key, { position, cursor }) {
    if (!cursor) return undefined;
    if (key === 'f' || key === 'c') return formatAction({ verb: key === 'f' ? 'flag' : 'chord', at: cursor });
    const verb = isNumber(position.rows[cursor.y][cursor.x]) ? 'chord' : 'open';
    return isConfirm(key) ? formatAction({ verb, at: cursor }) : undefined;
  },

  onMouse(gesture, cell, { position }) {
    const char = position.rows[cell.y][cell.x];
    if (gesture === 'mark') return isNumber(char) ? undefined : formatAction({ verb: 'flag', at: cell });
    if (char === '0') return undefined;
    return formatAction({ verb: gesture === 'chord' || isNumber(char) ? 'chord' : 'open', at: cell });
  },

  painter: (state) => (state.reveal ? endPainter(state, state.reveal) : playPainter(state)),

  panel({ position, outcome, language, ms, cursor, chances }) {
    const words = { ...minesPhrases[language], ...minesScreenWords[language] };
    const left = minesLeft(position, outcome);
    const flagged = position.mines > 0 ? Math.min(1, 1 - left / position.mines) : 0;
    const lines = [
      figure(words.minesLeft, `${left}`),
      bar(flagged, 14, { fg: left < 0 ? 'bad' : 'accent' }),
      [],
      figure(words.time, timerFace(ms, outcome, language)),
    ];
    if (!cursor) return lines;
    const covered = !isNumber(position.rows[cursor.y][cursor.x]);
    const chance = covered ? chances?.probability[cellIndex(position, [cursor.x, cursor.y])] : undefined;
    const risk = chance === undefined ? [] : figure(words.chance, percent(chance, language));
    return [...lines, [], [span(`${words.cell} ${at(cursor)}`, DIM)], risk];
  },
  panelWidth: ({ width, height, mines }) => (Math.max(width, height, mines) < 100 ? 15 : 19),

  note({ language, chances, reveal, ms, theme, position }) {
    const words = minesScreenWords[language];
    if (chances) {
      const key = overlayLegend(language);
      return chances.exact === false ? [key, [span(words.estimates, DIM)]] : [key];
    }
    if (!reveal && ms > 0) return [];
    // Once a start cell is open, as on a daily board, any other may be a mine.
    if (!reveal)
      return [[span(position.rows.some((row) => /\d/.test(row)) ? words.beginOpened : words.begin, DIM)]];
    if (reveal.hit.length === 0) return [];
    const entries: [Tile, string][] = [
      [MINE, words.legend.mine],
      [HIT, words.legend.hit],
    ];
    if (reveal.wrongFlags.length > 0) entries.push([WRONG_FLAG, words.legend.wrongFlag]);
    if (reveal.chord) {
      const [x, y] = reveal.chord.cell;
      entries.push([marked(fieldTile(position.rows[y][x], x, y, theme), 'clue'), words.legend.chord]);
    }
    return [legend(entries)];
  },
  figures: endFigures,

  focus: ({ width, height }) => ({ x: width >> 1, y: height >> 1 }),

  hintCells(hint, level) {
    const focus = hintFocus(hint, level);
    const { clues, safe, mines } = hintMarks(hint, level);
    return focus ? toPoints([focus, ...clues, ...safe, ...mines]) : [];
  },
  endCells: ({ hit, chord }) => toPoints([...hit, ...(chord ? [chord.cell, ...chord.wrongFlags] : [])]),
};

function tilesAt(size: Size, ...layers: [cells: readonly Cell[], tile: Tile][]): Map<number, Tile> {
  return new Map(
    layers.flatMap(([cells, tile]) => cells.map((cell) => [cellIndex(size, cell), tile] as const)),
  );
}

function playPainter({
  position,
  theme,
  cursor,
  pressed,
  hint,
  explained,
  chances,
}: MinesScreenState): CellPainter {
  const { rows, width } = position;
  const marks = hint && !explained ? hintMarks(hint.hint, hint.level) : undefined;
  const clues = new Set(marks?.clues.map((cell) => cellIndex(position, cell)));
  const guess: Tile = { text: ' ?', style: { bg: 'risky', fg: 'black' } };
  const hinted = explained
    ? explainedTiles(position, explained)
    : marks && tilesAt(position, [marks.mines, PROVED_MINE], [marks.safe, PROVED_SAFE], [marks.guess, guess]);
  const reach = pressed === 'chord' || (cursor && isNumber(rows[cursor.y][cursor.x])) ? 1 : 0;
  const isPressed = ({ x, y }: Point) =>
    pressed && cursor && Math.abs(x - cursor.x) <= reach && Math.abs(y - cursor.y) <= reach;

  return (x, y) => {
    const char = rows[y][x];
    if (char === '?' && isPressed({ x, y })) return fieldTile('0', x, y, theme, true);
    const isCursor = cursor !== undefined && samePoint(cursor, { x, y });
    const advised = hinted?.get(y * width + x);
    const tile =
      (advised === PROVED_SAFE ? safeTile(char) : advised) ??
      overlayTile(position, chances, x, y) ??
      fieldTile(char, x, y, theme, isCursor || !theme.rich);
    if (isCursor) return marked(tile, 'cursor');
    return clues.has(y * width + x) ? marked(tile, 'clue') : tile;
  };
}

/** Which cells hold a mine, kept for as long as the end screen is: a large board has too many to list each frame. */
const mineMaps = new WeakMap<MinesReveal, Uint8Array>();

function endPainter({ position, theme }: MinesScreenState, reveal: MinesReveal): CellPainter {
  const { rows, width, height } = position;
  const mines = mineMaps.get(reveal) ?? new Uint8Array(width * height);
  if (!mineMaps.has(reveal)) for (const cell of reveal.mineCells) mines[cellIndex(position, cell)] = 1;
  mineMaps.set(reveal, mines);
  const special = tilesAt(position, [reveal.wrongFlags, WRONG_FLAG], [reveal.hit, HIT]);
  const chord = reveal.chord && cellIndex(position, reveal.chord.cell);
  return (x, y) => {
    const cell = y * width + x;
    const tile = fieldTile(rows[y][x], x, y, theme);
    if (cell === chord) return marked(tile, 'clue');
    // A mine that was flagged keeps the flag's colour.
    const mine = rows[y][x] === 'F' ? { ...tile, text: MINE.text } : MINE;
    return special.get(cell) ?? (mines[cell] ? mine : tile);
  };
}
