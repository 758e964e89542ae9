import { describe, expect, it } from 'vitest';
import { parseAction } from '../../core/action.ts';
import { indexOf } from '../../core/grid.ts';
import { Random } from '../../core/random.ts';
import { bots } from './bots.ts';
import { mines } from './game.ts';
import { bestGuess } from './guess/best-guess.ts';
import { LEVELS } from './settings.ts';
import { analyse } from './solver/analyse.ts';

function wins(name, board, seed, watch) {
  const round = mines.start(mines.checkSettings({ ...board, firstClick: 'safe' }), seed);
  const bot = bots[name](new Random(seed, 'bot'));
  while (round.outcome === 'unfinished') {
    const position = round.position();
    const action = parseAction(bot(position), mines.grammar);
    watch?.(position, indexOf(position, [action.at.x, action.at.y]));
    if ('code' in round.apply(action)) throw new Error(`${name} was refused in game ${seed}`);
  }
  return round.outcome === 'won';
}

const seeds = (count) => Array.from({ length: count }, (_, i) => `bots-${i}`);

describe('the built-in bots', () => {
  it('greedy always opens a safest cell', () => {
    for (const seed of seeds(20)) {
      wins('greedy', LEVELS.intermediate, seed, (position, cell) => {
        const { probability, safe } = analyse(position);
        const least = safe.length > 0 ? 0 : Math.min(...probability.filter((chance) => chance > 0));
        expect(probability[cell]).toBeCloseTo(least, 8);
      });
    }
  });

  it('best opens a safe cell if there is one, and else the guess that hints give', () => {
    let guesses = 0;
    for (const seed of seeds(15)) {
      wins('best', LEVELS.expert, seed, (position, cell) => {
        const analysis = analyse(position);
        if (analysis.safe.length === 0) guesses++;
        expect(analysis.safe.length > 0 ? analysis.safe : [bestGuess(position, analysis)]).toContain(cell);
      });
    }
    expect(guesses).toBeGreaterThan(30);
  });

  it('best beats greedy, which beats random', () => {
    const board = { width: 8, height: 8, mines: 15 };
    const [random, greedy, best] = ['random', 'greedy', 'best'].map(
      (name) => seeds(600).filter((seed) => wins(name, board, seed)).length,
    );
    expect(random).toBeLessThan(5);
    expect(greedy).toBeGreaterThan(150);
    expect(best).toBeGreaterThan(greedy);
  });

  it('finish odd boards without a refused move', () => {
    const boards = [
      [1, 1, 0],
      [1, 12, 4],
      [2, 2, 3],
      [40, 2, 20],
      [6, 6, 30],
      [60, 60, 700],
    ];
    for (const [width, height, count] of boards) {
      for (const name of ['greedy', 'best'])
        for (const seed of seeds(3))
          expect(() => wins(name, { width, height, mines: count }, seed)).not.toThrow();
    }
  });
});
