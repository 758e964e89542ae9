import { expect, test } from 'vitest';
import { playAll, randomMatch } from '../../../test/matches.ts';
import { Random } from '../../core/random.ts';
import { Match } from '../../records/match.ts';
import { matchAt, playedGame } from '../../records/played-game.ts';
import { robotReviewWords } from '../../text/robot/review.ts';
import { bots } from './bots.ts';
import { robot } from './game.ts';
import { reviewRobot } from './review.ts';

const MAP = { width: 7, height: 6 };
const reviewMatch = ({ record }) => reviewRobot(playedGame(record));

function playedBy(name, seed) {
  const match = Match.start(robot, MAP, { seed });
  const bot = bots[name](new Random(seed, 'bot'));
  while (match.outcome === 'unfinished') playAll(match, bot(match.position()));
  return reviewMatch(match);
}

test('best play gives nothing away, and its graph ends at the score', () => {
  const review = playedBy('best', 'a');
  expect(new Set(review.moves.map(({ grade }) => grade))).toEqual(new Set(['best']));
  expect(review.skill).toBeCloseTo(review.expected, 3);
  expect(review.moves.at(-1).value).toBe(review.kills);
  expect(review.keyMoments).toEqual([]);
});

test.each(['best', 'random'])('luck averages out for the %s bot', (name) => {
  const reviews = Array.from({ length: 300 }, (_, seed) => playedBy(name, `${seed}`));
  const mean = (field) => reviews.reduce((sum, review) => sum + review[field], 0) / reviews.length;
  expect(Math.abs(mean('luck'))).toBeLessThan(0.15);
  expect(mean('givenAway') > 3).toBe(name === 'random');
});

test('a move that was taken back is graded, but costs nothing in the end', () => {
  const match = Match.start(robot, { width: 2, height: 2 }, { seed: 'a' });
  playAll(match, match.position().roach.x === 0 ? 'right' : 'forward', 'undo', 'stop');
  const review = reviewMatch(match);
  expect(review.moves).toMatchObject([{ grade: 'mistake', better: 'shoot' }]);
  expect(review.givenAway).toBe(0);
  expect(review.luck).toBeCloseTo(0, 4);
});

test('any game gets words in both languages', () => {
  for (let seed = 0; seed < 20; seed++) {
    const match = randomMatch(robot, `${seed}`);
    const review = reviewMatch(match);
    for (const words of [robotReviewWords.en, robotReviewWords.id]) {
      const moves = review.moves.map((move) =>
        words.move(move, matchAt(match.record, move.entry).position()),
      );
      expect([words.verdict(review), words.figures(review), moves].join()).not.toMatch(
        /undefined|NaN|-0[.,]00/,
      );
    }
  }
});
