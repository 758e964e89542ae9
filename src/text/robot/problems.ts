import type { RobotTypes } from '../../games/robot/types.ts';
import { at, bilingual, decimal, type Phrases } from '../language.ts';

export const robotProblems = bilingual<Phrases<RobotTypes['problem']>>(
  {
    'off-map': () => 'Warning: the robot cannot leave the map.',
    'roach-in-the-way': () => 'Warning: a cockroach is in the way.',
    'out-of-range': ({ distance, range }) =>
      `Warning: the target is out of range. It is ${decimal(distance, 2, 'en')} away, and the range is ${range}.`,
    'map-too-small': () => 'The map needs at least 2 cells: one for the robot and one for the cockroach.',
    'same-cell': (cell) => `The robot and a cockroach cannot both stand on ${at(cell)}. Move one of them.`,
    'dead-roach': () => 'A cockroach with health 0 is replaced at once. Give it a health from 1 to 20.',
  },
  {
    'off-map': () => 'Peringatan: robot tidak bisa keluar dari peta.',
    'roach-in-the-way': () => 'Peringatan: jalannya terhalang kecoak.',
    'out-of-range': ({ distance, range }) =>
      `Peringatan: sasaran di luar jangkauan. Jaraknya ${decimal(distance, 2, 'id')}, sedangkan jangkauan hanya ${range}.`,
    'map-too-small': () => 'Peta harus punya sedikitnya 2 petak: satu untuk robot dan satu untuk kecoak.',
    'same-cell': (cell) =>
      `Robot dan kecoak tidak bisa sama-sama berada di ${at(cell)}. Pindahkan salah satunya.`,
    'dead-roach': () => 'Kecoak yang nyawanya 0 langsung diganti. Beri nyawa dari 1 sampai 20.',
  },
);
