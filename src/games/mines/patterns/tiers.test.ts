import { expect, test } from 'vitest';
import { ORIENTATIONS, safeByTier, scatteredPosition } from '../../../../test/mines-positions.ts';
import { cellAt, cellIndex } from '../../../core/grid.ts';
import { minesHint } from '../hint/hint.ts';
import { TIERS } from '../hint/types.ts';
import { classifyCell, classifyPosition } from './classify.ts';
import { orient, orientCell } from './orientations.ts';
import { keyDeduction } from './recognise.ts';
import { cellTier, readKnowledge } from './tiers.ts';

test('tiers of positions, cells and hints match brute force, in all 8 orientations', () => {
  const met = new Set();
  for (let seed = 0; seed < 150; seed++) {
    const { position } = scatteredPosition({ width: 4, height: 3, mines: 3 + (seed % 3) }, 0.45, `${seed}`);
    if (!/\d/.test(position.rows.join(''))) continue;
    const safe = safeByTier(position);
    const lowest = safe.findIndex((cells) => cells.length > 0);
    met.add(TIERS[lowest]);
    for (const orientation of ORIENTATIONS) {
      const turned = orient(position, orientation);
      const move = (cell) => orientCell(position, cellAt(position, cell), orientation);
      const found = classifyPosition(turned);
      expect(found?.tier ?? 'guessing').toBe(TIERS[lowest] ?? 'guessing');
      expect((found?.safe ?? []).toSorted()).toEqual((safe[lowest] ?? []).map(move).toSorted());
      const hint = minesHint(turned);
      expect(hint.kind === 'safe' ? keyDeduction(hint.deductions).rule : undefined).toBe(TIERS[lowest]);

      const knowledge = readKnowledge(turned);
      for (let cell = 0; cell < 12; cell++) {
        const tier = TIERS[safe.findIndex((cells) => cells.includes(cell))];
        expect(cellTier(knowledge, knowledge.paddedIndex(cellIndex(turned, move(cell))))).toBe(tier);
        const proof = classifyCell(turned, move(cell));
        expect(proof && keyDeduction(proof.deductions).rule).toBe(tier);
        if (proof) expect(proof.deductions.at(-1).safe).toContainEqual(move(cell));
      }
      expect(knowledge).toEqual(readKnowledge(turned));
    }
  }
  expect(met).toEqual(new Set([...TIERS, undefined]));
});
