import { expect, it } from 'vitest';
import { fittingLayouts, scatteredPosition } from '../../../../test/mines-positions.ts';
import { neighbours } from '../../../core/grid.ts';
import { Knowledge } from '../solver/knowledge.ts';
import { countLayouts, jointChance, visitOutcomes } from './layout-counts.ts';

it('answers "what if" as brute force does, and leaves no trace', () => {
  for (let i = 0; i < 60; i++) {
    const { position } = scatteredPosition({ width: 5, height: 3, mines: 3 + (i % 3) }, 0.3, `if-${i}`);
    const layouts = fittingLayouts(position);
    const share = (test) => layouts.filter(test).length / layouts.length;
    const knowledge = new Knowledge(position);
    knowledge.read(position.rows);
    const before = structuredClone({ ...knowledge });
    const budget = { work: 1e9 };
    const layoutCounts = countLayouts(knowledge, budget);
    const indices = knowledge.unknownIndices();
    for (const index of indices) {
      const cell = knowledge.unpaddedIndex(index);
      if (layouts.every((layout) => layout[cell])) continue;
      const chances = new Array(9).fill(0);
      visitOutcomes(knowledge, layoutCounts, index, budget, ({ mines, chance }) => {
        chances[mines] = chance;
        return true;
      });
      const shown = (layout) => neighbours(position, cell).filter((other) => layout[other]).length;
      chances.forEach((chance, mines) => {
        expect(chance).toBeCloseTo(
          share((layout) => !layout[cell] && shown(layout) === mines),
          10,
        );
      });
      if (index === indices[0]) continue;
      const expected = share((layout) => layout[cell] && !layout[knowledge.unpaddedIndex(indices[0])]);
      expect(jointChance(knowledge, layoutCounts, [index], [indices[0]], budget)).toBeCloseTo(expected, 10);
    }
    expect({ ...knowledge }).toEqual(before);
  }
});
