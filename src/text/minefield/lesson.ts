import { FIELDS, HARM } from '../../games/minefield/expedition/rules.ts';
import { LESSON, type LessonStepName } from '../../games/minefield/lesson.ts';
import { at, bilingual } from '../language.ts';

interface LessonWords {
  readonly steps: Readonly<Record<LessonStepName, { readonly title: string; text(touch: boolean): string }>>;
  readonly done: string;
  readonly play: string;
}

const [clue, mine, satisfied, safe] = [LESSON.clue, LESSON.mine, LESSON.satisfied, LESSON.safe].map(at);

export const minefieldLessonWords = bilingual<LessonWords>(
  {
    steps: {
      deduce: {
        title: 'Deduce',
        text: (touch) =>
          `The 1 at ${clue} touches only one covered cell, so ${mine} must be a mine. Flag it: ${touch ? 'hold your finger on it' : 'right-click it, or press F'}. Flags pass no turn.`,
      },
      walk: {
        title: 'Walk',
        text: (touch) =>
          `The robot opens and shoots only inside the gold outline, and the mine is outside it. Step right twice: ${touch ? 'tap the marked cell, then tap it again to confirm' : 'click the marked cell, or press D'}. Each step passes a turn.`,
      },
      open: {
        title: 'Open',
        text: (touch) =>
          `The 1 at ${satisfied} has its mine, so ${safe} is safe. ${touch ? 'Tap it twice, or use Sweep' : 'Click it, or use Sweep'}. Opening passes no turn, but opening a mine costs ${HARM.opening} health.`,
      },
      lure: {
        title: 'Lure',
        text: (touch) =>
          `Cockroaches head for the robot, as their arrows show. Wait a turn, and all three will stand next to the mine. ${touch ? 'Tap Wait twice' : 'Click Wait, or press Z'}.`,
      },
      shoot: {
        title: 'Shoot',
        text: (touch) =>
          `They and their nest are in the mine's 3×3 block, and the robot is outside it. Shoot the mine: ${touch ? 'tap the flag twice' : 'click the flag, or press Space'}!`,
      },
    },
    done: `Three kills and a nest with one shot. The last nest clears a field and earns an upgrade. An expedition has ${FIELDS} fields, and a queen in the last.`,
    play: 'Start an easy expedition',
  },
  {
    steps: {
      deduce: {
        title: 'Simpulkan',
        text: (touch) =>
          `Angka 1 di ${clue} hanya menyentuh satu petak tertutup, jadi ${mine} pasti ranjau. ${touch ? 'Tahan petak itu untuk memasang bendera' : 'Tandai: klik kanan, atau tekan F'}. Menandai tidak memakai giliran.`,
      },
      walk: {
        title: 'Dekati',
        text: (touch) =>
          `Robot hanya bisa membuka dan menembak di dalam garis emas, sedangkan ranjaunya di luar. Bergeraklah ke kanan dua kali: ${touch ? 'ketuk petak di kanan robot, lalu ketuk lagi' : 'klik petak di kanan robot, atau tekan D'}. Tiap langkah memakai giliran.`,
      },
      open: {
        title: 'Buka',
        text: (touch) =>
          `Ranjau untuk angka 1 di ${satisfied} sudah ketemu, jadi ${safe} aman. ${touch ? 'Ketuk dua kali, atau pakai' : 'Klik petaknya, atau pakai'} tombol Sapu semua. Membuka tidak memakai giliran, tetapi membuka ranjau menghabiskan ${HARM.opening} nyawa.`,
      },
      lure: {
        title: 'Pancing',
        text: (touch) =>
          `Kecoak selalu mengejar robot; lihat panahnya. Tunggu satu giliran, dan ketiganya akan berada di sebelah ranjau. ${touch ? 'Ketuk Tunggu dua kali' : 'Klik Tunggu, atau tekan Z'}.`,
      },
      shoot: {
        title: 'Tembak',
        text: (touch) =>
          `Ketiga kecoak dan sarangnya ada di blok 3×3 ranjau, sedangkan robot di luarnya. Tembak ranjaunya: ${touch ? 'ketuk benderanya dua kali' : 'klik benderanya, atau tekan Spasi'}!`,
      },
    },
    done: `Tiga kecoak dan satu sarang dengan sekali tembak. Begitu semua sarang hancur, ladang tuntas dan kamu mendapat kemampuan baru. Ekspedisi melewati ${FIELDS} ladang, dan ratu menunggu di ujungnya.`,
    play: 'Mulai ekspedisi mudah',
  },
);
