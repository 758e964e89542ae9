import { type Point, pointAt, squaredDistance } from '../../core/grid.ts';
import { Random } from '../../core/random.ts';
import { Field } from '../mines/field.ts';
import { clearedBy, layMines } from '../mines/layout.ts';
import { type Fighter, ROACH_HEALTH } from '../robot/rules.ts';
import { ARRIVAL_DISTANCE, FIELD, roachesInWave } from './rules.ts';

/**
 * Lays a wave's field around the robot and brings its cockroaches. Each wave has a random stream of its own,
 * so nothing else that the player did can change it. Stored games replay from these draws: the order is frozen.
 */
export function layWave(seed: string, wave: number, robot: Point): { field: Field; roaches: Fighter[] } {
  const random = new Random(seed, 'minefield', wave);
  const cells = FIELD.width * FIELD.height;
  const start = robot.y * FIELD.width + robot.x;
  const field = new Field(FIELD, layMines(cells, FIELD.mines, clearedBy(FIELD, 'opening', start), random));
  field.open([start]);

  // Even from the middle of the field 63 cells are far enough, so the largest wave always fits.
  const far = Array.from({ length: cells }, (_, cell) => pointAt(FIELD, cell)).filter(
    (point) => squaredDistance(point, robot) > ARRIVAL_DISTANCE ** 2,
  );
  const roaches = Array.from({ length: roachesInWave(wave) }, () => {
    const [point] = far.splice(random.below(far.length), 1);
    return { ...point, health: ROACH_HEALTH };
  });
  return { field, roaches };
}
