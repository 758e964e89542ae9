import { bestSafeCell } from '../../src/games/mines/guess/candidates.ts';
import { describe, FEATURES, SAFE_CELLS } from '../../src/games/mines/guess/features.ts';
import { FiftyFifties } from '../../src/games/mines/guess/fifty-fifty.ts';
import type { Scene } from '../../src/games/mines/guess/scene.ts';
import { type Played, SelfPlay } from './self-play.ts';

/** A position on a game's way. Numbers that stand for positions are rows of `Lessons.features`. */
export interface Step {
  readonly row: number;
  /** How many rounds of safe cells were opened since the last guess. */
  readonly round: number;
  /** If a guess was made here: its outcomes, in the rows after `row`, and the one that came (-1 for a mine). */
  readonly guess?: { readonly chances: number[]; readonly relief: number; readonly came: number };
}

export interface Lessons {
  readonly features: Float32Array;
  readonly games: { readonly steps: Step[]; readonly end: number }[];
}

/** Replays games, describing the positions on the way and all that each guess could have led to. */
export function lessonsOf(played: readonly Played[]): Lessons {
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
  const tryOut = (game: SelfPlay, scene: Scene, spot: number, relief: number): Step['guess'] => {
    const outcomes = game.outcomes(scene, spot);
    for (const outcome of outcomes) keep(outcome.features);
    return {
      chances: outcomes.map(({ chance }) => chance),
      relief,
      came: outcomes.findIndex(({ happens }) => happens),
    };
  };
  const games = played.map(({ level, rule, seed, guesses, result }) => {
    const game = new SelfPlay(level, rule, seed);
    const steps: Step[] = [];
    for (let round = 0, guessed = 0; game.knowledge.unknown > 0; round++) {
      // Far from a guess, positions only carry worth backward, so a few are enough.
      if (round > 3) game.openEasy(8);
      let scene: Scene = game.scene();
      describe(scene, scratch);
      const row = keep(scratch);
      const lead = round <= 3 && scratch[SAFE_CELLS] <= 1 ? bestSafeCell(scene, scene.frontier()) : undefined;
      if (lead !== undefined) {
        steps.push({ row, round, guess: tryOut(game, scene, lead, 1) });
        game.open(lead);
        continue;
      }
      const { safe, mines } = game.settle(scene);
      if (safe > 0 || game.knowledge.unknown === 0) {
        steps.push({ row, round });
        continue;
      }
      if (mines > 0) scene = game.scene();
      const fiftyFifties = new FiftyFifties(scene, scene.notableSpots());
      if (guessed === guesses.length) {
        steps.push({ row, round });
        return { steps, end: Math.min(1, result / fiftyFifties.spared) };
      }
      const spot = guesses[guessed++];
      const relief = fiftyFifties.relief(spot);
      steps.push({ row, round, guess: tryOut(game, scene, spot, relief) });
      if (!game.open(spot)) break;
      round = -1;
    }
    return { steps, end: 1 };
  });
  return { features: features.slice(0, rows * FEATURES), games };
}
