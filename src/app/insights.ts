import { toProblem } from '../core/error.ts';
import type { ExaminedGame, Findings, LeftOutReason, LevelInsights, Origin } from '../games/jobs.ts';
import { loadInsights } from '../games/jobs.ts';
import { type RecordStore, readOrWarn, type Warn } from '../records/record-store.ts';
import type { Summary } from '../records/summary.ts';
import { createYielder } from '../records/yielder.ts';
import { dateLabel } from '../text/history.ts';
import { type Cache, readFindings, writeFindings } from './findings-cache.ts';
import type { JobClient } from './job-client.ts';

/** Which games to look at. Days are `YYYY-MM-DD` on the player's own clock, and both ends count. */
export interface GameChoice {
  readonly level?: string;
  readonly since?: string;
  readonly until?: string;
  /** The latest so many of each level, among those that fit the rest. */
  readonly last?: number;
  readonly origin?: 'own' | 'imported';
}

export interface Insights {
  /** The most played first. */
  readonly levels: readonly LevelInsights[];
  readonly leftOut: Readonly<Partial<Record<LeftOutReason | 'repeated', number>>>;
}

export interface InsightsWatch {
  readonly signal?: AbortSignal;
  /** Of the games that were not in the cache. */
  onProgress?(done: number, total: number): void;
}

export interface InsightsServices {
  readonly store: RecordStore;
  readonly cache: Cache;
  readonly jobs: Pick<JobClient, 'run'>;
  readonly warn: Warn;
}

/** So many games are under way at once, so that the next is read while the worker examines one. */
const AT_ONCE = 8;

type Choosable = Pick<Summary, 'level' | 'date' | 'wallClock' | 'imported'>;

/** The games that fit, oldest first. One whose replay holds no date fits no range of days. */
export function chooseGames<Game extends Choosable>(games: readonly Game[], choice: GameChoice): Game[] {
  const { level, since = '', until = '', last = Infinity, origin } = choice;
  const isInRange = (day: string) => day !== '' && day >= since && (until === '' || day <= until);
  const counts = new Map<string, number>();
  return games
    .filter(
      (game) =>
        (level === undefined || game.level === level) &&
        (origin === undefined || game.imported === (origin === 'imported')) &&
        (since + until === '' || isInRange(dateLabel(game).slice(0, 10))),
    )
    .sort((a, b) => (a.date < b.date ? -1 : Number(a.date > b.date)))
    .reverse()
    .filter((game) => {
      const later = counts.get(game.level) ?? 0;
      counts.set(game.level, later + 1);
      return later < last;
    })
    .reverse();
}

/** The stored games that insights can look at. */
export async function endedGames(history: readonly Summary[]): Promise<Summary[]> {
  const { GAME } = await loadInsights();
  return history.filter(({ game, outcome }) => game === GAME && (outcome === 'won' || outcome === 'lost'));
}

/** Insights into the stored games. Only those that the cache lacks are read. */
export async function historyInsights(
  history: readonly Summary[],
  choice: GameChoice,
  { store, cache, jobs, warn }: InsightsServices,
  { signal, onProgress }: InsightsWatch = {},
): Promise<Insights> {
  const games = chooseGames(await endedGames(history), choice);
  // Findings stop at a game's first ending, which nothing changes.
  const keys = games.map(({ id, outcome, seconds }) => `stored ${id} ${outcome} ${seconds}`);
  const found = await readFindings(cache, keys);
  const missing = [...found.keys()].filter((at) => !found[at]);
  const waiting = missing.values();
  let done = 0;
  async function examineWaiting(): Promise<void> {
    for (const at of waiting) {
      signal?.throwIfAborted();
      const record = await readOrWarn(store, games[at].id, warn);
      const unplayable = (error: unknown) =>
        void warn({ code: 'left-untouched', file: games[at].id, cause: toProblem(error) });
      const findings = record && (await jobs.run('findings', [record], signal).catch(unplayable));
      if (findings) {
        found[at] = [findings];
        await writeFindings(cache, keys[at], [findings]);
      }
      onProgress?.(++done, missing.length);
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, examineWaiting));
  return sumUp(
    found.flatMap((findings) => findings ?? []),
    {},
    signal,
  );
}

/** Insights from findings, wherever they came from. A game that is among them twice counts once. */
export async function sumUp(
  found: readonly (Findings & Origin)[],
  choice: GameChoice,
  signal?: AbortSignal,
): Promise<Insights> {
  const leftOut: Partial<Record<LeftOutReason | 'repeated', number>> = {};
  const leaveOut = (reason: keyof typeof leftOut) => {
    leftOut[reason] = (leftOut[reason] ?? 0) + 1;
  };
  const games = new Map<string, ExaminedGame>();
  for (const findings of found) {
    if ('leftOut' in findings) leaveOut(findings.leftOut);
    else if (games.has(`${findings.id} ${findings.seconds}`)) leaveOut('repeated');
    else games.set(`${findings.id} ${findings.seconds}`, findings);
  }
  const yieldIfDue = createYielder();
  const levels = await (await loadInsights()).findInsights(chooseGames([...games.values()], choice), () => {
    signal?.throwIfAborted();
    return yieldIfDue();
  });
  return { levels, leftOut };
}
