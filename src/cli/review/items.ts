import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { excerpt, type Fail, type Problem, raise, toProblem } from '../../core/error.ts';
import { fileExtension } from '../../games/mines/formats/board-file.ts';
import type { Board } from '../../games/mines/settings.ts';
import { ifPossible } from '../../platform/node/disk.ts';
import type { GameFiles } from '../../platform/node/file-store.ts';
import type { Match } from '../../records/match.ts';
import { EXTENSIONS, extractBoard } from '../../records/open-file.ts';
import { reviewAssists } from '../../records/played-game.ts';
import type { GameRecord } from '../../records/record.ts';
import type { CommandProblem } from '../../text/command-problems.ts';
import type { Language } from '../../text/language.ts';
import type { ReviewProblem } from '../../text/mines/format-problems.ts';
import { reviewCommandWords } from '../../text/review-command.ts';
import { openSource } from '../sources.ts';

export const fail: Fail<ReviewProblem | CommandProblem> = raise;

/** One thing to review. `part` counts from 1 the games of a file that holds several. */
export type ReviewItem = { readonly file: string; readonly part?: number } & (
  | { readonly record: GameRecord }
  | { readonly board: Board }
  | { readonly problem: Problem }
);

/** A file or a stored game, not yet read. */
export interface ReviewSource {
  readonly file: string;
  /** A file that cannot be read gives its problem, so that it does not stop the others. */
  open(): Promise<ReviewItem[]>;
}

export function itemLabel({ file, part }: Pick<ReviewItem, 'file' | 'part'>): string {
  return excerpt(file, 200) + (part ? ` #${part}` : '');
}

/** What a command line names, in its order, with each folder's files in the order of their names. */
export async function findSources(names: readonly string[], language: Language): Promise<ReviewSource[]> {
  let store: GameFiles | undefined;
  const saved = async () =>
    (store ??= new (await import('../../platform/node/file-store.ts')).GameFiles(language));
  if (names.length === 0) {
    const files = await saved();
    const match = files.latest() ?? fail({ code: 'nothing-to-review' });
    return [
      source(match.header.id, async (file) => [{ file, record: storedRecord(match, files, language) }]),
    ];
  }

  const named = (name: string) =>
    source(name, async (file) => {
      const files = /^[a-z0-9][a-z0-9-]*$/i.test(file) && !existsSync(file) ? await saved() : undefined;
      const match = files?.find(file);
      return files && match ? [{ file, record: storedRecord(match, files, language) }] : readItems(file);
    });
  return names.flatMap((name) => (isFolder(name) ? folderSources(name, language) : named(name)));
}

/** The one thing that a flag works on. */
export async function onlyItem(names: readonly string[], flag: string, language: Language) {
  const sources = await findSources(names, language);
  if (sources.length > 1) fail({ code: 'needs-one', flag });
  const [subject, ...more] = await sources[0].open();
  if (more.length > 0) fail({ code: 'needs-one', flag });
  return 'problem' in subject ? fail(inFile(subject, subject.problem)) : subject;
}

export function inFile(subject: ReviewItem, cause: Problem): CommandProblem {
  return { code: 'in-file', file: itemLabel(subject), cause };
}

function source(file: string, read: (file: string) => Promise<ReviewItem[]>): ReviewSource {
  return { file, open: () => read(file).catch((error) => [{ file, problem: toProblem(error) }]) };
}

async function readItems(file: string): Promise<ReviewItem[]> {
  const opened = await openSource(file);
  if (opened.kind !== 'games') return [{ file, board: extractBoard(opened) }];
  const { records } = opened;
  return records.map((record, at) => ({ file, record, ...(records.length > 1 && { part: at + 1 }) }));
}

function storedRecord(match: Match, files: GameFiles, language: Language): GameRecord {
  if (reviewAssists(match)) {
    const close = files.keep(match);
    match.noteHint();
    close();
    console.error(reviewCommandWords[language].markedAssisted);
  }
  return match.record;
}

function isFolder(name: string): boolean {
  return name !== '-' && ifPossible(() => statSync(name).isDirectory()) === true;
}

function folderSources(top: string, language: Language): ReviewSource[] {
  const sources: ReviewSource[] = [];
  let skipped = 0;
  const visit = (folder: string) => {
    const entries = ifPossible(() => readdirSync(folder, { withFileTypes: true }));
    if (!entries) sources.push(source(folder, async () => fail({ code: 'cannot-read', reason: 'denied' })));
    // Links to folders are not followed, since they can lead in a circle.
    for (const entry of entries?.sort((a, b) => (a.name < b.name ? -1 : 1)) ?? []) {
      const path = join(folder, entry.name);
      if (entry.name.startsWith('.')) continue;
      if (entry.isDirectory()) visit(path);
      else if (!entry.isFIFO() && EXTENSIONS.includes(fileExtension(path)))
        sources.push(source(path, readItems));
      else skipped++;
    }
  };
  visit(top);
  if (sources.length === 0) return [source(top, async () => fail({ code: 'empty-folder' }))];
  if (skipped > 0) console.error(`${excerpt(top, 200)}: ${reviewCommandWords[language].skipped(skipped)}`);
  return sources;
}
