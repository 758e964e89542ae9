import { FEATURES } from './features.ts';

export const HIDDEN = 32;
/** Each hidden unit has a weight per feature, a bias and a weight in the output. The output's bias comes last. */
export const UNIT = FEATURES + 2;

/** The chance to win, not counting true 50/50s, as predicted by a neural network with one hidden layer. */
export function predictWinChance(weights: Float64Array, features: Float64Array): number {
  let sum = weights[HIDDEN * UNIT];
  for (let first = 0; first < HIDDEN * UNIT; first += UNIT) {
    const input = weightedSum(weights, first, features);
    // Squareplus activation (a smooth ReLU). ReLU's kink would reorder near-equal guesses by accident.
    sum += weights[first + FEATURES + 1] * (input + Math.sqrt(input * input + 1));
  }
  return 1 / (1 + Math.exp(-sum));
}

/** The weighted sum for the hidden unit whose weights start at `first`. The loop is unrolled by four for speed. */
export function weightedSum(weights: Float64Array, first: number, features: Float64Array): number {
  let input = weights[first + FEATURES];
  for (let i = 0, w = first; i < FEATURES; i += 4, w += 4) {
    input +=
      weights[w] * features[i] +
      weights[w + 1] * features[i + 1] +
      (weights[w + 2] * features[i + 2] + weights[w + 3] * features[i + 3]);
  }
  return input;
}
