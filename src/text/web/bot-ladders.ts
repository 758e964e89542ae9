import type { RungName } from '../../games/ladders.ts';
import type { GameName } from '../../games/list.ts';
import { bilingual, type Language } from '../language.ts';

type ByRung<T> = { readonly [N in GameName]: Readonly<Record<RungName<N>, T>> };

/** The page that teaches each rung's idea. */
const LESSONS: ByRung<string> = {
  mines: {
    random: 'patterns/all-mines',
    'one-number': 'patterns/1-2',
    'two-numbers': 'patterns/best-guess',
    greedy: 'patterns/50-50',
    best: 'course',
  },
  robot: {
    random: 'learn/robot',
    wanderer: 'learn/robot',
    'column-first': 'learn/robot',
    greedy: 'learn/robot',
    best: 'learn/robot',
  },
  minefield: {
    random: 'learn/minefield',
    greedy: 'learn/minefield',
    trapper: 'learn/minefield',
    best: 'learn/minefield',
  },
};

const rungs = bilingual<ByRung<readonly [plays: string, idea: string]>>(
  {
    mines: {
      random: [
        'Opens any covered cell.',
        'Count around one number: find its mines, and then its safe cells.',
      ],
      'one-number': ['Reads one number at a time.', 'Compare two numbers that share covered cells.'],
      'two-numbers': [
        'Compares numbers, then guesses blindly.',
        'When you must guess, take the cell least likely to hold a mine.',
      ],
      greedy: [
        'Finds every safe cell, then takes the safest guess.',
        'Weigh what a guess would tell you, and play a forced 50/50 at once.',
      ],
      best: ['Petak’s own coach.', 'Look further ahead than it does. Even a tie is a feat.'],
    },
    robot: {
      random: ['Takes any legal action.', 'Shoot whenever the cockroach is in range.'],
      wanderer: [
        'Shoots in range, but walks at random.',
        'Walk toward the cockroach: every step costs health.',
      ],
      'column-first': [
        'Walks to the cockroach’s column first.',
        'The range is a circle, so close the longer distance first.',
      ],
      greedy: [
        'Takes the shortest way into range.',
        'Work out the expected kills of every position, from low health upwards.',
      ],
      best: ['Plays perfectly.', 'Only luck beats it. Aim for a tie.'],
    },
    minefield: {
      random: ['Takes any legal action.', 'Shoot cockroaches in range, and otherwise wait: waiting is free.'],
      greedy: [
        'Uses the gun alone.',
        'Find a mine by its numbers, and shoot it when a cockroach is beside it.',
      ],
      trapper: [
        'Shoots mines, but never moves.',
        'Walk to where the cockroaches will pass a mine together, a few turns from now.',
      ],
      best: ['Petak’s own planner.', 'Plan more turns ahead than it does. Even a tie is a feat.'],
    },
  },
  {
    mines: {
      random: [
        'Membuka sembarang petak.',
        'Hitung di sekeliling satu angka: cari ranjaunya, lalu petak amannya.',
      ],
      'one-number': ['Membaca angka satu per satu.', 'Bandingkan dua angka yang berbagi petak tertutup.'],
      'two-numbers': [
        'Membandingkan angka, lalu asal menebak.',
        'Kalau harus menebak, pilih petak yang peluang ranjaunya paling kecil.',
      ],
      greedy: [
        'Menemukan semua petak aman, lalu memilih tebakan teraman.',
        'Timbang informasi yang didapat dari tiap tebakan, dan langsung ambil 50/50 yang tak terhindarkan.',
      ],
      best: ['Pelatih bawaan Petak.', 'Berpikirlah lebih jauh darinya. Bisa imbang saja sudah hebat.'],
    },
    robot: {
      random: ['Memilih sembarang aksi yang sah.', 'Tembak setiap kali kecoak ada dalam jangkauan.'],
      wanderer: [
        'Menembak jika terjangkau, tetapi berjalan acak.',
        'Dekati kecoaknya: tiap langkah mengurangi nyawa.',
      ],
      'column-first': [
        'Menuju kolom kecoak lebih dulu.',
        'Jangkauan berbentuk lingkaran, jadi pangkas dulu jarak yang lebih jauh.',
      ],
      greedy: [
        'Mengambil jalan terpendek sampai kecoak terjangkau.',
        'Hitung nilai harapan setiap posisi, mulai dari nyawa terendah.',
      ],
      best: ['Bermain sempurna.', 'Hanya keberuntungan yang bisa mengalahkannya. Kejar hasil imbang.'],
    },
    minefield: {
      random: [
        'Memilih sembarang aksi yang sah.',
        'Tembak kecoak yang terjangkau. Jika tidak ada, tunggu: menunggu tidak mengurangi nyawa.',
      ],
      greedy: [
        'Hanya mengandalkan senjata.',
        'Temukan ranjau dari angkanya, lalu tembak saat ada kecoak di sebelahnya.',
      ],
      trapper: [
        'Menembak ranjau, tetapi tidak pernah bergerak.',
        'Cari tempat yang membuat kecoak melewati ranjau bersama-sama, beberapa giliran lagi.',
      ],
      best: [
        'Perencana bawaan Petak.',
        'Rencanakan lebih banyak giliran darinya. Bisa imbang saja sudah hebat.',
      ],
    },
  },
);

/** How a rung plays, the one idea that beats it, and the route of that idea's lesson. */
export function describeRung(game: GameName, rung: RungName, language: Language) {
  const words: Readonly<Record<string, readonly [string, string]>> = rungs[language][game];
  const lessons: Readonly<Record<string, string>> = LESSONS[game];
  const [plays, idea] = words[rung];
  return { plays, idea, lesson: lessons[rung] };
}
