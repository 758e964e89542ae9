import type { MapProblem } from '../../games/robot/game.ts';
import type { RobotRefusal } from '../../games/robot/rules.ts';
import { bilingual, decimal, type Phrases } from '../language.ts';

export const robotProblems = bilingual<Phrases<RobotRefusal | MapProblem>>(
  {
    'off-map': () => 'Warning: the robot cannot leave the map.',
    'roach-in-the-way': () => 'Warning: a cockroach is in the way.',
    'out-of-range': ({ distance, range }) =>
      `Warning: the target is out of range. It is ${decimal(distance, 2, 'en')} away, and the range is ${range}.`,
    'map-too-small': () => 'The map needs at least 2 cells: one for the robot and one for the cockroach.',
  },
  {
    'off-map': () => 'Peringatan: robot tidak bisa keluar dari peta.',
    'roach-in-the-way': () => 'Peringatan: jalannya terhalang kecoak.',
    'out-of-range': ({ distance, range }) =>
      `Peringatan: sasaran di luar jangkauan. Jaraknya ${decimal(distance, 2, 'id')}, sedangkan jangkauan hanya ${range}.`,
    'map-too-small': () => 'Peta harus punya sedikitnya 2 petak: satu untuk robot dan satu untuk kecoak.',
  },
);
