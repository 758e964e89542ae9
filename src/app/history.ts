import type { Problem } from '../core/error.ts';
import { excerpt, fail, toProblem } from '../core/error.ts';
import type { Match } from '../records/match.ts';
import type { Warn } from '../records/record-store.ts';
import type { Summary } from '../records/summary.ts';
import type { GameStore, StoredGame } from './store.ts';

export interface GameHistory {
  /** The game played last comes first. */
  readonly games: readonly Summary[];
  /** The game that `openUnfinished` would open. */
  readonly unfinished: Summary | undefined;
  readonly unreadable: readonly Problem[];
}

export async function readHistory(store: GameStore): Promise<GameHistory> {
  const games: Summary[] = [];
  const unreadable: Problem[] = [];
  let unfinished: Summary | undefined;
  for await (const stored of store.games()) {
    if (stored.kind === 'unreadable') unreadable.push(stored.problem);
    else if (stored.summary.resumable) unfinished ??= stored.summary;
    if (stored.kind === 'played') games.push(stored.summary);
  }
  return { games, unfinished, unreadable };
}

/** The game to continue, even if it has no action yet. */
export function openUnfinished(store: GameStore, warn: Warn): Promise<Match | undefined> {
  return openFirst(store, warn, ({ summary }) => summary.resumable);
}

/** The game that was played last, finished or not. */
export function openLatest(store: GameStore, warn: Warn): Promise<Match | undefined> {
  return openFirst(store, warn, ({ kind }) => kind === 'played');
}

async function openFirst(
  store: GameStore,
  warn: Warn,
  wanted: (game: Extract<StoredGame, { summary: Summary }>) => boolean,
): Promise<Match | undefined> {
  for await (const stored of store.games()) {
    if (stored.kind === 'unreadable') warn(stored.problem);
    else if (wanted(stored)) {
      const match = await openOrWarn(store, stored.summary.id, warn);
      if (match) return match;
    }
  }
  return undefined;
}

export function openOrWarn(store: GameStore, id: string, warn: Warn): Promise<Match | undefined> {
  return store.open(id).catch((error) => void warn(toProblem(error)));
}

/** A game by its id, or by the id's last part as the history shows it. Throws if it cannot be opened. */
export async function findGame(store: GameStore, text: string): Promise<Match | undefined> {
  const wanted = text.trim().toLowerCase();
  const all = await store.ids();
  const ids = all.includes(wanted) ? [wanted] : all.filter((id) => id.endsWith(`-${wanted}`));
  if (ids.length > 1) fail({ code: 'ambiguous-game', id: excerpt(wanted), ids: ids.slice(0, 5) });
  return ids.length === 0 ? undefined : store.open(ids[0]);
}
