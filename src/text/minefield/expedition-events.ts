import { newKind } from '../../games/minefield/expedition/fields.ts';
import { FIELDS } from '../../games/minefield/expedition/rules.ts';
import type { RunEvent } from '../../games/minefield/expedition/run.ts';
import type { ExpeditionEvent } from '../../games/minefield/expedition/turn.ts';
import { at, bilingual, counted, type EventPhrases } from '../language.ts';
import { kindCards, sayCard, upgradeCards } from './cards.ts';

export const fieldCleared = bilingual(
  (field: number) => `Field ${field} is clear!`,
  (field) => `Ladang ${field} tuntas!`,
);

export const expeditionEvents = bilingual<EventPhrases<ExpeditionEvent | RunEvent>>(
  {
    'robot-jumped': ({ to }) => `The robot jumps to ${at(to)}.`,
    'roach-shoved': ({ to }) => `The robot shoves the cockroach to ${at(to)}.`,
    'roach-stunned': () => 'It loses its turn.',
    'mine-thrown': (event) => `The robot throws a mine at ${at(event.at)}.`,
    'decoy-placed': (event) => `The cockroaches go for the decoy at ${at(event.at)}.`,
    scanned: (event) =>
      event.mine ? `The scan finds a mine at ${at(event.at)}.` : `The scan finds ${at(event.at)} safe.`,
    'roach-aimed': ({ from }) => `The spitter at ${at(from)} takes aim.`,
    'roach-spat': ({ from, harm }) =>
      harm > 0
        ? `The spitter at ${at(from)} hits: the robot loses ${harm}.`
        : `The spitter at ${at(from)} misses.`,
    hatched: ({ to, kind }) => `Hatched at ${at(to)}: ${kindCards.en[kind].name.toLowerCase()}.`,
    'nest-destroyed': (event) => `The nest at ${at(event.at)} is destroyed!`,
    'queen-hit': ({ health }) =>
      health > 0 ? `The queen reels: ${counted(health, 'more blast')} will kill her.` : 'The queen falls!',
    'field-cleared': ({ wave }) => fieldCleared.en(wave),
    'upgrade-taken': ({ upgrade }) => `The robot takes an upgrade: ${upgradeCards.en[upgrade].name}.`,
    'field-began'({ wave }) {
      const kind = newKind(wave);
      return `Field ${wave} of ${FIELDS}.${kind ? `  A new enemy.  ${sayCard(kindCards.en[kind])}` : ''}`;
    },
  },
  {
    'robot-jumped': ({ to }) => `Robot melompat ke ${at(to)}.`,
    'roach-shoved': ({ to }) => `Robot mendorong kecoak ke ${at(to)}.`,
    'roach-stunned': () => 'Kecoak itu kehilangan giliran.',
    'mine-thrown': (event) => `Robot melempar ranjau ke ${at(event.at)}.`,
    'decoy-placed': (event) => `Semua kecoak mengejar umpan di ${at(event.at)}.`,
    scanned: (event) => `Hasil pindaian: ${at(event.at)} ${event.mine ? 'berisi ranjau' : 'aman'}.`,
    'roach-aimed': ({ from }) => `Penyembur di ${at(from)} membidik.`,
    'roach-spat': ({ from, harm }) =>
      `Semburan dari ${at(from)} ${harm > 0 ? `kena: nyawa robot berkurang ${harm}` : 'meleset'}.`,
    hatched: ({ to, kind }) => `Seekor ${kindCards.id[kind].name.toLowerCase()} menetas di ${at(to)}.`,
    'nest-destroyed': (event) => `Sarang di ${at(event.at)} hancur!`,
    'queen-hit': ({ health }) =>
      health > 0 ? `Ratu terhuyung: tinggal ${health} ledakan lagi.` : 'Ratu tumbang!',
    'field-cleared': ({ wave }) => fieldCleared.id(wave),
    'upgrade-taken': ({ upgrade }) => `Robot mendapat kemampuan baru: ${upgradeCards.id[upgrade].name}.`,
    'field-began'({ wave }) {
      const kind = newKind(wave);
      return `Ladang ${wave} dari ${FIELDS}.${kind ? ` Ada musuh baru. ${sayCard(kindCards.id[kind])}` : ''}`;
    },
  },
);
