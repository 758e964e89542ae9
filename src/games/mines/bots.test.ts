import { describe, expect, it } from 'vitest';
import { parseAction } from '../../core/action.ts';
import { cellIndex } from '../../core/grid.ts';
import { Random } from '../../core/random.ts';
import { bots } from './bots.ts';
import { mines } from './game.ts';
import { bestGuess } from './guess/best-guess.ts';
import { LEVELS } from './settings.ts';
import { analyse } from './solver/analyse.ts';

function play(name, board, seed, watch) {
  const state = mines.rules[0].start(mines.rules[0].checkSettings({ ...board, firstClick: 'safe' }), seed);
  const bot = bots[name](new Random(seed, 'bot'));
  while (state.outcome === 'unfinished') {
    const position = state.position();
    const action = parseAction(bot(position), mines.rules[0].grammar);
    watch?.(position, cellIndex(position, [action.at.x, action.at.y]));
    if ('code' in state.apply(action)) throw new Error(`${name} was refused in game ${seed}`);
  }
}

const seeds = (count) => Array.from({ length: count }, (_, i) => `bots-${i}`);

describe('the built-in bots', () => {
  it('greedy always opens a safest cell', () => {
    for (const seed of seeds(20)) {
      play('greedy', LEVELS.intermediate, seed, (position, cell) => {
        const { probability, safe } = analyse(position);
        const least = safe.length > 0 ? 0 : Math.min(...probability.filter((chance) => chance > 0));
        expect(probability[cell]).toBeCloseTo(least, 8);
      });
    }
  });

  it('best opens a safe cell if there is one, and else the guess that hints give', () => {
    let guesses = 0;
    for (const seed of seeds(15)) {
      play('best', LEVELS.expert, seed, (position, cell) => {
        const analysis = analyse(position);
        if (analysis.safe.length === 0) guesses++;
        expect(analysis.safe.length > 0 ? analysis.safe : [bestGuess(position, analysis)]).toContain(cell);
      });
    }
    expect(guesses).toBeGreaterThan(30);
  });

  it('random opens any covered cell, and the same ones for the same seed', () => {
    const position = { game: 'mines', width: 3, height: 2, mines: 1, rows: ['1?F', '???'] };
    const moves = (seed) => {
      const bot = bots.random(new Random(seed));
      return Array.from({ length: 40 }, () => bot(position));
    };
    expect(new Set(moves('a'))).toEqual(new Set(['open 1 0', 'open 0 1', 'open 1 1', 'open 2 1']));
    expect(moves('a')).toEqual(moves('a'));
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
          expect(() => play(name, { width, height, mines: count }, seed)).not.toThrow();
    }
  });
});
