import { describe, expect, test } from 'vitest';
import { GAMES } from '../games/list.ts';
import { parseTextBoard } from '../games/mines/formats/text-board.ts';
import { boardSettings } from '../games/mines/settings.ts';
import { Match } from './match.ts';
import { levelStatistics, newBests } from './statistics.ts';
import { summarize } from './summary.ts';

let games = 0;
const game = (outcome, seconds, more = {}) => ({
  id: `g${++games}`,
  game: 'mines',
  date: new Date(games * 1000).toISOString(),
  level: 'expert',
  seed: `s${games}`,
  outcome,
  seconds,
  score: { bbbv: 100, solvedBbbv: 100 },
  assisted: false,
  imported: false,
  resumable: false,
  ...more,
});
const hunt = (kills, more = {}) =>
  game('over', 9, { game: 'robot', level: '9x9', score: { kills }, ...more });

describe('a summary', () => {
  const start = () => Match.start(GAMES.mines, boardSettings(parseTextBoard('*..\n..*')));

  test('keeps the first ending of a loss that was undone and then won', () => {
    const match = start();
    for (const action of ['0 0', 'undo']) match.play(action);
    expect(summarize(match)).toMatchObject({ outcome: 'lost', assisted: true, resumable: true });
    for (const action of ['1 0', '2 0', '0 1', '1 1']) match.play(action);
    expect(match.outcome).toBe('won');
    expect(summarize(match)).toMatchObject({ outcome: 'lost', resumable: false });
  });

  test('hides the 3BV of a game in play', () => {
    expect(summarize(start()).score).toEqual({});
  });

  test("gives an imported replay's own time", () => {
    const header = { ...start().header, source: { format: 'avf', seconds: 12.34 } };
    const summary = summarize(Match.replay({ header, entries: [] }));
    expect(summary).toMatchObject({ seconds: 12.34, level: '3x2/2', imported: true, resumable: false });
  });
});

describe('statistics', () => {
  test('count wins, streaks and bests in the order of play', () => {
    const played = [
      game('won', 50),
      game('won', 40),
      game('lost', 1),
      game('unfinished', 2),
      game('won', 80),
    ];
    expect(levelStatistics(played.toReversed())).toEqual([
      {
        game: 'mines',
        level: 'expert',
        played: 4,
        wins: 3,
        streak: 1,
        bestStreak: 2,
        bests: { seconds: 40, speed: 2.5 },
      },
    ]);
  });

  test('take no best from an assisted game, a second go or an imported replay', () => {
    const played = [
      game('unfinished', 5, { seed: 'daily' }),
      game('won', 50),
      game('won', 1, { assisted: true }),
      game('won', 2, { seed: 'daily' }),
      game('won', 3, { imported: true }),
    ];
    expect(levelStatistics(played)).toMatchObject([
      { wins: 3, bestStreak: 1, bests: { seconds: 50, speed: 2 } },
    ]);
  });

  test('keep games and levels apart, and score a hunt by kills', () => {
    const rows = levelStatistics([
      hunt(3),
      hunt(9, { assisted: true }),
      hunt(6),
      game('lost', 1, { level: 'beginner' }),
    ]);
    expect(rows).toMatchObject([{ level: 'beginner' }, { played: 3, bests: { kills: 6 }, meanPoints: 6 }]);
    expect(rows[0].meanPoints).toBeUndefined();
  });

  test('name the bests that a game beats, and none that it only equals', () => {
    const history = [game('won', 50), hunt(4)];
    const slowButDense = game('won', 60, { score: { bbbv: 200, solvedBbbv: 200 } });
    expect(newBests(game('won', 49), history)).toEqual(['seconds', 'speed']);
    expect(newBests(slowButDense, [...history, slowButDense])).toEqual(['speed']);
    expect(newBests(hunt(5), history)).toEqual(['kills']);
    for (const none of [game('won', 50), game('lost', 1), game('won', 1, { assisted: true }), hunt(4)]) {
      expect(newBests(none, history)).toEqual([]);
    }
    expect(newBests(hunt(0), [])).toEqual([]);
  });
});
