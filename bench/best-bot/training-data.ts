import { bestSafeCell } from '../../src/games/mines/guess/candidates.ts';
import { extractFeatures, FEATURES, SAFE_CELLS } from '../../src/games/mines/guess/features.ts';
import { FiftyFifties } from '../../src/games/mines/guess/fifty-fifty.ts';
import type { SearchNode } from '../../src/games/mines/guess/search-node.ts';
import { type SavedGame, SelfPlay } from './self-play.ts';

/** One position of a training game. `row` is its row in `TrainingData.features`. */
export interface Sample {
  readonly row: number;
  /** How many rounds of safe cells were opened since the last guess. */
  readonly round: number;
  /** If a guess was made here: its outcomes, in the rows after `row`, and the actual one (-1 for a mine). */
  readonly guess?: { readonly chances: number[]; readonly bonus: number; readonly actual: number };
}

export interface TrainingData {
  readonly features: Float32Array;
  readonly games: { readonly samples: Sample[]; readonly end: number }[];
}

/** Replays games, and extracts the features of their positions and of every outcome of each guess. */
export function makeTrainingData(played: readonly SavedGame[]): TrainingData {
  let features = new Float32Array(1024 * FEATURES);
  const scratch = new Float64Array(FEATURES);
  let rows = 0;
  const keep = (row: Float64Array): number => {
    if (rows * FEATURES === features.length) {
      const full = features;
      features = new Float32Array(2 * full.length);
      features.set(full);
    }
    features.set(row, rows * FEATURES);
    return rows++;
  };
  const addOutcomes = (game: SelfPlay, node: SearchNode, index: number, bonus: number): Sample['guess'] => {
    const outcomes = game.outcomes(node, index);
    for (const outcome of outcomes) keep(outcome.features);
    return {
      chances: outcomes.map(({ chance }) => chance),
      bonus,
      actual: outcomes.findIndex(({ happens }) => happens),
    };
  };
  const games = played.map(({ level, rule, seed, guesses, result }) => {
    const game = new SelfPlay(level, rule, seed);
    const samples: Sample[] = [];
    for (let round = 0, guessed = 0; game.knowledge.unknown > 0; round++) {
      // Far from a guess, positions only pass values backward, so a few of them are enough.
      if (round > 3) game.openSimple(8);
      let node: SearchNode = game.node();
      extractFeatures(node, scratch);
      const row = keep(scratch);
      const safeCell =
        round <= 3 && scratch[SAFE_CELLS] <= 1 ? bestSafeCell(node, node.frontier()) : undefined;
      if (safeCell !== undefined) {
        samples.push({ row, round, guess: addOutcomes(game, node, safeCell, 1) });
        game.open(safeCell);
        continue;
      }
      const { safe, mines } = game.markProved(node);
      if (safe > 0 || game.knowledge.unknown === 0) {
        samples.push({ row, round });
        continue;
      }
      if (mines > 0) node = game.node();
      const fiftyFifties = new FiftyFifties(node, node.candidateIndices());
      if (guessed === guesses.length) {
        samples.push({ row, round });
        return { samples, end: Math.min(1, result / fiftyFifties.survivalChance) };
      }
      const index = guesses[guessed++];
      const bonus = fiftyFifties.bonus(index);
      samples.push({ row, round, guess: addOutcomes(game, node, index, bonus) });
      if (!game.open(index)) break;
      round = -1;
    }
    return { samples, end: 1 };
  });
  return { features: features.slice(0, rows * FEATURES), games };
}
