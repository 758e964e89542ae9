import { LESSON, type LessonStepName } from '../../games/minefield/lesson.ts';
import { REPAIR } from '../../games/minefield/rules.ts';
import { at, bilingual } from '../language.ts';

interface LessonWords {
  readonly title: string;
  readonly steps: Readonly<Record<LessonStepName, { readonly title: string; readonly text: string }>>;
  /** For any action but the one asked for. */
  readonly notThat: string;
  readonly done: string;
}

const clue = at(LESSON.clue);
const mine = at(LESSON.mine);

export const lessonWords = bilingual<LessonWords>(
  {
    title: 'Minefield in three steps',
    steps: {
      deduce: {
        title: 'Deduce',
        text: `The 1 at ${clue} touches only one covered cell, so ${mine} must be a mine. Flag it. Flags pass no turn.`,
      },
      lure: {
        title: 'Lure',
        text: 'Cockroaches always head for the robot, and waiting is free. Wait until all three stand next to the mine.',
      },
      shoot: {
        title: 'Shoot',
        text: `All three are in the mine's 3×3 block, and the robot is outside it. Shoot the mine at ${mine}!`,
      },
    },
    notThat: 'Not yet. Do what this step asks first.',
    done: `Three kills with one shot, where the gun alone needs twelve. Each kill repairs ${REPAIR}. The next wave is yours.`,
  },
  {
    title: 'Ladang Ranjau dalam tiga langkah',
    steps: {
      deduce: {
        title: 'Simpulkan',
        text: `Angka 1 di ${clue} hanya menyentuh satu petak tertutup, jadi ${mine} pasti ranjau. Tandai petak itu. Menandai tidak memakai giliran.`,
      },
      lure: {
        title: 'Pancing',
        text: 'Kecoak selalu mengejar robot, dan menunggu itu gratis. Tunggu sampai ketiganya berada di sebelah ranjau.',
      },
      shoot: {
        title: 'Tembak',
        text: `Ketiganya ada di blok 3×3 ranjau, sedangkan robot di luarnya. Tembak ranjau di ${mine}!`,
      },
    },
    notThat: 'Belum. Ikuti dulu langkah ini.',
    done: `Tiga kecoak dengan satu tembakan, padahal tanpa ranjau perlu dua belas. Tiap kecoak memulihkan ${REPAIR} nyawa. Sekarang hadapi sendiri gelombang berikutnya.`,
  },
);
