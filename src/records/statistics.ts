import { GAME_NAMES, type GameName } from '../games/list.ts';
import { oldestFirst, type Summary, speedOf } from './summary.ts';

/** The ended games of one game and level. A figure that no game has given is absent. */
export interface LevelStatistics {
  readonly game: GameName;
  readonly level: string;
  played: number;
  wins: number;
  /** Wins in a row. A win that could set no best neither adds to it nor breaks it. */
  streak: number;
  bestStreak: number;
  bestSeconds?: number;
  /** 3BV a second, in a win. */
  bestSpeed?: number;
  bestKills?: number;
  /** Present exactly for the games that are scored by kills rather than won. */
  meanKills?: number;
}

export type Best = 'bestSeconds' | 'bestSpeed' | 'bestKills';

/** A row for each game and level that has an ended game: games in menu order, the most played level first. */
export function levelStatistics(summaries: Iterable<Summary>): LevelStatistics[] {
  return tally(summaries).sort(
    (a, b) => GAME_NAMES.indexOf(a.game) - GAME_NAMES.indexOf(b.game) || b.played - a.played,
  );
}

/** The bests that a game which has just ended sets against the rest of the history. `history` may hold it too. */
export function newBests(game: Summary, history: Iterable<Summary>): Best[] {
  const others = [...history].filter(
    (other) => other.id !== game.id && other.game === game.game && other.level === game.level,
  );
  const [before] = tally(others);
  const [after] = tally([...others, game]);
  return (['bestSeconds', 'bestSpeed', 'bestKills'] as const).filter(
    (best) =>
      after?.[best] !== undefined && after[best] !== before?.[best] && after[best] === marksOf(game)[best],
  );
}

function tally(summaries: Iterable<Summary>): LevelStatistics[] {
  const rows = new Map<string, LevelStatistics>();
  const seen = new Set<string>();
  // Another program's replay may be anybody's game.
  for (const summary of [...summaries].filter(({ imported }) => !imported).sort(oldestFirst)) {
    const { game, level, seed } = summary;
    const key = `${game}\n${level}`;
    const board = `${key}\n${seed}`;
    const unaided = !summary.assisted && !seen.has(board);
    seen.add(board);
    if (summary.outcome === 'unfinished') continue;
    const row = rows.get(key) ?? { game, level, played: 0, wins: 0, streak: 0, bestStreak: 0 };
    rows.set(key, row);
    count(row, summary, unaided);
  }
  return [...rows.values()];
}

function count(row: LevelStatistics, summary: Summary, unaided: boolean): void {
  const { kills } = summary.score;
  row.played++;
  if (kills !== undefined) row.meanKills = ((row.meanKills ?? 0) * (row.played - 1) + kills) / row.played;
  if (summary.outcome === 'won') row.wins++;
  else row.streak = 0;
  if (!unaided) return;
  if (summary.outcome === 'won') row.bestStreak = Math.max(row.bestStreak, ++row.streak);
  const { bestSeconds, bestSpeed, bestKills } = marksOf(summary);
  if (bestSeconds !== undefined) row.bestSeconds = Math.min(row.bestSeconds ?? Infinity, bestSeconds);
  if (bestSpeed !== undefined) row.bestSpeed = Math.max(row.bestSpeed ?? 0, bestSpeed);
  if (bestKills !== undefined) row.bestKills = Math.max(row.bestKills ?? 0, bestKills);
}

/** What one game offers toward each best. No kill at all is no achievement. */
function marksOf(summary: Summary): Partial<Record<Best, number>> {
  const bestKills = summary.score.kills || undefined;
  if (summary.outcome !== 'won') return { bestKills };
  return { bestKills, bestSeconds: summary.seconds, bestSpeed: speedOf(summary) };
}
