import { GAME_NAMES, type GameName, gameByName } from '../games/list.ts';
import { oldestFirst, type Summary } from '../records/summary.ts';

export const RESULTS = ['won', 'lost', 'unfinished'] as const;
export const ORIGINS = ['own', 'imported'] as const;
export const ORDERS = ['newest', 'oldest', 'time', 'score', '3bv'] as const;

/** Which games to list, and in what order. What is left out does not narrow the list. */
export interface ListChoice {
  readonly game?: GameName;
  /** A level, or its first words: `expert` takes in `expert no-guess`. */
  readonly level?: string;
  /** `lost` is any ending but a win. */
  readonly result?: (typeof RESULTS)[number];
  readonly origin?: (typeof ORIGINS)[number];
  /** Without one, the games stay in the order given. */
  readonly order?: (typeof ORDERS)[number];
}

function isChosen(summary: Summary, { game, level, result, origin }: ListChoice): boolean {
  const { outcome, imported } = summary;
  return (
    (!game || summary.game === game) &&
    (!level || `${summary.level} `.startsWith(`${level} `)) &&
    (!result || result === (outcome === 'won' || outcome === 'unfinished' ? outcome : 'lost')) &&
    (!origin || imported === (origin === 'imported'))
  );
}

/** Lower comes first. A game without such a figure comes last. */
const RANKS: Readonly<Record<NonNullable<ListChoice['order']>, (summary: Summary) => number | undefined>> = {
  newest: () => 0,
  oldest: () => 0,
  time: ({ outcome, seconds }) => (outcome === 'won' ? seconds : undefined),
  score(summary) {
    const score = gameByName(summary.game)
      .bests.find(({ better }) => better === 'higher')
      ?.value(summary);
    return score === undefined ? undefined : -score;
  },
  '3bv': (summary) => gameByName(summary.game).boardDifficulty?.(summary.score),
};

export function listGames(games: readonly Summary[], choice: ListChoice): Summary[] {
  const { order } = choice;
  const chosen = games.filter((summary) => isChosen(summary, choice));
  if (!order) return chosen;
  const direction = order === 'oldest' ? 1 : -1;
  return chosen
    .map((summary) => ({ summary, rank: RANKS[order](summary) ?? Number.MAX_VALUE }))
    .sort((a, b) => a.rank - b.rank || direction * oldestFirst(a.summary, b.summary))
    .map(({ summary }) => summary);
}

/** Each game and level that occurs, in menu order. */
export function listLevels(games: readonly Summary[]): Pick<Summary, 'game' | 'level'>[] {
  const levels = new Map(
    games.map(({ game, level }) => [`${GAME_NAMES.indexOf(game)} ${level}`, { game, level }]),
  );
  return [...levels].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, level]) => level);
}
