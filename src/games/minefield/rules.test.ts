import { describe, expect, test } from 'vitest';
import { parseAction } from '../../core/action.ts';
import { neighbours, squaredDistance } from '../../core/grid.ts';
import { Random } from '../../core/random.ts';
import { minefield } from './game.ts';
import { preview } from './preview.ts';
import { layWave } from './wave.ts';

const act = (text) => parseAction(text, minefield.rules[0].grammar);

/** A position from its rows, top row first. Fighters are `[x, y, health]`. */
function scene(rows, [x, y, health = 100], ...roaches) {
  return {
    game: 'minefield',
    width: rows[0].length,
    height: rows.length,
    mines: 3,
    rows: rows.toReversed(),
    robot: { x, y, health },
    roaches: roaches.map(([x, y, health = 20]) => ({ x, y, health })),
    wave: 1,
    kills: 0,
  };
}

const ROWS = ['??????', '??????', '1#2???', '112F??', '001???'];

describe('refusals', () => {
  test.each([
    ['left', [0, 0], 'off-map'],
    ['forward', [0, 0], 'roach-in-the-way'],
    ['right', [2, 0], 'way-covered'],
    ['right', [2, 1], 'way-covered'],
    ['shoot 3 1', [0, 0], 'out-of-range'],
    ['open 4 0', [0, 0], 'out-of-range'],
    ['shoot 1 0', [0, 0], 'nothing-to-shoot'],
    ['shoot 1 2', [0, 0], 'nothing-to-shoot'],
    ['shoot 0 0', [0, 0], 'nothing-to-shoot'],
    ['shoot -1 0', [0, 0], 'off-board'],
    ['open 3 1', [2, 0], 'flagged'],
    ['flag 1 2', [0, 0], 'already-open'],
    ['chord 0 0', [0, 0], 'chord-opens-nothing'],
    ['chord 2 2', [0, 0], 'chord-out-of-range'],
  ])('%s from %j: %s', (action, robot, code) => {
    const position = scene(ROWS, robot, [0, 1]);
    const result = preview(position, act(action));
    expect(result.code).toBe(code);
  });

  test('a bare cell could mean open or shoot', () => {
    expect(act('3 4')).toEqual({ code: 'ambiguous-cell', choices: ['open 3 4', 'shoot 3 4'] });
  });
});

describe('a turn', () => {
  test('a chord counts craters as flags, and opens only within range', () => {
    const { targets, cost, passesTurn } = preview(scene(ROWS, [1, 0], [5, 4]), act('chord 2 2'));
    expect(targets).toEqual([
      { x: 3, y: 2 },
      { x: 1, y: 3 },
    ]);
    expect([cost, passesTurn]).toEqual([0, false]);
  });

  test('a blast kills its block, harms a robot in it, and the kills repair', () => {
    const { ifMine, ifSafe } = preview(scene(ROWS, [2, 1], [4, 2], [4, 0], [5, 1]), act('shoot 3 1'));
    expect(ifMine).toMatchObject({
      blastHarm: 25,
      repair: 10,
      robot: { health: 80 },
      roaches: [{ x: 4, y: 1 }],
    });
    expect(ifSafe).toMatchObject({ killed: [], robot: { health: 95 } });
  });

  test('an opened mine costs 50 in place of 25, and nobody moves', () => {
    const { ifMine } = preview(scene(ROWS, [2, 0], [4, 1], [1, 0]), act('open 3 0'));
    expect(ifMine).toMatchObject({ robot: { health: 55 }, killed: [{ x: 4, y: 1 }], biters: [], steps: [] });
  });

  test('a shot at a cockroach on a covered cell hits only the cockroach', () => {
    const { targets, ifSafe } = preview(scene(ROWS, [2, 1], [3, 1]), act('shoot 3 1'));
    expect(targets).toEqual([]);
    expect(ifSafe).toMatchObject({ roaches: [{ health: 15 }], biteHarm: 5, robot: { health: 90 } });
  });

  test('repairs stop at 200, and come too late for a dead robot, whose kill still counts', () => {
    const shoot = (health) =>
      preview(scene(ROWS, [0, 0, health], [4, 0], [4, 1], [5, 4]), act('shoot 3 0')).ifMine;
    expect(shoot(200).robot.health).toBe(200);
    expect(shoot(5)).toMatchObject({ robot: { health: 0 }, death: { by: 'shot' }, steps: [] });
    expect(shoot(5).killed).toHaveLength(2);
  });

  test.each([
    ['along the longer axis', [[5, 3]], [[4, 3]]],
    ['to the lower y on a tie', [[4, 4]], [[4, 3]]],
    ['to the lower y from below too', [[0, 0]], [[1, 0]]],
    [
      'round an older one, but never away',
      [
        [3, 2],
        [3, 3],
        [4, 2],
      ],
      [
        [3, 2],
        [2, 3],
        [4, 2],
      ],
    ],
    [
      'into the cell that an older one left',
      [
        [4, 2],
        [5, 2],
      ],
      [
        [3, 2],
        [4, 2],
      ],
    ],
    [
      'not into the cell of a younger one',
      [
        [5, 2],
        [4, 2],
      ],
      [
        [5, 2],
        [3, 2],
      ],
    ],
  ])('cockroaches step %s', (_, from, to) => {
    const { roaches } = preview(scene(ROWS, [2, 2], ...from), act('wait')).ifSafe;
    expect(roaches.map(({ x, y }) => [x, y])).toEqual(to);
  });
});

describe('waves', () => {
  test('the draws are frozen', () => {
    expect(minefield.rules[0].start({}, 'golden').position()).toMatchInlineSnapshot(`
      {
        "game": "minefield",
        "height": 12,
        "kills": 0,
        "mines": 24,
        "roaches": [
          {
            "health": 20,
            "x": 11,
            "y": 3,
          },
          {
            "health": 20,
            "x": 9,
            "y": 9,
          },
          {
            "health": 20,
            "x": 4,
            "y": 7,
          },
        ],
        "robot": {
          "health": 200,
          "x": 0,
          "y": 0,
        },
        "rows": [
          "0001????????",
          "2211????????",
          "????????????",
          "????????????",
          "????????????",
          "????????????",
          "????????????",
          "????????????",
          "????????????",
          "????????????",
          "????????????",
          "????????????",
        ],
        "wave": 1,
        "width": 12,
      }
    `);
    const { field, roaches } = layWave('golden', 2, { x: 6, y: 5 });
    const mines = [...field.layout.keys()].filter((cell) => field.hasMine(cell));
    expect(`${mines} / ${roaches.map(({ x, y }) => `${x} ${y}`)}`).toMatchInlineSnapshot(
      `"12,17,22,41,42,70,71,75,83,86,98,103,104,106,107,116,119,122,125,130,132,135,136,138 / 11 11,5 10,10 1,11 9"`,
    );
  });

  test('every cell has room for the largest wave, far from the robot and with an opening around it', () => {
    for (let cell = 0; cell < 144; cell++) {
      const robot = { x: cell % 12, y: Math.floor(cell / 12) };
      const { field, roaches } = layWave('room', 50, robot);
      expect(new Set(roaches.map(({ x, y }) => y * 12 + x)).size).toBe(40);
      expect(Math.min(...roaches.map((roach) => squaredDistance(roach, robot)))).toBeGreaterThan(25);
      expect(field.rows()[robot.y][robot.x]).toBe('0');
      expect(field.layout.filter(Boolean)).toHaveLength(24);
    }
  });

  test('waiting for ever is no way out', () => {
    const state = minefield.rules[0].start({}, 'idle');
    for (let turn = 0; turn < 70 && state.outcome === 'unfinished'; turn++) state.apply(act('wait'));
    expect(state.reveal().death.by).toBe('bite');
  });
});

test('in random games the preview comes true, numbers stay right, and undo and refusals leave no trace', () => {
  const random = new Random('rules');
  const seen = new Set();
  for (let game = 0; game < 60; game++) {
    const state = minefield.rules[0].start({}, `game ${game}`);
    while (state.outcome === 'unfinished') {
      const before = state.position();
      const { mineCells } = state.reveal();
      const near = (at) => at + random.below(7) - 3;
      const verb = random.pick(minefield.rules[0].grammar.verbs);
      const action = {
        verb: verb.name,
        ...(verb.takesCell && { at: { x: near(before.robot.x), y: near(before.robot.y) } }),
      };
      const foreseen = preview(before, action);
      const step = state.apply(action);
      if ('code' in step) {
        expect(step).toEqual(foreseen);
        expect(state.position()).toEqual(before);
        continue;
      }
      const after = state.position();
      const hit = foreseen.targets.some((at) => mineCells.some(([x, y]) => x === at.x && y === at.y));
      const forecast = hit ? foreseen.ifMine : foreseen.ifSafe;
      if (forecast) {
        expect(after.robot).toEqual(forecast.robot);
        expect(after.kills).toBe(before.kills + forecast.killed.length);
        if (after.wave === before.wave) expect(after.roaches).toEqual(forecast.roaches);
        else expect(after.roaches).toEqual(layWave(`game ${game}`, after.wave, after.robot).roaches);
      }
      for (const { type } of step.events) seen.add(type);
      step.undo();
      expect(state.position()).toEqual(before);
      expect(state.apply(action).events).toEqual(step.events);
    }
    const end = state.position();
    const cells = end.rows.join('');
    const mines = new Set(state.reveal().mineCells.map(([x, y]) => y * 12 + x));
    const count = (cell) =>
      neighbours(end, cell).filter((other) => mines.has(other) || cells[other] === '#').length;
    expect(cells.replace(/\d/g, (_, cell) => count(cell))).toBe(cells);
  }
  expect([...seen]).toEqual(
    expect.arrayContaining(['blast', 'opened', 'roach-hit', 'repaired', 'unflagged']),
  );
});
