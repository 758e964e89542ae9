import { existsSync } from 'node:fs';
import { findGame, openLatest } from '../../app/history.ts';
import { markForReview } from '../../app/review-session.ts';
import { excerpt, fail, type Problem, toProblem } from '../../core/error.ts';
import { EXTENSIONS } from '../../games/mines/formats/formats.ts';
import type { Board } from '../../games/mines/settings.ts';
import { FileStore } from '../../platform/node/file-store.ts';
import { ID_PATTERN } from '../../records/ids.ts';
import type { Match } from '../../records/match.ts';
import type { GameRecord } from '../../records/record.ts';
import type { Language } from '../../text/language.ts';
import { reviewCommandWords } from '../../text/review-command.ts';
import { findFiles } from '../find-files.ts';
import { jobs } from '../jobs.ts';
import { printError } from '../print.ts';
import { readSource } from '../sources.ts';
import { warnOnce } from '../warnings.ts';

/** One thing to review. `part` counts from 1 the games of a file that holds several. */
export type ReviewItem = { readonly file: string; readonly part?: number } & (
  | { readonly kind: 'game'; readonly record: GameRecord }
  | { readonly kind: 'board'; readonly board: Board }
  | { readonly kind: 'unreadable'; readonly problem: Problem }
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
  const store = new FileStore();
  const warn = warnOnce(language);
  async function storedItems(file: string, match: Match): Promise<ReviewItem[]> {
    if (await markForReview(match, store, warn)) printError(reviewCommandWords[language].markedAssisted);
    return [{ kind: 'game', file, record: match.record }];
  }
  if (names.length === 0) {
    const match = (await openLatest(store, warn)) ?? fail({ code: 'nothing-to-review' });
    return [source(match.header.id, (file) => storedItems(file, match))];
  }

  const named = (name: string) =>
    source(name, async (file) => {
      const match =
        ID_PATTERN.test(file.toLowerCase()) && !existsSync(file) ? await findGame(store, file) : undefined;
      return match ? storedItems(file, match) : readItems(file);
    });
  return findFiles(names, EXTENSIONS, language).map(({ file, inFolder, problem }) => {
    if (problem) return source(file, async () => fail(problem));
    return inFolder ? source(file, readItems) : named(file);
  });
}

/** The one thing that a flag works on. */
export async function onlyItem(names: readonly string[], flag: string, language: Language) {
  const sources = await findSources(names, language);
  if (sources.length > 1) fail({ code: 'needs-one', flag });
  const [item, ...more] = await sources[0].open();
  if (more.length > 0) fail({ code: 'needs-one', flag });
  return item.kind === 'unreadable' ? fail(itemProblem(item, item.problem)) : item;
}

export function itemProblem(item: ReviewItem, cause: Problem): Problem {
  return { code: 'in-file', file: itemLabel(item), cause };
}

function source(file: string, read: (file: string) => Promise<ReviewItem[]>): ReviewSource {
  return {
    file,
    open: () => read(file).catch((error) => [{ kind: 'unreadable', file, problem: toProblem(error) }]),
  };
}

async function readItems(file: string): Promise<ReviewItem[]> {
  const contents = await jobs.run('readContents', await readSource(file));
  if (!Array.isArray(contents)) return [{ kind: 'board', file, board: contents }];
  return contents.map((game, at) => {
    const place = { file, ...(contents.length > 1 && { part: at + 1 }) };
    if (typeof game !== 'string') return { kind: 'unreadable', ...place, problem: game };
    return {
      kind: 'game',
      ...place,
      get record(): GameRecord {
        return JSON.parse(game);
      },
    };
  });
}
