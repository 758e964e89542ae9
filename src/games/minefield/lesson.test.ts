import { expect, test } from 'vitest';
import { parseAction } from '../../core/action.ts';
import { neighbours } from '../../core/grid.ts';
import { minefield } from './game.ts';
import { LESSON } from './lesson.ts';
import { inBlast } from './rules.ts';

test('the lesson plays as it is told', () => {
  const { seed, prefix, clue, mine, steps } = LESSON;
  const state = minefield.rules[0].start({}, seed);
  const play = (actions) =>
    actions.flatMap((text) => state.apply(parseAction(text, minefield.rules[0].grammar)).events);
  const nearMine = () => state.position().roaches.filter((roach) => inBlast(mine, roach));
  const [deduce, lure, shoot] = steps;

  play(prefix);
  const start = state.position();
  const cells = start.rows.join('');
  expect(start.rows[clue.y][clue.x]).toBe('1');
  expect(neighbours(start, clue.y * 12 + clue.x).filter((cell) => cells[cell] === '?')).toEqual([
    mine.y * 12 + mine.x,
  ]);
  expect(start.roaches).not.toContainEqual(expect.objectContaining(mine));
  expect(play(deduce.actions)).toEqual([{ type: 'flagged', cell: [mine.x, mine.y] }]);

  for (const action of lure.actions) {
    expect(nearMine().length).toBeLessThan(3);
    play([action]);
  }
  expect(nearMine()).toHaveLength(3);

  expect(play(shoot.actions)).toContainEqual(expect.objectContaining({ type: 'blast', at: mine, harm: 0 }));
  expect(state.position()).toMatchObject({ kills: 3, wave: 2, robot: { health: 200 } });
});
