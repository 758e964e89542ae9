import type { SeriesProblem } from '../core/formats.ts';
import type { GridProblem } from '../core/grid.ts';
import type { JsonProblem } from '../core/json-lines.ts';
import type { RulesProblem } from '../core/rules.ts';
import type { SchemaProblem } from '../core/schema.ts';
import type { FileProblem } from '../core/text-file.ts';
import type { ListProblem } from '../games/list.ts';
import type { LinkProblem } from '../records/link.ts';
import type { MatchProblem, MatchRefusal } from '../records/match.ts';
import type { RecordProblem } from '../records/record.ts';
import { bilingual, listed, type Phrases } from './language.ts';
import { actionLabel } from './names.ts';

export type CommonProblem =
  | GridProblem
  | SchemaProblem
  | FileProblem
  | JsonProblem
  | SeriesProblem
  | RulesProblem
  | ListProblem
  | MatchProblem
  | MatchRefusal
  | RecordProblem
  | LinkProblem;

const typed = (action: string) => actionLabel(action, 'id');

export const commonProblems = bilingual<Phrases<CommonProblem>>(
  {
    'bad-side': ({ side, max }) => `A side must be a whole number from 1 to ${max}, not ${side}.`,
    'missing-field': ({ field }) => `The field "${field}" is missing.`,
    'bad-field': ({ field, expected, found }) =>
      `The field "${field}" is wrong: expected ${expected}, found ${found}.`,
    'not-an-object': () => 'Expected a JSON object, in braces.',
    'file-too-large': ({ megabytes }) => `The file is larger than the limit of ${megabytes} MB.`,
    'not-text': () => 'This is not a text file.',
    'unknown-game': ({ name, names }) => `There is no game "${name}". Choose ${listed(names, 'or')}.`,
    'unknown-action': ({ text, verbs }) => `"${text}" is not an action. Try ${listed(verbs, 'or')}.`,
    'needs-cell': ({ verb }) => `Give two whole numbers, the column and then the row, such as "${verb} 3 4".`,
    'takes-no-cell': ({ verb }) => `Type "${verb}" alone, with nothing after it.`,
    'ambiguous-cell': ({ choices }) => `Say which you mean: ${listed(choices, 'or')}.`,
    'game-ended': () => 'The game has ended.',
    'nothing-to-undo': () => 'There is nothing to undo.',
    'damaged-path': () =>
      'The pointer’s path is damaged. Delete that "pointer" field to open the game without it.',
    'path-too-long': ({ max }) =>
      `The pointer’s path is too long: a record can hold ${max} characters of it.`,
    'not-a-record': () => 'This is not a Petak record: its first line should begin {"petak":1.',
    'newer-record': ({ game }) =>
      game === undefined
        ? 'This game was saved by a newer Petak. Update Petak to open it.'
        : `There is no game "${game}" here. Check its name, or whether a newer Petak saved it.`,
    'not-json': () => 'This is not valid JSON.',
    'on-line': ({ line, cause }, explain) => `Line ${line}: ${explain(cause)}`,
    'bad-entry': ({ entry, action, cause }, explain) =>
      `Entry ${entry} of the record, "${action}", cannot be played. ${explain(cause)}`,
    'empty-file': () => 'The file is empty. Save or copy it again.',
    'too-many-lines': ({ max }) => `The file has more than the limit of ${max} lines.`,
    'in-game': ({ game, cause }, explain) => `Game ${game}: ${explain(cause)}`,
    'board-not-laid': () =>
      'Open a cell first. The mines are laid around it, and the link then starts there.',
    'newer-link': () => 'This link was made by a newer Petak. Update Petak to open it.',
    'damaged-link': () => 'This link is damaged or cut short. Ask for it again, and copy all of it.',
    'too-long-for-link': () => 'This game is too long for a link. Export it from the history instead.',
    'unknown-mode': ({ mode }) => `This game has no mode "${mode}".`,
  },
  {
    'bad-side': ({ side, max }) => `Panjang sisi harus bilangan bulat dari 1 sampai ${max}, bukan ${side}.`,
    'missing-field': ({ field }) => `Isian "${field}" tidak ada.`,
    'bad-field': ({ field, expected, found }) =>
      `Isian "${field}" salah: seharusnya ${expected}, tetapi berisi ${found}.`,
    'not-an-object': () => 'Seharusnya berupa objek JSON, di dalam kurung kurawal.',
    'file-too-large': ({ megabytes }) => `Ukuran file melebihi batas ${megabytes} MB.`,
    'not-text': () => 'Ini bukan file teks.',
    'unknown-game': ({ name, names }) => `Tidak ada permainan "${name}". Pilih ${listed(names, 'atau')}.`,
    'unknown-action': ({ text, verbs }) =>
      `Aksi "${text}" tidak dikenal. Coba ${listed(verbs.map(typed), 'atau')}.`,
    'needs-cell': ({ verb }) =>
      `Masukkan dua bilangan bulat, kolom lalu baris, misalnya "${typed(verb)} 3 4".`,
    'takes-no-cell': ({ verb }) => `Ketik "${typed(verb)}" saja, tanpa tambahan apa pun.`,
    'ambiguous-cell': ({ choices }) => `Maksudmu yang mana: ${listed(choices.map(typed), 'atau')}?`,
    'game-ended': () => 'Permainan sudah selesai.',
    'nothing-to-undo': () => 'Belum ada langkah yang bisa diurungkan.',
    'damaged-path': () =>
      'Jejak penunjuknya rusak. Hapus isian "pointer" itu untuk membuka permainan tanpa jejak.',
    'path-too-long': ({ max }) =>
      `Jejak penunjuknya terlalu panjang: satu rekaman hanya memuat ${max} karakter jejak.`,
    'not-a-record': () => 'Ini bukan rekaman Petak: baris pertamanya seharusnya diawali {"petak":1.',
    'newer-record': ({ game }) =>
      game === undefined
        ? 'Permainan ini disimpan oleh Petak yang lebih baru. Perbarui Petak untuk membukanya.'
        : `Permainan "${game}" tidak dikenal. Periksa namanya, atau mungkin disimpan oleh Petak yang lebih baru.`,
    'not-json': () => 'Ini bukan JSON yang valid.',
    'on-line': ({ line, cause }, explain) => `Baris ${line}: ${explain(cause)}`,
    'bad-entry': ({ entry, action, cause }, explain) =>
      `Entri ke-${entry} dalam rekaman, "${action}", tidak bisa dimainkan. ${explain(cause)}`,
    'empty-file': () => 'File-nya kosong. Simpan atau salin lagi.',
    'too-many-lines': ({ max }) => `Isi file melebihi batas ${max} baris.`,
    'in-game': ({ game, cause }, explain) => `Permainan ke-${game}: ${explain(cause)}`,
    'board-not-laid': () =>
      'Buka dulu satu petak. Ranjau dipasang di sekitarnya, dan tautannya dimulai dari situ.',
    'newer-link': () => 'Tautan ini dibuat oleh Petak yang lebih baru. Perbarui Petak untuk membukanya.',
    'damaged-link': () => 'Tautan ini rusak atau terpotong. Minta lagi tautannya, lalu salin seluruhnya.',
    'too-long-for-link': () =>
      'Permainan ini terlalu panjang untuk dijadikan tautan. Ekspor saja dari riwayat.',
    'unknown-mode': ({ mode }) => `Permainan ini tidak punya mode "${mode}".`,
  },
);
