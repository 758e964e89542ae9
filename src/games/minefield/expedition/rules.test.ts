import { describe, expect, test } from 'vitest';
import { Match } from '../../../records/match.ts';
import { countAround } from '../../mines/layout.ts';
import { checkPosition } from '../check-position.ts';
import { minefield } from '../game.ts';
import { KIND_STATS } from './rules.ts';

const KINDS = { c: 'common', r: 'runner', s: 'spitter', a: 'armoured', A: 'armoured', q: 'queen' };

/**
 * A game from a picture, row 0 first. `@` is the robot, `N` a nest, `*` a mine, `?` a covered safe cell, a letter a
 * cockroach, and `A` an armoured one on a mine. A nest out of the way keeps the field from being clear.
 */
function start(picture, { wave = 1, health = 50, spare = true, ...expedition } = {}) {
  const lines = spare
    ? [...picture, ...['.', '.', '.', 'N'].map((mark) => mark.padEnd(picture[0].length, '.'))]
    : picture;
  const size = { width: lines[0].length, height: lines.length };
  const cells = lines.flatMap((line, y) => [...line].map((mark, x) => ({ x, y, mark })));
  const find = (marks) => cells.filter(({ mark }) => marks.includes(mark));
  const counts = countAround(
    size,
    Uint8Array.from(cells, ({ mark }) => Number('*A'.includes(mark))),
  );
  const position = {
    ...size,
    mines: find('*A').length,
    rows: lines.map((line, y) =>
      line.replace(/./g, (mark, x) => ('*A?'.includes(mark) ? '?' : counts[y * size.width + x])),
    ),
    robot: { ...find('@')[0], health },
    roaches: find('crsaAq').map(({ x, y, mark }) => ({
      x,
      y,
      kind: KINDS[mark],
      health: KIND_STATS[KINDS[mark]].health,
    })),
    wave,
    expedition: {
      nests: find('N').map(({ x, y }) => ({
        x,
        y,
        kind: 'runner',
        countdown: y < picture.length ? 2 : 15,
        period: 3,
      })),
      ...expedition,
    },
  };
  return Match.fromPosition(
    minefield,
    position,
    { mineCells: find('*A').map(({ x, y }) => [x, y]) },
    { seed: 'rules' },
  );
}

/** The robot's health and each cockroach's cell after some actions, or the code that refused one. */
function play(match, ...actions) {
  for (const action of actions) {
    const result = match.play(action);
    if (!result.ok) return result.refusal.code;
  }
  const { robot, roaches } = match.position();
  return [robot.health, ...roaches.map(({ x, y }) => `${x},${y}`)].join(' ');
}

test.each([
  ['moves are free', ['@....'], 'right', '50'],
  ['two shots kill a common one, and repair nothing', ['@..c.'], 'shoot 3 0;shoot 2 0', '46'],
  ['a runner takes two steps', ['@...r'], 'wait', '50 2,0'],
  ['a runner steps and bites', ['@.r..'], 'wait', '45 1,0'],
  ['a runner bites once', ['@r...'], 'wait', '45 1,0'],
  ['a spitter stops at range 3, aims, and then spits', ['@...s'], 'wait;wait', '42 3,0'],
  ['spit misses a robot that moved', ['@...s'], 'wait;right', '50 3,0'],
  ['a spitter bites up close', ['@s...'], 'wait', '42 1,0'],
  ['the gun cannot hurt the armoured', ['@..a.'], 'shoot 3 0', 'needs-blast'],
  ['nor a nest', ['@..N.'], 'shoot 3 0', 'needs-blast'],
  ['a shot at the armoured sets off the mine under it', ['@..A.'], 'shoot 3 0', '49'],
  ['a nest blocks the way', ['@N...'], 'right', 'nest-in-the-way'],
  ['a nest hatches toward the robot on its count', ['@.....N'], 'wait;wait', '50 5,0'],
  ['a blast hurts a robot in it', ['@*...'], 'shoot 1 0', '33'],
  ['opening a mine costs 25, and passes no turn', ['@..*..c'], 'open 3 0', '25 6,0'],
  ['a tool needs its upgrade', ['@....'], 'jump 2 0', 'tool-missing'],
  ['nothing is on offer yet', ['@....'], 'take jump', 'no-offer'],
])('%s', (_, picture, actions, expected) => {
  expect(play(start(picture), ...actions.split(';'))).toBe(expected);
});

test.each([
  ['range', ['@...r'], 'shoot 4 0', '48', 'out-of-range'],
  ['cross', ['@.*.c'], 'shoot 2 0', '49', '48 3,0'],
  ['cross', ['@.*.a'], 'shoot 2 0', '48 3,0', '48 3,0'],
  ['chain', ['@.*ccc'], 'shoot 2 0', '50 4,0', '49 3,0 4,0'],
  ['shove', ['@a...'], 'right', '50', 'roach-in-the-way'],
  ['chain', ['@.*cc.c'], 'shoot 2 0', '50 5,0', '49 3,0 5,0'],
  ['shield', ['@*...'], 'shoot 1 0', '48', '33'],
  ['stun', ['@a...'], 'shoot 1 0', '50 1,0', 'needs-blast'],
  ['shove', ['@c...'], 'right', '50 3,0', 'roach-in-the-way'],
  ['shove', ['@c.c.'], 'right', '50 2,0 3,0', 'roach-in-the-way'],
  ['shove', ['c@...'], 'left', '50 0,0', 'roach-in-the-way'],
  ['armour', ['@c...'], 'wait', '48 1,0', '45 1,0'],
  ['jump', ['c@*..'], 'jump 4 0', '50 1,0', 'tool-missing'],
  ['jump', ['@.?..'], 'jump 2 0', 'needs-open-cell', 'tool-missing'],
  ['jump', ['@....'], 'jump 2 0;jump 0 0', 'tool-used-up', 'tool-missing'],
  ['decoy', ['@c...'], 'decoy 3 0;wait;wait', '50 2,0', 'tool-missing'],
  ['decoy', ['@c...'], 'decoy 3 0;wait;wait;wait', '50 1,0', 'tool-missing'],
  ['scan', ['@c.*.'], 'scan 3 0', '50 1,0', 'tool-missing'],
  ['scan', ['@..*.'], 'scan 3 0;scan 3 0', 'already-scanned', 'tool-missing'],
  ['throw', ['@..ca'], 'throw 3 0', '52', 'tool-missing'],
])('%s on %j: %s', (upgrade, picture, actions, upgraded, without) => {
  expect(play(start(picture, { upgrades: [upgrade] }), ...actions.split(';'))).toBe(upgraded);
  expect(play(start(picture), ...actions.split(';'))).toBe(without);
});

test('a scan flags a mine and opens a safe cell', () => {
  const match = start(['@.?*.'], { upgrades: ['scan'] });
  play(match, 'scan 3 0', 'scan 2 0');
  expect(match.position().rows[0]).toBe('001F1');
  expect(match.position().expedition).toMatchObject({ scanned: [{ x: 3, y: 0 }], uses: { scan: 3 } });
});

describe('a run', () => {
  const LAST_NEST = ['@..*N...c', '.........'];

  test('the last nest clears the field, and then only an upgrade goes on', () => {
    const match = start(LAST_NEST, { spare: false });
    expect(play(match, 'shoot 3 0')).toBe('63');
    expect(match.score()).toEqual({ kills: 0, fields: 1, health: 63 });
    const { offer } = match.position().expedition;
    expect(new Set(offer).size).toBe(3);
    expect(play(match, 'wait')).toBe('upgrade-needed');
    play(match, `take ${offer[1]}`);
    expect(match.position()).toMatchObject({
      wave: 2,
      width: 10,
      robot: { health: 63 },
      expedition: { upgrades: [offer[1]], offer: [] },
    });
    expect(play(match, 'undo', 'undo')).toBe('50 8,0');
  });

  test('salvage repairs for the open cells', () => {
    expect(play(start(LAST_NEST, { spare: false, upgrades: ['salvage'] }), 'shoot 3 0')).toBe('68');
  });

  test('a robot that dies of its last shot has cleared nothing', () => {
    const match = start(LAST_NEST, { spare: false, health: 2 });
    play(match, 'shoot 3 0');
    expect([match.outcome, match.score().fields, match.reveal().death]).toEqual(['over', 0, { by: 'shot' }]);
  });

  test('the queen creeps and hatches until she is hurt', () => {
    const match = start(['@.......q'], { wave: 8 });
    expect([1, 2, 3].map(() => play(match, 'wait'))).toEqual(['50 8,0', '50 7,0', '50 7,0 6,0']);
  });

  test('three blasts kill her and win, though a nest lives', () => {
    const match = start(['@..*q', '..**.'], { wave: 8 });
    expect(play(match, 'shoot 3 0')).toBe('48 3,0');
    play(match, 'shoot 2 1', 'right');
    expect(match.outcome).toBe('unfinished');
    play(match, 'shoot 3 1');
    expect([match.outcome, match.score().fields]).toEqual(['won', 8]);
  });
});

test.each([
  [{ roaches: [{ x: 2, y: 0, health: 3, kind: 'common' }] }, 'roaches.0.health'],
  [{ roaches: [{ x: 2, y: 0, health: 1 }] }, 'roaches.0.kind'],
  [{ wave: 9 }, 'wave'],
  [{ robot: { x: 0, y: 0, health: 101 } }, 'robot.health'],
  [{ expedition: {} }, 'expedition.nests'],
  [{ expedition: { nests: [], upgrades: ['laser'] } }, 'expedition.upgrades.0'],
  [{ robot: { x: 0, y: 4, health: 1 } }, 'shared-cell'],
  [{ robot: { x: 3, y: 0, health: 1 } }, 'not-on-open-cell'],
])('a position with %j is refused', (change, cause) => {
  const position = { ...start(['@..*.']).position(), ...change };
  const problem = expect.objectContaining(cause.includes('-') ? { code: cause } : { field: cause });
  expect(() => checkPosition(position)).toThrow(expect.objectContaining({ problem }));
});
