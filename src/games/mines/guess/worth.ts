import { FEATURES } from './features.ts';

export const HIDDEN = 32;
/** Each hidden unit has a weight per feature, a bias and a weight in the output. The output's bias comes last. */
export const UNIT = FEATURES + 2;

/** The chance to win from a position, not counting true 50/50s, as a small network judges it from `features`. */
export function worthOf(weights: Float64Array, features: Float64Array): number {
  let sum = weights[HIDDEN * UNIT];
  for (let first = 0; first < HIDDEN * UNIT; first += UNIT) {
    const input = inputOf(weights, first, features);
    // A rounded ramp: a corner would make near-equal guesses change places by accident.
    sum += weights[first + FEATURES + 1] * (input + Math.sqrt(input * input + 1));
  }
  return 1 / (1 + Math.exp(-sum));
}

/** The input of the hidden unit whose weights start at `first`. Four terms at a time keep the processor busy. */
export function inputOf(weights: Float64Array, first: number, features: Float64Array): number {
  let input = weights[first + FEATURES];
  for (let i = 0, w = first; i < FEATURES; i += 4, w += 4) {
    input +=
      weights[w] * features[i] +
      weights[w + 1] * features[i + 1] +
      (weights[w + 2] * features[i + 2] + weights[w + 3] * features[i + 3]);
  }
  return input;
}
