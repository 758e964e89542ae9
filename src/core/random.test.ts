import { expect, test } from 'vitest';
import { Random } from './random.ts';

const draws = (random, bound = 1000) => Array.from({ length: 6 }, () => random.below(bound));

test('the stream is frozen, since stored games replay from it', () => {
  expect(
    [draws(new Random('')), draws(new Random('petak')), draws(new Random('kecoak 🪳', 'wave', 3), 7)].join(
      ' | ',
    ),
  ).toMatchInlineSnapshot(`"99,194,567,761,299,868 | 120,185,816,481,191,567 | 1,3,4,3,4,1"`);
});

test('a seed is the same text however its accents were typed', () => {
  expect(draws(new Random('caf\u00e9'))).toEqual(draws(new Random('cafe\u0301')));
});

test('a mark winds the stream back', () => {
  const random = new Random('mark');
  const rewind = random.mark();
  const first = draws(random);
  expect(draws(random)).not.toEqual(first);
  rewind();
  expect(draws(random)).toEqual(first);
});

test('the first draws of neighbouring seeds are independent', () => {
  const pairs = new Array(64).fill(0);
  for (let i = 0; i < 32_000; i++)
    pairs[new Random(`${2 * i}`).below(8) * 8 + new Random(`${2 * i + 1}`).below(8)]++;
  // The 99.9th percentile of chi-squared with 63 degrees of freedom.
  expect(pairs.reduce((sum, seen) => sum + (seen - 500) ** 2 / 500, 0)).toBeLessThan(103.5);
});
