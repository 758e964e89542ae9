import { expect, test } from 'vitest';
import { parseAction } from '../../core/action.ts';
import { neighbours, pointAt } from '../../core/grid.ts';
import { isCovered } from '../mines/position.ts';
import { minefield } from './game.ts';
import { LESSON } from './lesson.ts';
import { inBlast, reaches } from './rules.ts';

test('the lesson plays as it is told', () => {
  const { settings, clue, mine, satisfied, safe, steps } = LESSON;
  const rules = minefield.rules.at(-1);
  const state = rules.start(rules.checkSettings(settings), 'lesson');
  const play = ({ actions }) =>
    actions.flatMap((action) => state.apply(parseAction(action, rules.grammar)).events);
  const nearMine = () => state.position().roaches.filter((roach) => inBlast(mine, roach));
  const [deduce, walk, open, lure, shoot] = steps;

  const start = state.position();
  const covered = ({ x, y }) =>
    neighbours(start, y * start.width + x)
      .map((cell) => pointAt(start, cell))
      .filter((cell) => isCovered(start, cell));
  expect([clue, satisfied].map(({ x, y }) => start.rows[y][x])).toEqual(['1', '1']);
  expect(covered(clue)).toEqual([mine]);
  expect(covered(satisfied)).toEqual([mine, safe]);
  expect(play(deduce)).toEqual([{ type: 'flagged', cell: [mine.x, mine.y] }]);

  expect(reaches(start, mine)).toBe(false);
  play(walk);
  expect(reaches(state.position(), mine)).toBe(true);
  expect(play(open).map(({ type }) => type)).toEqual(['opened']);

  expect(nearMine().length).toBeLessThan(3);
  play(lure);
  expect(nearMine()).toHaveLength(3);

  expect(play(shoot)).toContainEqual(expect.objectContaining({ type: 'blast', at: mine, harm: 0 }));
  expect(state.position()).toMatchObject({ kills: 3, robot: { health: 100 }, expedition: { nests: [] } });
});
