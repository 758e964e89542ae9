import type { RaceBoardProblem } from '../games/races.ts';
import { bilingual, type Phrases } from './language.ts';

export type RaceProblem =
  | RaceBoardProblem
  | { code: 'bad-room-code'; text: string; length: number }
  | { code: 'no-name' }
  | { code: 'seed-too-long'; length: number }
  | { code: 'no-help-in-race' }
  | { code: 'bad-address'; text: string }
  | { code: 'not-this-computer'; text: string }
  | { code: 'no-network' };

export const raceProblems = bilingual<Phrases<RaceProblem>>(
  {
    'race-too-large': ({ cells }) => `A race's board has at most ${cells} cells.`,
    'race-too-dense': ({ mines }) => `A race on a board of this size has at most ${mines} mines.`,
    'bad-room-code': ({ text, length }) =>
      text === ''
        ? "Give the room's code."
        : `A room's code is 1 to ${length} letters and digits, not "${text}".`,
    'seed-too-long': ({ length }) => `A race's seed has at most ${length} characters.`,
    'no-name': () => 'Give a name for the others to see.',
    'no-help-in-race': () => 'A race has no hints and no undo.',
    'bad-address': ({ text }) => `"${text}" is not an address. It should look like http://192.168.1.20:7382.`,
    'not-this-computer': ({ text }) => `"${text}" is not an address of this computer. --lan finds one.`,
    'no-network': () => 'This computer is not on a network. Connect it to one, or leave out --lan.',
  },
  {
    'race-too-large': ({ cells }) => `Papan balapan paling besar ${cells} petak.`,
    'race-too-dense': ({ mines }) =>
      `Untuk balapan, papan seukuran ini paling banyak berisi ${mines} ranjau.`,
    'bad-room-code': ({ text, length }) =>
      text === ''
        ? 'Isi dulu kode ruangnya.'
        : `Kode ruang terdiri dari 1 sampai ${length} huruf dan angka, bukan "${text}".`,
    'seed-too-long': ({ length }) => `Seed untuk balapan paling panjang ${length} karakter.`,
    'no-name': () => 'Isi nama yang akan dilihat pemain lain.',
    'no-help-in-race': () => 'Dalam balapan tidak ada petunjuk, dan langkah tidak bisa diurungkan.',
    'bad-address': ({ text }) => `"${text}" bukan alamat. Contoh yang benar: http://192.168.1.20:7382.`,
    'not-this-computer': ({ text }) => `"${text}" bukan alamat komputer ini. Pakai --lan untuk mencarinya.`,
    'no-network': () =>
      'Komputer ini tidak tersambung ke jaringan. Sambungkan dulu, atau jangan pakai --lan.',
  },
);
