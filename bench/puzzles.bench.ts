// The CPU time to make one puzzle: of each tier, of each pattern, and near a rating.
import { PATTERN_NAMES, PATTERN_TIERS } from '../src/games/mines/patterns/catalogue.ts';
import { generatePuzzle, type PuzzleRequest } from '../src/games/mines/puzzles/generate.ts';
import { cpuTime, median, quantile, report } from './measure.ts';

function measure(request: PuzzleRequest, count: number) {
  const ratings: number[] = [];
  const times = Array.from({ length: count }, (_, seed) =>
    cpuTime(() => ratings.push(generatePuzzle(request, `bench/${seed}`).rating)),
  );
  return { times, ratings };
}

for (const tier of PATTERN_TIERS) {
  const { times } = measure({ tier }, 200);
  report(`${tier}: median`, median(times), 'ms', 50);
  report(`${tier}: p99`, quantile(times, 0.99), 'ms');
}
for (const pattern of PATTERN_NAMES)
  report(`pattern ${pattern}: median`, median(measure({ pattern }, 9).times), 'ms');
for (const rating of [500, 1000, 1500, 2000, 2500]) {
  const { times, ratings } = measure({ rating }, 30);
  report(`near ${rating}: median`, median(times), 'ms');
  report(`near ${rating}: median distance`, median(ratings.map((found) => Math.abs(found - rating))), '');
}
