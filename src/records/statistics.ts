import type { GameName } from '../games/list.ts';
import { GAME_NAMES, gameByName } from '../games/list.ts';
import { hasLevelWord } from './level.ts';
import type { Summary } from './summary.ts';
import { oldestFirst } from './summary.ts';

const MASTERY_GAMES = 100;

/** The ended games of one game and level. */
export interface LevelStatistics {
  readonly game: GameName;
  readonly level: string;
  played: number;
  wins: number;
  /** Wins in a row. A win that could set no best neither adds to it nor breaks it. */
  streak: number;
  bestStreak: number;
  /** The latest games, at most `MASTERY_GAMES`, oldest first: whether each was a win that could set a best. */
  readonly latestWins: boolean[];
  /** The best time for each value of the game's `boardDifficulty`. */
  readonly secondsByDifficulty: Map<number, number>;
  /** By the names of the game's `bests`. One that no game has set is absent. */
  readonly bests: Partial<Record<string, number>>;
  /** Present exactly for the games that are ranked by points rather than won. */
  meanPoints?: number;
}

/** A row for each game and level that has an ended game: games in menu order, the most played level first. */
export function levelStatistics(summaries: Iterable<Summary>): LevelStatistics[] {
  const rows = new Map<string, LevelStatistics>();
  const seen = new Set<string>();
  // Imported games count only as `countedGames` presents them.
  for (const summary of [...summaries].filter(({ imported }) => !imported).sort(oldestFirst)) {
    const { game, level, seed } = summary;
    const key = `${game}\n${level}`;
    const board = `${key}\n${seed}`;
    // A race has its own rules and its own clock, so it sets no best.
    const unaided = !summary.assisted && !seen.has(board) && !hasLevelWord(level, 'race');
    seen.add(board);
    if (summary.outcome === 'unfinished') continue;
    const row: LevelStatistics = rows.get(key) ?? {
      game,
      level,
      played: 0,
      wins: 0,
      streak: 0,
      bestStreak: 0,
      latestWins: [],
      secondsByDifficulty: new Map(),
      bests: {},
    };
    rows.set(key, row);
    addGame(row, summary, unaided);
  }
  return [...rows.values()].sort(
    (a, b) => GAME_NAMES.indexOf(a.game) - GAME_NAMES.indexOf(b.game) || b.played - a.played,
  );
}

/** The names of the bests that a game which has just ended sets against the history. `history` may hold it too. */
export function newBests(summary: Summary, history: Iterable<Summary>): string[] {
  const others = [...history].filter(
    ({ id, game, level }) => id !== summary.id && game === summary.game && level === summary.level,
  );
  const before = levelStatistics(others).at(0)?.bests ?? {};
  const after = levelStatistics([...others, summary]).at(0)?.bests ?? {};
  const isSet = (name: string, value: number | undefined) =>
    value !== undefined && value === after[name] && value !== before[name];
  return gameByName(summary.game)
    .bests.filter((best) => isSet(best.name, best.value(summary)))
    .map(({ name }) => name);
}

function addGame(row: LevelStatistics, summary: Summary, unaided: boolean): void {
  const game = gameByName(summary.game);
  const points = game.points(summary.score);
  row.played++;
  if (points !== undefined) row.meanPoints = ((row.meanPoints ?? 0) * (row.played - 1) + points) / row.played;
  if (summary.outcome === 'won') row.wins++;
  else row.streak = 0;
  if (row.latestWins.push(unaided && summary.outcome === 'won') > MASTERY_GAMES) row.latestWins.shift();
  if (!unaided) return;
  const difficulty = summary.outcome === 'won' ? game.boardDifficulty?.(summary.score) : undefined;
  if (difficulty !== undefined && summary.seconds < (row.secondsByDifficulty.get(difficulty) ?? Infinity))
    row.secondsByDifficulty.set(difficulty, summary.seconds);
  if (summary.outcome === 'won') row.bestStreak = Math.max(row.bestStreak, ++row.streak);
  for (const best of game.bests) {
    const value = best.value(summary);
    if (value === undefined) continue;
    row.bests[best.name] = (best.better === 'higher' ? Math.max : Math.min)(
      row.bests[best.name] ?? value,
      value,
    );
  }
}
