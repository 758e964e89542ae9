import type { Problem } from '../core/error.ts';
import type { ArchiveProblem } from '../records/archive-reader.ts';
import type { AttemptProblem } from '../records/attempt.ts';
import { bilingual, counted, listed, type Phrases } from './language.ts';

/** What can go wrong with the stored games. `reason` is the system's error code. Most are only warnings. */
export type StorageProblem =
  | AttemptProblem
  | { code: 'cannot-save'; folder: string; reason: string }
  | { code: 'cannot-store'; folder: string; reason: string }
  | { code: 'would-overwrite'; file: string }
  | { code: 'cannot-export'; file: string; reason: string }
  | { code: 'cannot-open-stored'; file: string; reason: string }
  | { code: 'damaged-record'; file: string; movedTo?: string; cause: Problem }
  | { code: 'left-untouched'; file: string; cause: Problem }
  | { code: 'cache-not-kept'; place: string }
  | { code: 'storage-denied' }
  | { code: 'storage-full' }
  | { code: 'saved-as-copy' }
  | { code: 'cannot-delete'; reason: string }
  | { code: 'no-such-game'; id: string }
  | { code: 'ambiguous-game'; id: string; ids: string[] };

const reasons = bilingual<Record<string, string | undefined>>(
  {
    ENOSPC: 'the disk is full',
    EDQUOT: 'the disk quota is used up',
    EFBIG: 'the file has reached its size limit',
    EROFS: 'the disk is read-only',
    EACCES: 'permission is denied',
    EPERM: 'permission is denied',
    ENOENT: 'there is no such folder',
    ENOTDIR: 'a file stands where a folder should be',
    EEXIST: 'a file stands where a folder should be',
    EISDIR: 'it is a folder',
    ELOCKED: 'another program keeps its file locked',
  },
  {
    ENOSPC: 'disk penuh',
    EDQUOT: 'kuota disk habis',
    EFBIG: 'file mencapai batas ukurannya',
    EROFS: 'disk hanya bisa dibaca',
    EACCES: 'tidak ada izin',
    EPERM: 'tidak ada izin',
    ENOENT: 'foldernya tidak ada',
    ENOTDIR: 'ada file di tempat yang seharusnya folder',
    EEXIST: 'ada file di tempat yang seharusnya folder',
    EISDIR: 'itu folder',
    ELOCKED: 'file-nya dikunci program lain',
  },
);
const en = (reason: string) => reasons.en[reason] ?? reason;
const id = (reason: string) => reasons.id[reason] ?? reason;

export const storageProblems = bilingual<Phrases<ArchiveProblem | StorageProblem>>(
  {
    'not-a-history': () => 'This file holds no Petak games. Choose a file that Petak exported.',
    'cannot-save': ({ folder, reason }) =>
      `Warning: this game cannot be saved, because ${en(reason)}. Play goes on. Check ${folder}, or set PETAK_HOME to another folder.`,
    'cannot-store': ({ folder, reason }) =>
      `The games cannot be stored, because ${en(reason)}. Check ${folder}, or set PETAK_HOME to another folder.`,
    'would-overwrite': ({ file }) => `${file} holds something other than Petak games. Choose another name.`,
    'cannot-export': ({ file, reason }) => `Cannot write ${file}: ${en(reason)}. Choose another place.`,
    'cannot-open-stored': ({ file, reason }) => `Skipped ${file}, which cannot be read: ${en(reason)}.`,
    'damaged-record': ({ file, movedTo, cause }, explain) =>
      `The record ${file} is damaged, and was ${movedTo ? `set aside as ${movedTo}` : 'skipped'}. ${explain(cause)}`,
    'left-untouched': ({ file, cause }, explain) => `${file} was left untouched. ${explain(cause)}`,
    'saved-as-copy': () =>
      'This game was also continued elsewhere. Your moves are saved as a game of their own.',
    'cannot-delete': ({ reason }) => `The game could not be deleted (${reason}).`,
    'no-such-game': (game) => `No stored game has the id "${game.id}". "petak history" lists them.`,
    'ambiguous-game': (game) => `More than one id ends in "${game.id}". Choose ${listed(game.ids, 'or')}.`,
    'attempt-too-long': ({ max }) => `The line has more than ${max} characters.`,
    'bad-attempt': ({ cause }, explain) => `This training attempt is damaged. ${explain(cause)}`,
    'damaged-attempts': ({ count, file }) =>
      `Skipped ${counted(count, 'damaged line')} in ${file}. The other training attempts still count.`,
    'cannot-save-attempts': ({ folder, reason }) =>
      `Training results cannot be saved, because ${en(reason)}. Check ${folder}, or set PETAK_HOME to another folder.`,
    'attempts-not-stored': ({ full }) =>
      `${full ? 'Storage is full' : 'This browser does not let Petak save'}, so new training results last only until this page closes. You can export them from the history.`,
    'cache-not-kept': ({ place }) =>
      `The cache of insights could not be written (${place}), so these games will be studied again next time.`,
    'storage-denied': () =>
      'This browser does not let Petak save. You can play on, but games last only until this page closes.',
    'storage-full': () =>
      'Storage is full, so this game is not being saved. You can play on, and export it from the history.',
  },
  {
    'not-a-history': () => 'File ini tidak berisi permainan Petak. Pilih file hasil ekspor dari Petak.',
    'cannot-save': ({ folder, reason }) =>
      `Peringatan: permainan ini tidak bisa disimpan karena ${id(reason)}. Kamu tetap bisa bermain. Periksa ${folder}, atau arahkan PETAK_HOME ke folder lain.`,
    'cannot-store': ({ folder, reason }) =>
      `Permainan tidak bisa disimpan karena ${id(reason)}. Periksa ${folder}, atau arahkan PETAK_HOME ke folder lain.`,
    'would-overwrite': ({ file }) =>
      `${file} sudah berisi data lain, bukan permainan Petak. Pilih nama lain.`,
    'cannot-export': ({ file, reason }) => `Tidak bisa menulis ${file}: ${id(reason)}. Pilih tempat lain.`,
    'cannot-open-stored': ({ file, reason }) => `${file} dilewati karena tidak bisa dibaca: ${id(reason)}.`,
    'damaged-record': ({ file, movedTo, cause }, explain) =>
      `Rekaman ${file} rusak dan ${movedTo ? `dipindahkan ke ${movedTo}` : 'dilewati'}. ${explain(cause)}`,
    'left-untouched': ({ file, cause }, explain) => `${file} tidak diubah. ${explain(cause)}`,
    'saved-as-copy': () =>
      'Permainan ini juga dilanjutkan di tempat lain. Langkahmu disimpan sebagai permainan tersendiri.',
    'cannot-delete': ({ reason }) => `Permainan itu tidak bisa dihapus (${reason}).`,
    'no-such-game': (game) =>
      `Tidak ada permainan dengan id "${game.id}". Lihat daftarnya di "petak history".`,
    'ambiguous-game': (game) =>
      `Ada beberapa id yang berakhiran "${game.id}". Pilih ${listed(game.ids, 'atau')}.`,
    'attempt-too-long': ({ max }) => `Barisnya lebih dari ${max} karakter.`,
    'bad-attempt': ({ cause }, explain) => `Hasil latihan ini rusak. ${explain(cause)}`,
    'damaged-attempts': ({ count, file }) =>
      `${count} baris yang rusak di ${file} dilewati. Hasil latihan lainnya tetap dihitung.`,
    'cannot-save-attempts': ({ folder, reason }) =>
      `Hasil latihan tidak bisa disimpan karena ${id(reason)}. Periksa ${folder}, atau arahkan PETAK_HOME ke folder lain.`,
    'attempts-not-stored': ({ full }) =>
      `${full ? 'Penyimpanan penuh' : 'Browser ini tidak mengizinkan Petak menyimpan data'}, jadi hasil latihan yang baru hilang saat halaman ditutup. Kamu bisa mengekspornya dari riwayat.`,
    'cache-not-kept': ({ place }) =>
      `Cache wawasan tidak bisa ditulis (${place}), jadi lain kali permainan ini akan dipelajari ulang.`,
    'storage-denied': () =>
      'Browser ini tidak mengizinkan Petak menyimpan data. Kamu tetap bisa main, tetapi permainan hilang saat halaman ditutup.',
    'storage-full': () =>
      'Penyimpanan penuh, jadi permainan ini tidak tersimpan. Kamu tetap bisa main, lalu mengekspornya dari riwayat.',
  },
);
