import { describe, expect, test } from 'vitest';
import { GAMES } from '../games/list.ts';
import { parseTextBoard } from '../games/mines/formats/text-board.ts';
import { boardSettings } from '../games/mines/settings.ts';
import { countedGames } from './counted-games.ts';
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
        latestWins: [true, true, false, true],
        secondsByDifficulty: new Map([[100, 40]]),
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

test('imported games have bests of their own, or share those of the player who claims them', () => {
  const imported = (seconds) => game('won', seconds, { imported: true, seed: '' });
  const history = [game('won', 90), imported(80), imported(70)];
  const bests = (mine) =>
    levelStatistics(countedGames(history, mine)).map(({ level, bests }) => [level, bests.seconds]);
  expect(bests(false)).toEqual([
    ['expert imported', 70],
    ['expert', 90],
  ]);
  expect(bests(true)).toEqual([['expert', 70]]);
});

test('mastery counts the unassisted wins of the last 100 games', () => {
  const many = (count, ...details) => Array.from({ length: count }, () => game(...details));
  const [{ latestWins }] = levelStatistics([
    ...many(30, 'won', 9),
    ...many(80, 'lost', 9),
    ...many(5, 'won', 9, { assisted: true }),
  ]);
  expect([latestWins.filter(Boolean).length, latestWins.length]).toEqual([15, 100]);
});

test('best times are kept by 3BV, and apart for games in which no mine was flagged', () => {
  const win = (seconds, bbbv, flaggedMines) =>
    game('won', seconds, { score: { bbbv, solvedBbbv: bbbv, flaggedMines } });
  const [row] = levelStatistics([win(50, 120, 9), win(60, 120, 0), win(70, 180, 0), game('lost', 1)]);
  expect([...row.secondsByDifficulty]).toEqual([
    [120, 50],
    [180, 70],
  ]);
  expect(row.bests).toMatchObject({ seconds: 50, noFlagSeconds: 60 });
});

test('a flag that was taken off a mine still counts, and one on a safe cell does not', () => {
  const match = Match.start(GAMES.mines, boardSettings(parseTextBoard('*..\n..*')));
  const counts = ['flag 1 0', 'flag 0 0', 'flag 0 0'].map(
    (action) => match.play(action) && match.score().flaggedMines,
  );
  expect(counts).toEqual([0, 1, 1]);
});
