import { countAround, mineCount } from '../src/games/mines/layout.ts';

// Writers for other programs' boards and positions, so that tests can make every variant.

const chunks = (cells, width) =>
  Array.from({ length: cells.length / width }, (_, y) => cells.slice(y * width, (y + 1) * width));
const swap = (row, marks) => [...row].map((mark) => marks[mark] ?? mark);

/** Each row as an array, with `*` for a mine and a number for any other cell. */
export const numberRows = (board) =>
  chunks(
    Array.from(countAround(board, board.layout), (count, cell) => (board.layout[cell] ? '*' : `${count}`)),
    board.width,
  );

const NAMES = { ...['zero', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight'], '*': 'boom' };
const EMOJI = {
  ...[...'012345678'].map((digit) => `${digit}\ufe0f\u20e3`),
  '*': '💣',
  '@': '💣',
  U: '⬜',
  F: '🚩',
  X: '💥',
  '#': '❌',
};

export function metasweeperBoard({ width, height, mines }, sections, emoji = false) {
  const drawn = Object.entries(sections).map(
    ([name, rows]) =>
      `[${name}]\n# A comment\n${rows.map((row) => swap(row, emoji ? EMOJI : {}).join('')).join('\n')}`,
  );
  const head = `# MINESWEEPER-BOARD v0.1\n# Render: ${emoji ? 'emoji' : 'ascii'}\nauthor: a: b\nrows: ${height}\ncolumns: ${width}\nmines: ${mines}`;
  return `${[head, ...drawn].join('\n\n')}\n`;
}

export function tathamSave(fields, moves = [], present = moves.length + 1) {
  const records = [
    ...Object.entries({
      SAVEFILE: "Simon Tatham's Portable Puzzle Collection",
      GAME: 'Mines',
      PARAMS: '9x9n10',
      ...fields,
    }),
    ['NSTATES', `${moves.length + 1}`],
    ['STATEPOS', `${present}`],
    ...moves.map((move) => (Array.isArray(move) ? move : ['MOVE', move])),
  ];
  return records.map(([key, value]) => `${key.padEnd(8)}:${`${value}`.length}:${value}\n`).join('');
}

const DIGITS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789';
const OWNED = {
  0: 'abcdefghij',
  1: 'klmnopq',
  2: 'rstuv',
  3: 'wxyzA',
  4: 'BCDE',
  5: 'FGH',
  6: 'IJK',
  7: 'L',
  8: 'M',
  '?': 'RSTUVWXYZ0',
  F: '12345678',
};
const spell = (value, digits, length = 1) =>
  value === 0 && length <= 0
    ? ''
    : spell(Math.floor(value / digits.length), digits, length - 1) + digits[value % digits.length];

/** The position's flags must be right. */
export function analysisLink(position) {
  const { width, height, mines, rows } = position;
  const cells = [...rows.join('')];
  const flags = countAround(
    position,
    Uint8Array.from(cells, (mark) => Number(mark === 'F')),
  );
  const reduced = cells.map((mark, cell) => (mark > '8' ? mark : Number(mark) - flags[cell])).join('');
  const runs = reduced.replace(/(.)\1*/g, (run, mark) =>
    OWNED[mark].length > 1 ? spell(run.length, OWNED[mark]) : OWNED[mark].repeat(run.length),
  );
  return `https://example.org/index.html?board=9x9x10&analysis=${spell(width, DIGITS, 2)}${spell(height, DIGITS, 2)}${spell(mines, DIGITS, 4)}${runs}`;
}

/** A board in each kind of text that gives its mines, by name. */
export function boardTexts(board) {
  const rows = numberRows(board);
  const size = { ...board, mines: mineCount(board.layout) };
  const drawn = (cell, gap = '') => rows.map((row) => row.map(cell).join(gap)).join('\n');
  return {
    'numbers.txt': drawn((mark) => mark),
    'spaced.txt': drawn((mark) => mark, ' '),
    'spoilers.txt': drawn((mark) => `||:${NAMES[mark]}:||`),
    'spaced-spoilers.txt': drawn((mark) => `|| :${NAMES[mark]}: ||`, ' '),
    'emoji.txt': drawn((mark) => `||${EMOJI[mark]}||`),
    'ascii.board': metasweeperBoard(size, { real: rows }),
    'emoji.board': metasweeperBoard(size, { real: rows }, true),
    'array.txt': JSON.stringify(rows.map((row) => swap(row, { '*': -1 }).map(Number))),
    'lost.txt': JSON.stringify(
      rows.map((row) => swap(row, { '*': 16, 1: 10 }).map(Number)),
      null,
      1,
    ),
  };
}

/** A position in each kind of text that gives its mine count, by name. */
export function positionTexts(position) {
  const { width, height, mines, rows } = position;
  const drawn = (marks, gap = '') => rows.map((row) => swap(row, marks).join(gap)).join('\n');
  const view = rows.map((row) => row.replaceAll('?', 'U'));
  return {
    ...Object.fromEntries(
      [...'#x-'].map((mark) => [`${mark}.txt`, `${width}x${height}x${mines}\n${drawn({ '?': mark })}`]),
    ),
    'named.txt': `Mines: ${mines}\n${drawn({ '?': 'x' })}`,
    'code-golf.txt': `${mines}\n${drawn({ '?': 'x', F: '!' }, ' ')}`,
    'codingame.txt': `${height} ${width}\n${mines}\n${drawn({ 0: '.' })}`,
    'view.board': metasweeperBoard(position, { view }),
    'emoji-view.board': metasweeperBoard(position, { view }, true),
    'link.txt': analysisLink(position),
  };
}
