import type { OwnRefusal } from '../../games/minefield/rules.ts';
import { at, bilingual, type Phrases } from '../language.ts';

export const minefieldProblems = bilingual<Phrases<OwnRefusal>>(
  {
    'way-covered': (cell) => `The robot walks only on open cells and craters. Open ${at(cell)} first.`,
    'nothing-to-shoot': (cell) =>
      `There is nothing to shoot at ${at(cell)}. Aim at a cockroach or a covered cell.`,
    'chord-out-of-range': ({ range, ...cell }) =>
      `The covered cells around ${at(cell)} are beyond the robot's range of ${range}. Move closer.`,
  },
  {
    'way-covered': (cell) => `Robot hanya bisa berjalan di petak terbuka dan kawah. Buka ${at(cell)} dulu.`,
    'nothing-to-shoot': (cell) => `Tidak ada sasaran di ${at(cell)}. Bidik kecoak atau petak tertutup.`,
    'chord-out-of-range': ({ range, ...cell }) =>
      `Petak tertutup di sekitar ${at(cell)} berada di luar jangkauan robot, yaitu ${range}. Mendekatlah dulu.`,
  },
);
