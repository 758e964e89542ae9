import { Random } from '../src/core/random.ts';
import { bitPlaces } from '../src/games/mines/formats/replay/mvf.ts';
import { parseTextBoard } from '../src/games/mines/formats/text-board.ts';
import { mineCells } from '../src/games/mines/layout.ts';

// Writers for other programs' formats, so that tests can make every variant. Each takes a game from `replayGame`.

/** `rows` is a text board with slashes; `script` is like `lc 0 0, lr 0 0`, in cells, an event every 100 ms. */
export function replayGame(rows, script) {
  const board = parseTextBoard(rows.replaceAll('/', '\n'));
  const events = script.split(',').map((step, at) => {
    const [kind, x, y] = step.trim().split(' ');
    return { ms: at * 100, kind, x: x * 16 + 8, y: y * 16 + 8 };
  });
  return { ...board, mines: mineCells(board, board.layout), events };
}

const uint = (value, length) =>
  Array.from({ length }, (_, at) => Number((BigInt(value) >> BigInt(8 * (length - 1 - at))) & 255n));
const text = (words) => [...Buffer.from(words, 'latin1')];
const texts = (...all) => all.map((words) => [text(words), 0]);
const zeros = (count) => new Array(count).fill(0);
const bytes = (...parts) => Uint8Array.from(parts.flat(9));
const mineList = ({ width, height, mines }, first = 0) => [
  [width, height, uint(mines.length, 2)],
  mines.map(([x, y]) => [x + first, y + first]),
];
const KINDS = ['mv', 'lc', 'lr', 'rc', 'rr', 'mc', 'mr', 'pf', 'cc', 'l', 'r', 'm'];
const kindCode = (kind) => KINDS.indexOf(kind) + 1;
const lastMs = ({ events }) => events.at(-1).ms;

const PLAYER = 'Sécret Name';

export function avf(game, { marks = false, codes = {}, bbbv = 0, free = false, gap = [7, 7, 7] } = {}) {
  const { width, height, mines, events } = game;
  const code = { mv: 1, lc: 3, lr: 5, rc: 9, rr: 17, mc: 33, mr: 65, sc: 11, ...codes };
  const event = ({ ms, kind, x, y }) => {
    const [high, low] = uint(Math.floor(ms / 1000) + 1, 2);
    return [
      code[kind],
      (x >> 8) & 255,
      low,
      x & 255,
      Math.floor((ms % 1000) / 10),
      (y >> 8) & 255,
      high,
      y & 255,
    ];
  };
  return bytes(
    [
      free ? 0 : 52,
      zeros(4),
      6,
      width - 1,
      height - 1,
      uint(mines.length, 2),
      mines.map(([x, y]) => [y + 1, x + 1]),
    ],
    [text('[9'), marks ? 17 : 127, 50, text(`[3|W${width}|17.8.2025.9:05:03:1|17.9:06:00:1|B${bbbv}T9,99]`)],
    [gap, events.map(event), zeros(8), text('cs='), free ? events.map(({ ms }) => 0x30 + (ms % 10)) : []],
    [text(`0123456789abcdef\r${PLAYER}\rArbiter`)],
  );
}

export function rmv(
  game,
  { version = 2, ending = 16, mode = 0, preflags = [], marks = false, size = 16, extra = [] } = {},
) {
  const isOld = version === 1;
  const pixel = (value, corner) => uint(isOld ? value + corner : Math.floor((value * size) / 16), 2);
  const events = game.events.map(({ ms, kind, x, y }) => [
    [kindCode(kind), uint(ms, 3), 0, pixel(x, 12), pixel(y, 56)],
    isOld ? [0, 1, 2, 3, 4] : [9, 0, 0],
  ]);
  const sections = [
    isOld && [2, text('LEVEL:custom#')],
    [2, text('Vienna')],
    [2, [0, 1, PLAYER.length, text(PLAYER)]],
    [2, [uint(1755421503, 4), mineList(game)]],
    [2, preflags.length > 0 ? [uint(preflags.length, 2), preflags] : []],
    [2, [Number(marks), 0, mode, 3, isOld ? [] : [0, 0, size]]],
    !isOld && [2, [0, 0]],
    [4, [events, extra, ending, uint(lastMs(game), 3)]],
    [2, zeros(18)],
  ].filter(Boolean);
  const body = bytes(
    sections.map(([width, part]) => uint(bytes(part).length, width)),
    sections.map(([, part]) => part),
  );
  const head = bytes(text('*rmv'), uint(version, 2), isOld ? [] : [0, 5]);
  return bytes([...head], uint(head.length + 4 + body.length, 4), [...body]);
}

export function evf(
  game,
  { version = 4, summary = 0, mode = 0, checksum = true, extra = [], size = 16 } = {},
) {
  const { width, height, layout, mines, events } = game;
  const bitmap = zeros(Math.ceil(layout.length / 8));
  for (const [cell, mine] of layout.entries()) bitmap[cell >> 3] |= mine << (7 - (cell % 8));
  const head = [
    version,
    summary,
    version >= 3 ? [0] : [],
    height,
    width,
    uint(mines.length, 2),
    size,
    uint(mode, 2),
    0,
    0,
  ];
  const start = 1755421503000000;
  if (version < 4) {
    return bytes(
      [head, uint(lastMs(game), 3), texts('Meta', PLAYER, '', 'id', `${start}`, `${start}`, 'ID')],
      [version >= 2 ? texts('device') : [], bitmap],
      events.map(({ ms, kind, x, y }) => [kindCode(kind), uint(ms, 3), uint(x, 2), uint(y, 2)]),
      checksum ? zeros(33) : 255,
    );
  }
  const steps = events.map(({ ms, kind, x, y }, at) => {
    const last = events[at - 1] ?? { ms: 0, x: 0, y: 0 };
    // The wait is spread over a pause, a change of state and the event itself.
    const wait =
      ms > last.ms ? [255, uint(ms - last.ms - 5, 2), 81, 2, kindCode(kind), 3] : [kindCode(kind), 0];
    return [wait, uint(x - last.x, 2), uint(y - last.y, 2)];
  });
  return bytes(
    [head, uint(lastMs(game), 4), text('ID'), uint(start, 8), uint(start, 8), texts('Meta')],
    [summary & 8 ? texts('converter', 'gbk') : [], texts(PLAYER, '', 'id'), 0, 3, 1, 0, 3, bitmap],
    [0, 1, texts('metric'), steps, extra, 0, uint(checksum ? 32 : 0, 2), zeros(checksum ? 32 : 0)],
  );
}

export const evfs = (files) =>
  bytes(
    0,
    0,
    4,
    files.map((file) => [texts('game.evf'), uint(file.length, 4), [...file], zeros(4)]),
  );

/** `held` has 1 for left, 2 for middle and 4 for right. */
function mouseSamples({ events }) {
  let held = 0;
  return events.map((event) => {
    const bit = event.kind === 'mv' ? 0 : { l: 1, m: 2, r: 4 }[event.kind[0]];
    held = event.kind[1] === 'c' ? held | bit : held & ~bit;
    return { ...event, held };
  });
}

/** `mark` is byte 27, or undefined for the header that starts with two zeros. */
export function mvf(game, { mark = undefined, key = 4321, seconds = (lastMs(game) - 100) / 1000 } = {}) {
  const isOlder = mark !== '6' && mark !== '7';
  const places = bitPlaces(key, isOlder ? 5 : 6);
  const sample = ({ ms, held, x, y }) => {
    const fields = isOlder
      ? [
          [y, 9],
          [x, 9],
          [(ms % 1000) / 10, 7],
          [Math.floor(ms / 1000), 10],
        ]
      : [
          [y + 32, 11],
          [x + 32, 11],
          [ms, 22],
        ];
    const bits = [[held >> 2, 1], [held >> 1, 1], [held, 1], ...fields].flatMap(([value, width]) =>
      Array.from({ length: width }, (_, bit) => (value >> bit) & 1),
    );
    const stored = zeros(places.length / 8);
    for (const [bit, value] of bits.entries()) stored[places[bit] >> 3] |= value << (places[bit] % 8);
    return stored;
  };
  const ms = Math.round(seconds * 1000);
  return bytes(
    mark ? [0x11, 0x4d, zeros(25), text(mark), zeros(isOlder ? 46 : 43)] : zeros(7),
    [8, 17, uint(2025, 2), 9, 5, 3, 4, 1],
    isOlder ? [uint(Math.floor(seconds), 2), (ms % 1000) / 10, zeros(10)] : uint(ms, 3),
    [0, mineList(game, 1), PLAYER.length, text(PLAYER)],
    [uint(key, 2), uint(game.events.length, 3), mouseSamples(game).map(sample)],
  );
}

/** Its clock starts at the first release, and the final release is not stored. */
function oldMvf(game, trailer = 125) {
  const time = ({ ms }) => [Math.floor(Math.max(0, ms - 100) / 1000), (Math.max(0, ms - 100) % 1000) / 10];
  const samples = mouseSamples(game).slice(0, -1);
  const tail = { 125: 'x'.repeat(122), 113: `${' '.repeat(100)}0123456789`, 13: '0123456789' }[trailer];
  return bytes(
    [mineList(game), 0, 0],
    samples.map((sample) => [time(sample), sample.held, uint(sample.x, 2), uint(sample.y, 2), 0]),
    [0, time(samples.at(-1)), text(tail)],
  );
}

export function rawvf({ width, height, layout, events }, header = '', size = 16) {
  const rows = Array.from({ length: height }, (_, y) =>
    Array.from(layout.subarray(y * width, (y + 1) * width), (mine) => (mine ? '*' : '0')).join(''),
  );
  const lines = events.map(
    ({ ms, kind, x, y }) => `${(ms / 1000).toFixed(3)} ${kind} 1 1 (${(x * size) / 16} ${(y * size) / 16})`,
  );
  const head = `Player: ${PLAYER}\nWidth: ${width}\nHeight: ${height}\n${header}\nBoard:`;
  return new TextEncoder().encode([head, ...rows, 'Events:', ...lines, ''].join('\n'));
}

/** Won in 1.1 s, with each kind of click: an opening, a flag that slides into a chord, and a middle click. */
export const WON = replayGame(
  '..*./..../..../.*..',
  'lc 0 0, lr 0 0, rc 2 0, mv 2 1, lc 1 1, lr 1 1, rr 1 1, mv 2 1, mc 2 1, mv 2 1, mr 2 1, lc 0 3, lr 0 3',
);

/** One file of each format and variant, by name. */
export function replayFiles(game) {
  return {
    'plain.avf': avf(game),
    'other-codes.AVF': avf(game, { codes: { lr: 21, rr: 145, mr: 193 } }),
    'free.fsvf': avf(game, { free: true }),
    'v1.rmv': rmv(game, { version: 1 }),
    'v2.rmv': rmv(game, { size: 24 }),
    ...Object.fromEntries([0, 1, 2, 3, 4].map((version) => [`v${version}.evf`, evf(game, { version })])),
    'unsigned.evf': evf(game, { version: 3, checksum: false }),
    'converted.evf': evf(game, { summary: 0x88, checksum: false }),
    'series.evfs': evfs([evf(game)]),
    ...Object.fromEntries(
      ['5', '8', '6', '7', undefined].map((mark) => [`${mark}.mvf`, mvf(game, { mark })]),
    ),
    ...Object.fromEntries([125, 113, 13].map((trailer) => [`old-${trailer}.mvf`, oldMvf(game, trailer)])),
    'plain.rawvf': rawvf(game),
    'large-cells.rawvf': rawvf(game, 'SQUARESIZE: 64', 64),
  };
}

/** Bytes damaged in one of the ways that files are. */
export function mutate(original, seed) {
  const random = new Random(seed, 'fuzz');
  let data = [...original];
  for (let edits = 1 + random.below(4); edits > 0; edits--) {
    // Headers decide the most, so half of the edits land early.
    const at = random.below(Math.max(1, random.below(2) ? data.length : Math.min(data.length, 120)));
    const edit = random.below(7);
    if (edit === 0) data = data.slice(0, at);
    else if (edit === 1) data.splice(at, 1 + random.below(9));
    else if (edit === 2) data.splice(at, 0, ...data.slice(at, at + random.below(40)));
    else if (edit === 3) data[at] = random.pick([0, 1, 127, 128, 255]);
    else if (edit === 4) data[at] = random.pick(text('0123456789-.,:x*?F\n '));
    else if (edit === 5) data[at] ^= 1 << random.below(8);
    else data[at] = random.below(256);
  }
  return Uint8Array.from(data);
}
