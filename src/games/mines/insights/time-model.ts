import { PATTERN_NAMES, PATTERN_TIERS, type PatternName, type PatternTier } from '../patterns/catalogue.ts';
import { type Estimate, margin, mean, meanVariance, sum } from './estimate.ts';
import {
  FINE_DISTANCE,
  FIRST_REASONING,
  joinPlainMoves,
  listMoves,
  type MoveGroup,
  MoveRow,
} from './features.ts';
import type { GameFindings } from './findings.ts';
import { addScaled, dot, type Fit, LeastSquares } from './regression.ts';

/** A pattern is measured by itself once it was met in this many games. Rarer ones are pooled by tier. */
const PATTERN_GAMES = 5;
const FINE_DISTANCE_ACTIONS = 1500;
/** A wait counts as a break, not as thinking, if it is longer than both of these. */
const BREAK_MS = 20_000;
const BREAK_MEDIANS = 30;

/** Awaited after each game, so that a long run can be cancelled. */
export type Checkpoint = () => Promise<void> | undefined;

/** A kind of reasoning that has its own column. Without a pattern, it is the rest of its tier. */
export interface ReasoningKind {
  readonly tier: PatternTier;
  readonly pattern?: PatternName;
  readonly cause: number;
}

/** A move, and how many of its milliseconds the fit attributes to some causes. */
export interface CostlyMove {
  readonly action: number;
  readonly ms: number;
}

interface FittedGame {
  /** By cause. */
  readonly ms: Float64Array;
  readonly met: Uint8Array;
  /** Xᵀe: this game's features times its residuals. */
  readonly score: Float64Array;
  readonly breakMs: number;
}

/** A linear fit of each move's time on its clicks, its distance and its reasoning, over the games of one level. */
export class TimeModel {
  readonly kinds: readonly ReasoningKind[];
  readonly #size: number;
  readonly #breakMs: number;
  readonly #games: FittedGame[] = [];
  /** The features of all games, by cause. */
  readonly #totals: Float64Array[];
  readonly #row = new MoveRow();
  #fit: Fit;

  private constructor(games: readonly GameFindings[]) {
    this.kinds = findKinds(games);
    this.#size = FIRST_REASONING + this.kinds.length;
    this.#breakMs = Math.max(BREAK_MS, BREAK_MEDIANS * medianMs(games));
    this.#totals = Array.from({ length: this.#size }, () => new Float64Array(this.#size));
    this.#fit = new LeastSquares(this.#size).fit();
  }

  static async fit(games: readonly GameFindings[], checkpoint?: Checkpoint): Promise<TimeModel> {
    const model = new TimeModel(games);
    const squares = new LeastSquares(model.#size);
    for (const game of games) {
      model.#forEachRow(game, 'joined', (row, moves) =>
        squares.add(row, moves.count, moves.ms, moves.squares),
      );
      await checkpoint?.();
    }
    const actions = sum(games.map(({ verbs }) => verbs.length));
    model.#fit = squares.fit(actions < FINE_DISTANCE_ACTIONS ? FINE_DISTANCE : []);
    for (const game of games) {
      model.#games.push(model.#fitGame(game));
      await checkpoint?.();
    }
    return model;
  }

  /** The seconds that each game spent in breaks. */
  get breaks(): number[] {
    return this.#games.map(({ breakMs }) => breakMs / 1000);
  }

  /** How many moves needed these kinds of reasoning. */
  count(causes: readonly number[]): number {
    return sum(causes.map((cause) => this.#totals[cause][cause]));
  }

  gamesWith(causes: readonly number[]): number {
    return this.#games.filter(({ met }) => causes.some((cause) => met[cause])).length;
  }

  /** The seconds per game attributed to these causes, plus any that were `measured` in each game without the fit. */
  seconds(causes: readonly number[], measured?: readonly number[]): Estimate {
    const own = this.#games.map(
      ({ ms }, at) => causes.reduce((total, cause) => total + ms[cause], 0) / 1000 + (measured?.[at] ?? 0),
    );
    return this.#estimate(causes, 1 / (1000 * this.#games.length), own);
  }

  /** How much longer a move with this reasoning takes than one that is the same but needs one number. */
  extraMs(causes: readonly number[]): Estimate {
    const scale = 1 / Math.max(1, this.count(causes));
    const value = dot(this.#fit.coefficients, this.#features(causes, scale));
    return this.#estimate(
      causes,
      scale,
      this.#games.map(() => value),
    );
  }

  /** The move of a game that lost the most to these causes. A reasoning cause also takes the move's residual. */
  costliestMove(game: GameFindings, causes: readonly number[]): CostlyMove | undefined {
    const { coefficients } = this.#fit;
    let worst: CostlyMove | undefined;
    this.#forEachRow(game, 'single', (row, { ms: took, last: action }) => {
      let [owed, beyondRest] = [0, took];
      for (let term = 0; term < row.length; term++) {
        const ms = coefficients[row.columns[term]] * row.values[term];
        if (causes.includes(row.causes[term])) owed += ms;
        else beyondRest -= ms;
      }
      const ms = owed !== 0 && causes[0] >= FIRST_REASONING ? beyondRest : Math.min(beyondRest, owed);
      if (ms > (worst?.ms ?? 0)) worst = { action, ms };
    });
    return worst;
  }

  /** Uses the cluster-robust variance, with games as clusters. That is too small for rare causes, so the OLS one is its floor. */
  #estimate(causes: readonly number[], scale: number, own: readonly number[]): Estimate {
    const features = this.#features(causes, scale);
    const weights = this.#fit.solve(features);
    const byGame = this.#games.map(({ score }, at) => own[at] + own.length * dot(weights, score));
    const variance = Math.max(meanVariance(byGame), this.#fit.variance * dot(weights, features));
    return { value: mean(own), margin: margin(variance, this.gamesWith(causes)), byGame };
  }

  #features(causes: readonly number[], scale: number): Float64Array {
    const features = new Float64Array(this.#size);
    for (const cause of causes) addScaled(features, this.#totals[cause], scale);
    return features;
  }

  #fitGame(game: GameFindings): FittedGame {
    const { coefficients } = this.#fit;
    const [ms, score] = [new Float64Array(this.#size), new Float64Array(this.#size)];
    const met = new Uint8Array(this.#size);
    const totals = this.#totals;
    const breakMs = this.#forEachRow(game, 'joined', ({ length, causes, columns, values }, moves) => {
      let residual = moves.ms;
      for (let term = 0; term < length; term++) {
        const value = values[term] * moves.count;
        const fitted = coefficients[columns[term]] * value;
        residual -= fitted;
        ms[causes[term]] += fitted;
        met[causes[term]] = 1;
        totals[causes[term]][columns[term]] += value;
      }
      for (let term = 0; term < length; term++) score[columns[term]] += values[term] * residual;
    });
    return { ms, met, score, breakMs };
  }

  /** Skips breaks, and returns their milliseconds. */
  #forEachRow(
    game: GameFindings,
    plainMoves: 'joined' | 'single',
    visit: (row: MoveRow, moves: MoveGroup) => void,
  ): number {
    const find = (tier: PatternTier, pattern?: PatternName) =>
      this.kinds.find((kind) => kind.tier === tier && kind.pattern === pattern)?.cause;
    const columns = new Uint8Array(game.verbs.length);
    for (const { action, tier, pattern } of game.reasoning)
      columns[action] = find(tier, pattern) ?? find(tier) ?? 0;
    let breakMs = 0;
    const moves = listMoves(game).filter(({ ms }) => {
      if (ms > this.#breakMs) breakMs += ms;
      return ms <= this.#breakMs;
    });
    for (const group of plainMoves === 'joined' ? joinPlainMoves(game, moves, columns) : moves) {
      this.#row.read(game, group.first, group.last, columns[group.last]);
      visit(this.#row, group);
    }
    return breakMs;
  }
}

function findKinds(games: readonly GameFindings[]): ReasoningKind[] {
  const kinds: Omit<ReasoningKind, 'cause'>[] = [];
  for (const tier of PATTERN_TIERS) {
    // The games in which each pattern came up, at most `PATTERN_GAMES` of them.
    const met = new Map<PatternName | undefined, GameFindings[]>();
    for (const game of games) {
      for (const move of game.reasoning) {
        if (move.tier !== tier) continue;
        const found = met.get(move.pattern);
        if (!found) met.set(move.pattern, [game]);
        else if (found.length < PATTERN_GAMES && found.at(-1) !== game) found.push(game);
      }
    }
    const common = PATTERN_NAMES.filter((pattern) => met.get(pattern)?.length === PATTERN_GAMES);
    kinds.push(...common.map((pattern) => ({ tier, pattern })));
    if (common.length < met.size) kinds.push({ tier, pattern: undefined });
  }
  return kinds.map((kind, at) => ({ ...kind, cause: FIRST_REASONING + at }));
}

/** The usual time of a move, from at most 200 games spread evenly over the list. */
function medianMs(games: readonly GameFindings[]): number {
  const times: number[] = [];
  for (let at = 0; at < games.length; at += Math.ceil(games.length / 200))
    for (const { ms } of listMoves(games[at])) times.push(ms);
  return Float64Array.from(times).sort()[times.length >> 1] ?? 0;
}
