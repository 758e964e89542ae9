import { describe, expect, it } from 'vitest';
import { fittingLayouts, scatteredPosition } from '../../../../test/mines-positions.ts';
import { neighbours } from '../../../core/grid.ts';
import { parseExample } from '../cells.ts';
import { analyse } from '../solver/analyse.ts';
import { bestGuess, isGoodGuess } from './best-guess.ts';

const at = (mines, ...rows) => parseExample(mines, rows.join(' '));
const expert = (...rows) => at(99, ...Array.from({ length: 16 }, (_, y) => (rows[y] ?? '').padEnd(30, '?')));
const best = (position) => bestGuess(position, analyse(position));
const isGood = (position, cell) => isGoodGuess(position, analyse(position), cell);

/** For each cell, how many layouts perfect play wins after opening it, by plain search with no shortcuts. */
function winsByCell(position) {
  const all = fittingLayouts(position);
  const covered = [...position.rows.join('')].flatMap((mark, cell) => (mark === '?' ? [cell] : []));
  const shows = all.map((layout) =>
    layout.map((mine, cell) =>
      mine ? 'mine' : neighbours(position, cell).filter((other) => layout[other]).length,
    ),
  );
  const known = new Map();
  const after = (ids, cell) => {
    const groups = {};
    for (const id of ids)
      if (shows[id][cell] !== 'mine') groups[shows[id][cell]] = [...(groups[shows[id][cell]] ?? []), id];
    return Object.values(groups).reduce((sum, group) => sum + wins(group), 0);
  };
  const wins = (ids) => {
    const moves = covered.filter((cell) => ids.some((id) => shows[id][cell] !== shows[ids[0]][cell]));
    if (!known.has(ids.join())) known.set(ids.join(), Math.max(1, ...moves.map((cell) => after(ids, cell))));
    return known.get(ids.join());
  };
  return new Map(covered.map((cell) => [cell, after([...all.keys()], cell)]));
}

describe('bestGuess', () => {
  it('plays small positions perfectly, and calls just the perfect guesses good', () => {
    let riskier = 0;
    let tried = 0;
    for (let i = 0; tried < 150; i++) {
      const { position } = scatteredPosition(
        { width: 3 + (i % 3), height: 3, mines: 3 + (i % 2) },
        0.3,
        `end-${i}`,
      );
      const analysis = analyse({ ...position, firstClick: 'any' });
      const layouts = fittingLayouts(position).length;
      if (analysis.safe.length > 0 || layouts < 2 || layouts > 90 || !/\d/.test(position.rows.join()))
        continue;
      tried++;
      const wins = winsByCell(position);
      const most = Math.max(...wins.values());
      const cell = bestGuess(position, analysis);
      expect(wins.get(cell), position.rows.join('/')).toBe(most);
      for (const [other, won] of wins)
        expect(isGoodGuess(position, analysis, other), `${position.rows.join('/')} ${other}`).toBe(
          won === most,
        );
      if (analysis.probability.some((chance) => chance > 0 && chance < analysis.probability[cell] - 1e-9))
        riskier++;
    }
    expect(riskier).toBeGreaterThan(0);
  });

  it('starts in a corner, or further in when an opening is promised', () => {
    expect(best(expert())).toBe(0);
    expect(best({ ...expert(), firstClick: 'opening' })).toBe(3 * 30 + 3);
    expect(best({ ...at(8, '???', '???', '???'), firstClick: 'opening' })).toBe(0);
    expect(isGood(expert(), 200)).toBe(true);
  });

  it('tries another corner after a 1, and any corner is as good', () => {
    const position = expert('1');
    const corners = [29, 450, 479];
    expect(corners).toContain(best(position));
    expect(corners.map((cell) => isGood(position, cell))).toEqual([true, true, true]);
    expect([1, 255].map((cell) => isGood(position, cell))).toEqual([false, false]);
  });

  it('takes a 50/50 that nothing can settle before safer guesses', () => {
    // Craters hide the two cells in the corner from every cell that could tell them apart.
    const position = expert('??#', '36#', '###');
    expect([0, 1]).toContain(best(position));
    expect([0, 1].map((cell) => isGood(position, cell))).toEqual([true, true]);
  });

  it('prefers a safe cell, and has nothing to offer when only mines are covered', () => {
    expect(best(at(1, '0?', '??', '??'))).toBe(1);
    expect(isGood(at(1, '0?', '??', '??'), 4)).toBe(false);
    expect(best(at(1, '1F'))).toBe(-1);
  });

  it('gives a covered cell on a board too big to study', () => {
    for (const side of [120, 600]) {
      const rows = Array.from({ length: side }, (_, y) => (y % 3 === 1 ? '?4?' : '???').repeat(side / 3));
      expect(rows.join('')[best(at((4 * side * side) / 9, ...rows))]).toBe('?');
    }
  });
});
