import { bilingual } from '../language.ts';

export const progressWords = bilingual(
  {
    title: 'Progress',
    history: 'Statistics and history',
    more: 'More filters',
    howMany: 'How many',
    whose: 'Whose',
    since: 'From',
    until: 'Until',
    showAll: 'Show all games',
    studied: (done: number, total: number) => `${done} of ${total}`,
    paused: 'Stopped. The games studied so far are kept.',
    goOn: 'Go on',
    cancel: 'Cancel',
    lesson: (pattern: string) => `What is ${pattern}?`,
  },
  {
    title: 'Kemajuan',
    history: 'Statistik dan riwayat',
    more: 'Filter lain',
    howMany: 'Jumlah',
    whose: 'Asal',
    since: 'Dari',
    until: 'Sampai',
    showAll: 'Tampilkan semua permainan',
    studied: (done, total) => `${done} dari ${total}`,
    paused: 'Dihentikan. Yang sudah dipelajari tetap disimpan.',
    goOn: 'Lanjutkan',
    cancel: 'Batal',
    lesson: (pattern) => `Apa itu ${pattern}?`,
  },
);
