import { describe, expect, it } from 'vitest';
import { fittingLayouts, scatteredPosition } from '../../../../test/mines-positions.ts';
import { hasShared, readShared } from '../../../../test/shared.ts';
import { Random } from '../../../core/random.ts';
import { parseExample } from '../cells.ts';
import { analyse } from './analyse.ts';

const at = (mines, ...rows) => parseExample(mines, rows.join(' '));

function catchProblem(position) {
  try {
    analyse(position);
  } catch (error) {
    return error.problem;
  }
  return undefined;
}

/** Small positions with flags and craters. Every other one has a number or its mine count spoiled. */
function* smallPositions(count) {
  const random = new Random('small');
  for (let i = 0; i < count; i++) {
    const size = { width: 1 + random.below(5), height: 1 + random.below(4) };
    const mines = random.below(Math.ceil((size.width * size.height) / 2));
    const { position, layout } = scatteredPosition({ ...size, mines }, 0.4, `small-${i}`);
    const marked = [...position.rows.join('')].map((mark, cell) => {
      if (mark !== '?') return i % 4 === 1 && random.below(5) === 0 ? String(random.below(4)) : mark;
      return random.below(8) > 0 ? mark : layout[cell] && random.below(2) ? '#' : 'F';
    });
    const rows = position.rows.map((_, y) => marked.slice(y * size.width, (y + 1) * size.width).join(''));
    yield { ...position, rows, mines: i % 4 === 3 ? random.below(8) : mines };
  }
}

describe('analyse', () => {
  it('agrees with brute force, on impossible positions too', () => {
    let impossible = 0;
    for (const position of smallPositions(1500)) {
      const layouts = fittingLayouts(position);
      if (layouts.length === 0) {
        expect(catchProblem(position)?.code).toMatch(/^(clashing-clues|impossible-mine-count)$/);
        impossible++;
        continue;
      }
      const marks = [...position.rows.join('')];
      const counts = marks.map((_, cell) => layouts.filter((layout) => layout[cell]).length);
      const covered = [...marks.keys()].filter((cell) => '?F'.includes(marks[cell]));
      const { probability, safe, mines, exact } = analyse(position);
      const errors = marks.map((mark, cell) =>
        Math.abs(probability[cell] - (mark === '#' ? 0 : counts[cell] / layouts.length)),
      );
      expect(Math.max(...errors)).toBeLessThan(1e-12);
      expect({ safe, mines, exact }).toEqual({
        safe: covered.filter((cell) => counts[cell] === 0),
        mines: covered.filter((cell) => counts[cell] === layouts.length),
        exact: true,
      });
    }
    expect(impossible).toBeGreaterThan(100);
  });

  it('names only the clues that clash', () => {
    expect(catchProblem(at(3, '4?1?', '????'))).toEqual({ code: 'clashing-clues', cells: [[0, 0]] });
    expect(catchProblem(at(5, '??????', '141??1')).cells).toEqual([[1, 1]]);
    expect(catchProblem(at(5, '??????', '14???1')).cells).toEqual([
      [0, 1],
      [1, 1],
    ]);
  });

  it('names clues that clash by themselves, and not without any one of them', () => {
    let several = 0;
    for (const position of smallPositions(3000)) {
      const cells = catchProblem(position)?.cells?.map(([x, y]) => y * position.width + x);
      if (!cells) continue;
      expect(fittingLayouts(position, cells)).toEqual([]);
      for (const spared of cells)
        expect(
          fittingLayouts(
            position,
            cells.filter((cell) => cell !== spared),
          ).length,
        ).toBeGreaterThan(0);
      if (cells.length > 1) several++;
    }
    expect(several).toBeGreaterThan(30);
  });

  it('gives the mine counts that would fit', () => {
    expect(catchProblem(at(5, '1???', '???#'))).toBeUndefined();
    expect(catchProblem(at(6, '1???', '???#'))).toEqual({
      code: 'impossible-mine-count',
      mines: 6,
      min: 2,
      max: 5,
    });
  });

  it('does not round a tiny chance to certainty', () => {
    // The clues share their three mines in nearly every layout, as the rest then have far more room.
    const rows = ['?????', '?3?3?', '?????'].map((row) => row.padEnd(1000, '?'));
    const { probability, safe, mines, exact } = analyse(
      at(6, ...rows, ...new Array(297).fill('?'.repeat(1000))),
    );
    expect({ safe, mines, exact }).toEqual({ safe: [], mines: [], exact: true });
    expect(probability[0]).toBeLessThan(1e-3);
  });

  it('proves only what is true when the work runs out, and still estimates well', () => {
    const { position } = scatteredPosition({ width: 40, height: 40, mines: 400 }, 0.3, 'tight');
    const truth = analyse(position);
    expect(truth.exact).toBe(true);
    const errors = [0, 1e4, 1e6].map((work) => {
      const { probability, safe, mines, exact } = analyse(position, work);
      expect(exact).toBe(false);
      expect(truth.safe).toEqual(expect.arrayContaining(safe));
      expect(truth.mines).toEqual(expect.arrayContaining(mines));
      return (
        probability.reduce((sum, chance, cell) => sum + Math.abs(chance - truth.probability[cell]), 0) / 1600
      );
    });
    expect(errors[2]).toBeLessThan(errors[0]);
    expect(errors[0]).toBeLessThan(0.1);
  });

  it('answers a huge tangled position, truthfully', () => {
    const { position, layout } = scatteredPosition({ width: 400, height: 400, mines: 56_000 }, 0.5, 'huge');
    const { safe, mines, exact } = analyse(position, 1e7);
    expect(exact).toBe(false);
    expect(safe.length).toBeGreaterThan(1000);
    expect(safe.some((cell) => layout[cell]) || mines.some((cell) => !layout[cell])).toBe(false);
  });

  it.runIf(hasShared)('matches the reference positions', () => {
    for (const line of readShared('reference/mines-positions.jsonl').trim().split('\n')) {
      const position = JSON.parse(line);
      const { probability, exact } = analyse(position);
      const error = Math.max(
        ...position.probability.map((chance, cell) => Math.abs(chance - probability[cell])),
      );
      expect(exact, position.id).toBe(true);
      expect(error, position.id).toBeLessThan(1e-9);
    }
  });
});
