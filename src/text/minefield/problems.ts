import type { MinefieldTypes } from '../../games/minefield/types.ts';
import { at, bilingual, type Phrases } from '../language.ts';

export const minefieldProblems = bilingual<Phrases<MinefieldTypes['problem']>>(
  {
    'way-covered': (cell) => `The robot walks only on open cells and craters. Open ${at(cell)} first.`,
    'nothing-to-shoot': (cell) =>
      `There is nothing to shoot at ${at(cell)}. Aim at a cockroach or a covered cell.`,
    'chord-out-of-range': ({ range, ...cell }) =>
      `The covered cells around ${at(cell)} are beyond the robot's range of ${range}. Move closer.`,
    'field-too-large': ({ max }) => `A side of a Minefield position can be at most ${max} cells.`,
    'too-many-roaches': ({ max }) => `A Minefield position can hold at most ${max} cockroaches.`,
    'shared-cell': (cell) =>
      `Two stand on ${at(cell)}. The robot and each cockroach need a cell of their own.`,
  },
  {
    'way-covered': (cell) => `Robot hanya bisa lewat petak terbuka dan kawah. Buka ${at(cell)} dulu.`,
    'nothing-to-shoot': (cell) => `Tidak ada sasaran di ${at(cell)}. Bidik kecoak atau petak tertutup.`,
    'chord-out-of-range': ({ range, ...cell }) =>
      `Petak tertutup di sekitar ${at(cell)} berada di luar jangkauan robot, yaitu ${range}. Dekati dulu.`,
    'field-too-large': ({ max }) => `Sisi posisi Ladang Ranjau paling panjang ${max} petak.`,
    'too-many-roaches': ({ max }) => `Posisi Ladang Ranjau memuat paling banyak ${max} kecoak.`,
    'shared-cell': (cell) =>
      `Petak ${at(cell)} terisi dua kali. Robot dan tiap kecoak harus punya petak sendiri.`,
  },
);
