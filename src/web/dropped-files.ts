import { fileExtension } from '../games/mines/formats/board-file.ts';
import { GAME_EXTENSIONS } from '../games/mines/formats/formats.ts';

/** Of a folder's files, those that hold games. It may well hold pictures and notes too. */
export const gameFiles = (files: readonly File[]): File[] =>
  files.filter(({ name }) => !name.startsWith('.') && GAME_EXTENSIONS.includes(fileExtension(name)));

async function folderFiles(folder: FileSystemDirectoryEntry): Promise<File[]> {
  const reader = folder.createReader();
  const read = () => new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
  const files: File[] = [];
  // Each call gives only some of the entries.
  for (let entries = await read(); entries.length > 0; entries = await read())
    files.push(...gameFiles(await droppedFiles(entries)));
  return files;
}

/** The files that were dropped, with each folder replaced by the game files in and below it. */
export async function droppedFiles(entries: readonly (FileSystemEntry | File)[]): Promise<File[]> {
  const found = entries.map((entry) => {
    if (entry instanceof File) return entry;
    if (isFolder(entry)) return folderFiles(entry);
    return new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
  });
  return (await Promise.all(found)).flat();
}

const isFolder = (entry: FileSystemEntry): entry is FileSystemDirectoryEntry => entry.isDirectory;
