import { Random } from '../../src/core/random.ts';
import { FEATURES } from '../../src/games/mines/guess/features.ts';
import { HIDDEN, inputOf, UNIT, worthOf } from '../../src/games/mines/guess/worth.ts';
import type { Lessons } from './lessons.ts';

const BATCH = 128;
/** How far a target trusts what really followed over the network's own opinion of it: TD(λ). */
const LAMBDA = 0.5;
/** The same, across the long stretches between guesses. */
const FAR_LAMBDA = 0.7;

interface Example {
  readonly lessons: Lessons;
  readonly row: number;
  readonly target: number;
}

const features = new Float64Array(FEATURES);

function load({ features: all }: Lessons, row: number): Float64Array {
  for (let i = 0; i < FEATURES; i++) features[i] = all[row * FEATURES + i];
  return features;
}

/** Works each game backward. A guess counts by all its outcomes, so that its luck drops out. */
function examplesOf(lessons: Lessons, weights: Float64Array, random: Random): Example[] {
  const examples: Example[] = [];
  for (const { steps, end } of lessons.games) {
    let target = end;
    let lucky = end;
    for (let i = steps.length - 1; i >= 0; i--) {
      const { row, round, guess } = steps[i];
      if (guess) {
        target = 0;
        for (let k = 0; k < guess.chances.length; k++) {
          const worth = worthOf(weights, load(lessons, row + 1 + k));
          target +=
            guess.relief * (guess.chances[k] * worth + (k === guess.came ? LAMBDA * (lucky - worth) : 0));
        }
      }
      if (guess || round < 2 || random.below(3) === 0) examples.push({ lessons, row, target });
      lucky = target;
      if (!guess && !steps[i - 1]?.guess)
        target = FAR_LAMBDA * target + (1 - FAR_LAMBDA) * worthOf(weights, load(lessons, row));
    }
  }
  return examples;
}

/** Improves weights by Adam on the cross-entropy. The lessons' features are rescaled in place. */
export function learn(
  all: readonly Lessons[],
  start: Float64Array,
  epochs: number,
  rate: number,
): Float64Array {
  const { means, scales } = standardise(all);
  const weights = rebase(start, means, scales);
  const random = new Random('learn');
  const slope = new Float64Array(weights.length);
  const mean = new Float64Array(weights.length);
  const square = new Float64Array(weights.length).fill(0.01);
  for (let epoch = 0; epoch < epochs; epoch++) {
    const examples = all.flatMap((lessons) => examplesOf(lessons, weights, random));
    let loss = 0;
    for (let i = 0; i < examples.length; i++) {
      const pick = i + random.below(examples.length - i);
      const { lessons, row, target } = examples[pick];
      examples[pick] = examples[i];
      loss += addSlope(weights, load(lessons, row), target, slope) ** 2;
      if (i % BATCH !== BATCH - 1) continue;
      const step = rate * (1 - (epoch + i / examples.length) / epochs) ** 2;
      for (let w = 0; w < weights.length; w++) {
        mean[w] += 0.1 * (slope[w] - mean[w]);
        square[w] += 0.002 * (slope[w] ** 2 - square[w]);
        weights[w] -= (step * mean[w]) / (Math.sqrt(square[w]) + 1e-6);
        slope[w] = 0;
      }
    }
    console.log(
      `epoch ${epoch}: ${examples.length} examples, error ${Math.sqrt(loss / examples.length).toFixed(5)}`,
    );
  }
  return rebase(
    weights,
    means.map((mean, i) => -mean * scales[i]),
    scales.map((scale) => 1 / scale),
  );
}

/** Gives every feature mean 0 and variance 1, which speeds learning. */
function standardise(all: readonly Lessons[]): { means: Float64Array; scales: Float64Array } {
  const sample = all[0].features;
  const rows = sample.length / FEATURES;
  const means = new Float64Array(FEATURES);
  const variances = new Float64Array(FEATURES).fill(0.01);
  for (let i = 0; i < sample.length; i++) means[i % FEATURES] += sample[i] / rows;
  for (let i = 0; i < sample.length; i++)
    variances[i % FEATURES] += (sample[i] - means[i % FEATURES]) ** 2 / rows;
  const scales = variances.map((variance) => 1 / Math.sqrt(variance));
  for (const { features } of all) {
    for (let i = 0; i < features.length; i++)
      features[i] = (features[i] - means[i % FEATURES]) * scales[i % FEATURES];
  }
  return { means, scales };
}

/** The weights that give the same answers once each feature x is replaced by (x - mean) × scale. */
function rebase(old: Float64Array, means: Float64Array, scales: Float64Array): Float64Array {
  const weights = old.slice();
  for (let first = 0; first < HIDDEN * UNIT; first += UNIT) {
    for (let i = 0; i < FEATURES; i++) {
      weights[first + FEATURES] += weights[first + i] * means[i];
      weights[first + i] /= scales[i];
    }
  }
  return weights;
}

const ramps = new Float64Array(HIDDEN);
const tilts = new Float64Array(HIDDEN);

/** Adds one example's gradient to `slope`, and returns the network's error on it. */
function addSlope(
  weights: Float64Array,
  features: Float64Array,
  target: number,
  slope: Float64Array,
): number {
  let sum = weights[HIDDEN * UNIT];
  for (let unit = 0; unit < HIDDEN; unit++) {
    const input = inputOf(weights, unit * UNIT, features);
    const root = Math.sqrt(input * input + 1);
    ramps[unit] = input + root;
    tilts[unit] = 1 + input / root;
    sum += weights[unit * UNIT + FEATURES + 1] * ramps[unit];
  }
  const error = 1 / (1 + Math.exp(-sum)) - target;
  slope[HIDDEN * UNIT] += error;
  for (let unit = 0; unit < HIDDEN; unit++) {
    const back = error * weights[unit * UNIT + FEATURES + 1] * tilts[unit];
    for (let i = 0, w = unit * UNIT; i < FEATURES; i += 4, w += 4) {
      slope[w] += back * features[i];
      slope[w + 1] += back * features[i + 1];
      slope[w + 2] += back * features[i + 2];
      slope[w + 3] += back * features[i + 3];
    }
    slope[unit * UNIT + FEATURES] += back;
    slope[unit * UNIT + FEATURES + 1] += error * ramps[unit];
  }
  return error;
}
