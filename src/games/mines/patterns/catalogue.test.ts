import { expect, test } from 'vitest';
import { ORIENTATIONS } from '../../../../test/mines-positions.ts';
import { analyse } from '../solver/analyse.ts';
import { PATTERNS } from './catalogue.ts';
import { classifyPosition } from './classify.ts';
import { orient } from './orientations.ts';

test.each(PATTERNS)(
  'the example of $name is of that pattern in all 8 orientations',
  ({ name, tier, position }) => {
    expect(analyse(position).exact).toBe(true);
    for (const orientation of ORIENTATIONS)
      expect(classifyPosition(orient(position, orientation))).toMatchObject({ tier, pattern: name });
  },
);
