import { Random } from '../../src/core/random.ts';
import { FEATURES } from '../../src/games/mines/guess/features.ts';
import { HIDDEN, predictWinChance, UNIT, weightedSum } from '../../src/games/mines/guess/network.ts';
import type { TrainingData } from './training-data.ts';

const BATCH = 128;
/** The λ of TD(λ): the weight of what really followed, against the network's own prediction. */
const LAMBDA = 0.5;
/** The λ for the long runs of safe moves between guesses. */
const FAR_LAMBDA = 0.7;

interface Example {
  readonly data: TrainingData;
  readonly row: number;
  readonly target: number;
}

const features = new Float64Array(FEATURES);

function load({ features: all }: TrainingData, row: number): Float64Array {
  for (let i = 0; i < FEATURES; i++) features[i] = all[row * FEATURES + i];
  return features;
}

/** Computes TD(λ) targets, backward through each game. A guess is averaged over its outcomes, to reduce variance. */
function makeExamples(data: TrainingData, weights: Float64Array, random: Random): Example[] {
  const examples: Example[] = [];
  for (const { samples, end } of data.games) {
    let target = end;
    let nextTarget = end;
    for (let i = samples.length - 1; i >= 0; i--) {
      const { row, round, guess } = samples[i];
      if (guess) {
        target = 0;
        for (let k = 0; k < guess.chances.length; k++) {
          const value = predictWinChance(weights, load(data, row + 1 + k));
          target +=
            guess.bonus *
            (guess.chances[k] * value + (k === guess.actual ? LAMBDA * (nextTarget - value) : 0));
        }
      }
      if (guess || round < 2 || random.below(3) === 0) examples.push({ data, row, target });
      nextTarget = target;
      if (!guess && !samples[i - 1]?.guess)
        target = FAR_LAMBDA * target + (1 - FAR_LAMBDA) * predictWinChance(weights, load(data, row));
    }
  }
  return examples;
}

/** Trains the weights with Adam on the cross-entropy loss. Standardises the features in place. */
export function learn(
  all: readonly TrainingData[],
  start: Float64Array,
  epochs: number,
  rate: number,
): Float64Array {
  const { means, scales } = standardise(all);
  const weights = rebase(start, means, scales);
  const random = new Random('learn');
  const gradient = new Float64Array(weights.length);
  const mean = new Float64Array(weights.length);
  const square = new Float64Array(weights.length).fill(0.01);
  for (let epoch = 0; epoch < epochs; epoch++) {
    const examples = all.flatMap((data) => makeExamples(data, weights, random));
    let loss = 0;
    for (let i = 0; i < examples.length; i++) {
      const pick = i + random.below(examples.length - i);
      const { data, row, target } = examples[pick];
      examples[pick] = examples[i];
      loss += addGradient(weights, load(data, row), target, gradient) ** 2;
      if (i % BATCH !== BATCH - 1) continue;
      const learningRate = rate * (1 - (epoch + i / examples.length) / epochs) ** 2;
      for (let w = 0; w < weights.length; w++) {
        mean[w] += 0.1 * (gradient[w] - mean[w]);
        square[w] += 0.002 * (gradient[w] ** 2 - square[w]);
        weights[w] -= (learningRate * mean[w]) / (Math.sqrt(square[w]) + 1e-6);
        gradient[w] = 0;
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
function standardise(all: readonly TrainingData[]): { means: Float64Array; scales: Float64Array } {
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

const activations = new Float64Array(HIDDEN);
const derivatives = new Float64Array(HIDDEN);

/** Backpropagation: adds one example's gradient to `gradient`, and returns the network's error on it. */
function addGradient(
  weights: Float64Array,
  features: Float64Array,
  target: number,
  gradient: Float64Array,
): number {
  let sum = weights[HIDDEN * UNIT];
  for (let unit = 0; unit < HIDDEN; unit++) {
    const input = weightedSum(weights, unit * UNIT, features);
    const root = Math.sqrt(input * input + 1);
    activations[unit] = input + root;
    derivatives[unit] = 1 + input / root;
    sum += weights[unit * UNIT + FEATURES + 1] * activations[unit];
  }
  const error = 1 / (1 + Math.exp(-sum)) - target;
  gradient[HIDDEN * UNIT] += error;
  for (let unit = 0; unit < HIDDEN; unit++) {
    const back = error * weights[unit * UNIT + FEATURES + 1] * derivatives[unit];
    for (let i = 0, w = unit * UNIT; i < FEATURES; i += 4, w += 4) {
      gradient[w] += back * features[i];
      gradient[w + 1] += back * features[i + 1];
      gradient[w + 2] += back * features[i + 2];
      gradient[w + 3] += back * features[i + 3];
    }
    gradient[unit * UNIT + FEATURES] += back;
    gradient[unit * UNIT + FEATURES + 1] += error * activations[unit];
  }
  return error;
}
