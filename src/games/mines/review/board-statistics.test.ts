import { expect, test } from 'vitest';
import { neighbours } from '../../../core/grid.ts';
import { Random } from '../../../core/random.ts';
import { findOpenings } from '../bbbv.ts';
import { parseTextBoard } from '../formats/text-board.ts';
import { layMines } from '../layout.ts';
import { boardStatistics } from './board-statistics.ts';

/** ZiNi as it is defined, with every gain worked out afresh at each step. */
function plainZini(board, human) {
  const { width, height, layout } = board;
  const { counts, openings, lone } = findOpenings(board, layout);
  const done = new Set();
  const safe = Array.from(layout, (_, at) => (at % height) * width + Math.floor(at / height)).filter(
    (cell) => !layout[cell],
  );
  const open = (cell) => {
    for (const other of counts[cell] ? [cell] : openings.find((opening) => opening.includes(cell)))
      done.add(other);
  };
  const chordGain = (cell) => {
    const left = [cell, ...neighbours(board, cell)].filter((other) => !done.has(other));
    const unopened = openings.filter((opening) => opening.includes(cell) && !done.has(opening[0]));
    return (
      left.reduce((sum, other) => sum + lone[other] - layout[other], unopened.length) -
      (done.has(cell) ? 1 : 2)
    );
  };
  let clicks = human ? openings.length : 0;
  if (human) for (const [zero] of openings) open(zero);
  for (; safe.some((cell) => !done.has(cell)); clicks++) {
    const candidates = safe.filter((cell) => !human || done.has(cell));
    const gains = candidates.map(chordGain);
    if (Math.max(...gains) < 0) {
      open(safe.find((cell) => !done.has(cell) && (lone[cell] || !counts[cell])));
      continue;
    }
    const best = candidates[gains.indexOf(Math.max(...gains))];
    const block = [best, ...neighbours(board, best)];
    clicks += block.filter((cell) => !done.has(cell) && (cell === best || layout[cell])).length;
    block.forEach(open);
  }
  return clicks;
}

test('ZiNi agrees with its definition on every shape and density', () => {
  for (let seed = 0; seed < 300; seed++) {
    const random = new Random(String(seed), 'zini');
    const [width, height] = [1 + random.below(11), 1 + random.below(11)];
    const cells = width * height;
    const board = {
      width,
      height,
      layout: layMines(cells, random.below(1 + random.below(cells)), [], random),
    };
    expect(boardStatistics(board), `seed ${seed}`).toMatchObject({
      zini: plainZini(board, false),
      hzini: plainZini(board, true),
    });
  }
});

test('counts openings and islands', () => {
  expect(boardStatistics(parseTextBoard('..*.*.*..*..*'))).toMatchObject({
    bbbv: 7,
    openings: 1,
    islands: 4,
  });
});
