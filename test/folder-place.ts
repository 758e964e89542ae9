import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { FileStore } from '../src/platform/node/file-store.ts';
import { newFolder } from './petak.ts';

/** An empty data folder, with a way to open a store on it and to put any text in as a game. */
export function folderPlace() {
  const folder = newFolder();
  return {
    folder,
    open: () => new FileStore(folder),
    plant(id, text) {
      mkdirSync(join(folder, 'games'), { recursive: true });
      writeFileSync(join(folder, 'games', `${id}.jsonl`), text);
    },
  };
}
