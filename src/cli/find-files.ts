import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { excerpt, type Problem } from '../core/error.ts';
import { fileExtension } from '../games/mines/formats/board-file.ts';
import { ifPossible } from '../platform/node/disk.ts';
import type { Language } from '../text/language.ts';
import { reviewCommandWords } from '../text/review-command.ts';
import { printError } from './print.ts';

/** A file to read, or with `problem` a folder that cannot be listed or holds no such file. */
export interface FoundFile {
  readonly file: string;
  /** It was found in a folder, and not named by the user. */
  readonly inFolder: boolean;
  readonly problem?: Problem;
}

/**
 * The files that a command line names, in its order. A folder stands for the files in and below it that have one of
 * these extensions, in the order of their names; how many others it passed over is said on standard error.
 */
export function findFiles(
  names: readonly string[],
  extensions: readonly string[],
  language: Language,
): FoundFile[] {
  return names.flatMap((name) =>
    isFolder(name) ? folderFiles(name, extensions, language) : { file: name, inFolder: false },
  );
}

function isFolder(name: string): boolean {
  return name !== '-' && ifPossible(() => statSync(name).isDirectory()) === true;
}

function folderFiles(top: string, extensions: readonly string[], language: Language): FoundFile[] {
  const found: FoundFile[] = [];
  let skipped = 0;
  const visit = (folder: string) => {
    const entries = ifPossible(() => readdirSync(folder, { withFileTypes: true }));
    if (!entries)
      found.push({ file: folder, inFolder: true, problem: { code: 'cannot-read', reason: 'denied' } });
    // Links to folders are not followed, since they can lead in a circle.
    for (const entry of entries?.sort((a, b) => (a.name < b.name ? -1 : 1)) ?? []) {
      const file = join(folder, entry.name);
      if (entry.name.startsWith('.')) continue;
      if (entry.isDirectory()) visit(file);
      else if (!entry.isFIFO() && extensions.includes(fileExtension(file)))
        found.push({ file, inFolder: true });
      else skipped++;
    }
  };
  visit(top);
  if (found.length === 0) return [{ file: top, inFolder: false, problem: { code: 'empty-folder' } }];
  if (skipped > 0) printError(`${excerpt(top, 200)}: ${reviewCommandWords[language].skipped(skipped)}`);
  return found;
}
