import { FIELDS, HARM } from '../../games/minefield/expedition/rules.ts';
import { LESSON, type LessonStepName } from '../../games/minefield/lesson.ts';
import { at, bilingual } from '../language.ts';

interface LessonWords {
  readonly steps: Readonly<Record<LessonStepName, { readonly title: string; readonly text: string }>>;
  readonly done: string;
  readonly play: string;
}

const [clue, mine, satisfied, safe] = [LESSON.clue, LESSON.mine, LESSON.satisfied, LESSON.safe].map(at);

export const minefieldLessonWords = bilingual<LessonWords>(
  {
    steps: {
      deduce: {
        title: 'Deduce',
        text: `The 1 at ${clue} touches only one covered cell, so ${mine} must be a mine. Flag it: right-click it, hold it, or press F. Flags pass no turn.`,
      },
      walk: {
        title: 'Walk',
        text: 'The robot opens and shoots only inside the gold outline, and the mine is outside it. Step right twice: click the marked cell, tap it twice, or press D. Each step passes a turn.',
      },
      open: {
        title: 'Open',
        text: `The 1 at ${satisfied} has its mine, so ${safe} is safe. Click it, tap it twice, or use Sweep. Opening passes no turn, but opening a mine costs ${HARM.opening} health.`,
      },
      lure: {
        title: 'Lure',
        text: 'Cockroaches head for the robot, as their arrows show. Wait a turn, and all three will stand next to the mine. Click Wait, tap it twice, or press Z.',
      },
      shoot: {
        title: 'Shoot',
        text: "They and their nest are in the mine's 3×3 block, and the robot is outside it. Shoot the mine: click the flag, tap it twice, or press Space!",
      },
    },
    done: `Three kills and a nest with one shot. The last nest clears a field and earns an upgrade. An expedition has ${FIELDS} fields, and a queen in the last.`,
    play: 'Start an easy expedition',
  },
  {
    steps: {
      deduce: {
        title: 'Simpulkan',
        text: `Angka 1 di ${clue} hanya menyentuh satu petak tertutup, jadi ${mine} pasti ranjau. Tandai: klik kanan, tahan, atau tekan F. Menandai tidak memakai giliran.`,
      },
      walk: {
        title: 'Dekati',
        text: 'Robot hanya bisa membuka dan menembak di dalam garis emas, sedangkan ranjaunya di luar. Bergeraklah ke kanan dua kali: klik petak yang ditandai, ketuk dua kali, atau tekan D. Tiap langkah memakai giliran.',
      },
      open: {
        title: 'Buka',
        text: `Ranjau untuk angka 1 di ${satisfied} sudah ketemu, jadi ${safe} aman. Klik, ketuk dua kali, atau pakai tombol Sapu semua. Membuka tidak memakai giliran, tetapi membuka ranjau menghabiskan ${HARM.opening} nyawa.`,
      },
      lure: {
        title: 'Pancing',
        text: 'Kecoak selalu mengejar robot; lihat panahnya. Tunggu satu giliran, dan ketiganya akan berada di sebelah ranjau. Klik Tunggu, ketuk dua kali, atau tekan Z.',
      },
      shoot: {
        title: 'Tembak',
        text: 'Ketiga kecoak dan sarangnya ada di blok 3×3 ranjau, sedangkan robot di luarnya. Tembak ranjaunya: klik bendera, ketuk dua kali, atau tekan Spasi!',
      },
    },
    done: `Tiga kecoak dan satu sarang dengan sekali tembak. Begitu semua sarang hancur, ladang tuntas dan kamu mendapat kemampuan baru. Ekspedisi melewati ${FIELDS} ladang, dan ratu menunggu di ujungnya.`,
    play: 'Mulai ekspedisi mudah',
  },
);
