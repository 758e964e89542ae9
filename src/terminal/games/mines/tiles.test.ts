import { expect, test } from 'vitest';
import { Theme } from '../../screen/theme.ts';
import { chanceTile } from './tiles.ts';

test.each([1, 4, 8, 24])('chances side by side look different, with %i bits of colour', (depth) => {
  const theme = new Theme(depth, false, false);
  for (const chance of [0.12, 0.73]) {
    const [left, right] = [0, 1].map((x) => theme.sequence(chanceTile(chance, x, 0).style));
    expect(left).not.toBe(right);
  }
});
