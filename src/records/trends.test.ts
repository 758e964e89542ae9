import { expect, test } from 'vitest';
import { stretchMeans } from './trends.ts';

test('a long trend is reduced to means, and a short one stays as it is', () => {
  expect(stretchMeans([1, 3, 10, 20, 5, 5], 3)).toEqual([2, 15, 5]);
  expect(stretchMeans([4, 8], 3)).toEqual([4, 8]);
});
