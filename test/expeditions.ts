import { LESSON } from '../src/games/minefield/lesson.ts';

/** The lesson's field, with the robot in range of the mine at (4, 2), which is beside the nest. */
export function nearTheNest(changes = {}, run = {}) {
  const { position } = LESSON.settings;
  const expedition = { ...position.expedition, ...run };
  return {
    ...LESSON.settings,
    position: { ...position, robot: { x: 2, y: 1, health: 80 }, ...changes, expedition },
  };
}

export const WITH_JUMP = nearTheNest({}, { upgrades: ['jump'], uses: { jump: 1 } });
export const LAST_BLAST = nearTheNest({
  wave: 8,
  roaches: [{ x: 5, y: 1, health: 1, kind: 'queen', countdown: 3 }],
});
