import { expect, test } from 'vitest';
import { Random } from '../../core/random.ts';
import { Match } from '../../records/match.ts';
import { playedGame } from '../../records/played-game.ts';
import { formatRecord, parseRecord } from '../../records/record.ts';
import { minesReviewWords } from '../../text/mines/review.ts';
import { coach } from './coach.ts';
import { mines } from './game.ts';
import { decodeLayout } from './layout.ts';

test('in a race a mine leaves a crater, and the game still replays, gets safe hints and is reviewed', () => {
  let craters = 0;
  for (let seed = 0; seed < 25; seed++) {
    const board = coach.prepare({ width: 9, height: 9, mines: 15, noGuess: true }, `${seed}`);
    const layout = decodeLayout(board.layout, board);
    const match = Match.start(mines, { ...board, mode: 'race' }, { seed: `${seed}` });
    const bot = coach.bots.random(new Random(`${seed}`));
    let hits = 0;
    while (match.outcome === 'unfinished') {
      const position = coach.checkPosition(match.position());
      const { safe } = coach.solve(position);
      expect(safe.length).toBeGreaterThan(0);
      expect(safe.filter(([x, y]) => layout[y * 9 + x])).toEqual([]);
      const [x, y] = coach.hint(position).action.split(' ').slice(1).map(Number);
      expect(layout[y * 9 + x]).toBe(0);
      if (match.play(bot(position)).events.at(-1).type === 'exploded') hits++;
    }
    expect(match.outcome).toBe('won');
    expect(match.position().rows.join('').split('#')).toHaveLength(hits + 1);
    expect(Match.replay(parseRecord(formatRecord(match.record))).position()).toEqual(match.position());
    const review = coach.review(playedGame(match.record));
    expect(review.moves.filter(({ exploded }) => exploded)).toHaveLength(hits);
    if (hits > 1) expect(minesReviewWords.en.verdict(review, false)).toContain(`${hits} moves hit a mine`);
    craters += hits;
  }
  expect(craters).toBeGreaterThan(100);
});
