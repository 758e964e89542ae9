import { toProblem } from '../../core/error.ts';
import { Random } from '../../core/random.ts';
import { type Mistake, PUZZLE_GAME } from '../../games/jobs.ts';
import type { Attempt } from '../../records/attempt.ts';
import { originalId } from '../../records/copies.ts';
import { readOrWarn } from '../../records/record-store.ts';
import type { Services } from '../start-game.ts';
import type { PuzzleItem } from './puzzle-sources.ts';
import { scheduleMistakes } from './schedule.ts';

/** What has been found in each ended game, by its id. It lasts as long as the page or the process. */
const found = new Map<string, readonly Mistake[]>();

/** The mistakes that have never been tried, from the game played last. A game is reviewed only when it is reached. */
export async function* newMistakes(
  { store, jobs, warn }: Services,
  attempts: readonly Attempt[],
  signal: AbortSignal,
): AsyncGenerator<PuzzleItem> {
  const tried = new Set(attempts.filter(({ kind }) => kind === 'mistake').map(({ subject }) => subject));
  for await (const stored of store.games()) {
    signal.throwIfAborted();
    // A puzzle from a game that can still be played would be a hint for it.
    if (stored.kind !== 'played' || stored.summary.game !== PUZZLE_GAME || stored.summary.resumable) continue;
    const { summary } = stored;
    if (!found.has(summary.id)) {
      const record = await readOrWarn(store, summary.id, warn);
      const mistakes =
        record && (await jobs.run('mistakes', [record], signal).catch((error) => warn(toProblem(error))));
      found.set(summary.id, mistakes ?? []);
    }
    for (const { cause, move, puzzle } of found.get(summary.id) ?? []) {
      const subject = `${originalId(summary.id)}/${move}`;
      if (tried.has(subject)) continue;
      tried.add(subject);
      yield { puzzle, subject, origin: { kind: 'game', cause, move, summary } };
    }
  }
}

/** The missed mistakes that are due, each in another orientation than it had last time. */
export async function* dueMistakes(
  { jobs, warn }: Services,
  attempts: readonly Attempt[],
  signal: AbortSignal,
): AsyncGenerator<PuzzleItem> {
  const now = Date.now();
  for (const { key, last } of scheduleMistakes(attempts).filter(({ due }) => due <= now)) {
    const orientation = 1 + new Random(last.key).below(7);
    const puzzle = await jobs
      .run('turnedPuzzle', [last.puzzle?.position, orientation], signal)
      .catch((error) => warn({ code: 'bad-attempt', cause: toProblem(error) }));
    if (puzzle) yield { puzzle, subject: key, origin: { kind: 'repeat' } };
  }
}
