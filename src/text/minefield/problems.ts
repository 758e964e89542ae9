import { takeAction } from '../../games/minefield/expedition/rules.ts';
import type { MinefieldTypes } from '../../games/minefield/types.ts';
import { at, bilingual, listed, type Phrases } from '../language.ts';
import { actionLabel } from '../names.ts';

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
      `${at(cell)} is occupied twice. The robot and each cockroach need a cell of their own.`,
    'not-on-open-cell': (cell) => `The robot and the nests stand on open cells, but ${at(cell)} is covered.`,
    'upgrade-needed': ({ offer }) =>
      `The field is clear. To go on, choose ${listed(
        offer.map(takeAction).map((action) => `"${action}"`),
        'or',
      )}.`,
    'no-offer': () => 'Upgrades are offered once the field is clear.',
    'tool-missing': ({ tool }) => `The robot needs an upgrade for "${tool}".`,
    'tool-used-up': ({ tool }) => `No "${tool}" is left until the next field.`,
    'nest-in-the-way': () => 'A nest is in the way.',
    'cell-taken': (cell) => `Something stands on ${at(cell)}. Choose a free cell.`,
    'needs-open-cell': (cell) => `${at(cell)} is still covered. Choose an open cell or a crater.`,
    'already-scanned': (cell) => `A scan has already found the mine at ${at(cell)}.`,
    'needs-blast': (cell) => `The gun cannot hurt what stands on ${at(cell)}. Shoot a mine beside it.`,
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
    'not-on-open-cell': (cell) =>
      `Robot dan sarang harus berada di petak terbuka, tetapi ${at(cell)} masih tertutup.`,
    'upgrade-needed': ({ offer }) =>
      `Ladang sudah tuntas. Untuk lanjut, pilih ${listed(
        offer.map((upgrade) => `"${actionLabel(takeAction(upgrade), 'id')}"`),
        'atau',
      )}.`,
    'no-offer': () => 'Kemampuan baru ditawarkan setelah ladang tuntas.',
    'tool-missing': ({ tool }) => `Robot belum punya kemampuan "${actionLabel(tool, 'id')}".`,
    'tool-used-up': ({ tool }) => `Jatah "${actionLabel(tool, 'id')}" di ladang ini sudah habis.`,
    'nest-in-the-way': () => 'Jalannya terhalang sarang.',
    'cell-taken': (cell) => `Petak ${at(cell)} sudah terisi. Pilih petak yang kosong.`,
    'needs-open-cell': (cell) => `Petak ${at(cell)} masih tertutup. Pilih petak terbuka atau kawah.`,
    'already-scanned': (cell) => `Ranjau di ${at(cell)} sudah terpindai.`,
    'needs-blast': (cell) => `Sasaran di ${at(cell)} kebal peluru. Tembak ranjau di sebelahnya.`,
  },
);
