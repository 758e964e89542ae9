import type { Omission } from '../../games/mines/formats/export/moves.ts';
import { bilingual } from '../language.ts';

/** What a replay for another program could not hold. */
export const omissionWords = bilingual<Record<Omission, string>>(
  {
    undo: 'A replay has no undo, so the moves that were taken back are left out. Their time stays.',
    'after-ending': 'The replay stops where the game first ended. What was played after that is left out.',
    hints: 'A replay cannot show that hints were used.',
    'start-cell': 'A replay starts on a covered board, so the start cell is opened by an added click.',
    'survived-mines':
      'A replay ends at the first mine, so each mine that was survived in the race is flagged instead.',
    'no-path': 'This game has no pointer path, so each click is in the middle of its cell.',
    clicks:
      "The replay's click counts differ from the game's, since this format cannot hold every kind of click.",
  },
  {
    undo: 'Format ini tidak mengenal urungkan, jadi langkah yang diurungkan tidak ikut disimpan. Waktunya tetap terhitung.',
    'after-ending':
      'Rekaman berhenti saat permainan pertama kali selesai. Langkah sesudahnya tidak ikut disimpan.',
    hints: 'Format ini tidak bisa mencatat pemakaian petunjuk.',
    'start-cell': 'Format ini dimulai dari papan tertutup, jadi petak awal dibuka dengan satu klik tambahan.',
    'survived-mines':
      'Format ini berakhir di ranjau pertama, jadi ranjau yang terkena saat balapan diganti dengan bendera.',
    'no-path':
      'Permainan ini tidak menyimpan jejak penunjuk, jadi setiap klik diletakkan di tengah petaknya.',
    clicks:
      'Jumlah klik di rekaman ini berbeda dari aslinya, karena tidak semua klik ada padanannya di format ini.',
  },
);

export const saveWords = bilingual(
  {
    title: 'Save this game',
    record: 'Petak record',
    recordNote: 'The whole game. Any Petak opens it.',
    rawvf: 'A text replay, for Flop player and the RAWVF tools.',
    evf: 'A replay for Metasweeper.',
  },
  {
    title: 'Simpan permainan ini',
    record: 'Rekaman Petak',
    recordNote: 'Seluruh permainan. Bisa dibuka di Petak mana pun.',
    rawvf: 'Rekaman teks, untuk Flop player dan alat-alat RAWVF.',
    evf: 'Rekaman untuk Metasweeper.',
  },
);
