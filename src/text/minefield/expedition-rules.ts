import {
  BLAST_REPAIR,
  FIELD_REPAIR,
  FIELDS,
  FULL_HEALTH,
  HARM,
  SHOT_COST,
} from '../../games/minefield/expedition/rules.ts';
import { RANGE } from '../../games/robot/rules.ts';
import { bilingual } from '../language.ts';

export const expeditionRules = bilingual(
  [
    `Cross ${FIELDS} fields and kill the queen in the last. The robot's ${FULL_HEALTH} health carries over, and after each field you take an upgrade.`,
    `Clearing a field repairs ${FIELD_REPAIR.easy} on easy, ${FIELD_REPAIR.normal} on normal and ${FIELD_REPAIR.hard} on hard.`,
    'A nest hatches a cockroach whenever its count runs out. Only a blast destroys it: find a mine beside it, and shoot that. The last nest clears the field.',
    'A number counts the mines and craters in the 8 cells around it. No field needs a guess.',
    `Flags, opening and chords pass no turn. Opening reaches ${RANGE} cells, and opening a mine costs ${HARM.opening}.`,
    `A move or a wait passes a turn for free. The robot walks only on open cells and craters. A shot passes a turn, costs ${SHOT_COST} and reaches ${RANGE} cells: it hits a cockroach, opens a safe cell, or sets off a mine.`,
    `A blast kills the cockroaches in its 3×3 block, and each repairs ${BLAST_REPAIR}. It costs the robot ${HARM.blast} if it stands there.`,
    'After each turn the cockroaches bite or step closer, with no chance involved. They set off no mines.',
  ],
  [
    `Lewati ${FIELDS} ladang dan kalahkan ratu di ladang terakhir. Nyawa robot ${FULL_HEALTH}, dan sisanya terbawa terus. Seusai tiap ladang kamu memilih satu kemampuan baru.`,
    `Saat ladang tuntas, nyawa pulih ${FIELD_REPAIR.easy} di tingkat mudah, ${FIELD_REPAIR.normal} di normal, dan ${FIELD_REPAIR.hard} di sulit.`,
    'Sarang menetaskan kecoak tiap kali hitungannya habis, dan hanya hancur oleh ledakan. Cari ranjau di sebelahnya, lalu tembak. Ladang tuntas saat semua sarang hancur.',
    'Angka menunjukkan jumlah ranjau dan kawah di 8 petak sekelilingnya. Semua ladang bisa dituntaskan tanpa menebak.',
    `Menandai, membuka, dan menyapu tidak memakai giliran. Kamu bisa membuka sejauh ${RANGE} petak, dan membuka ranjau menghabiskan ${HARM.opening} nyawa.`,
    `Bergerak dan menunggu hanya memakai giliran. Robot hanya bisa lewat petak terbuka dan kawah. Menembak memakai giliran dan ${SHOT_COST} nyawa, sejauh ${RANGE} petak: melukai kecoak, membuka petak aman, atau meledakkan ranjau.`,
    `Ledakan membasmi kecoak di blok 3×3-nya, dan nyawa pulih ${BLAST_REPAIR} untuk tiap kecoak itu. Jika robot ada di situ, nyawanya berkurang ${HARM.blast}.`,
    'Setelah tiap giliran, kecoak menggigit atau mendekat, tanpa unsur acak. Kecoak tidak memicu ranjau.',
  ],
);
