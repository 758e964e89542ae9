import { describe, expect, it } from 'vitest';
import { onBoard, playAll } from '../../test/matches.ts';
import { findLesson, LESSONS } from '../games/mines/course/lessons.ts';
import { reviewRecord } from '../records/review.ts';
import { chooseNextStep } from './next-step.ts';

const DAY = '2026-03-02';
let count = 0;

const game = (level, outcome, more = {}) => ({
  id: `game-${count++}`,
  game: level.startsWith('expedition') ? 'minefield' : 'mines',
  date: `${DAY}T10:00:00.000Z`,
  seed: level.endsWith('daily') ? `daily-${DAY}` : 'seed',
  level,
  outcome,
  assisted: false,
  resumable: outcome === 'unfinished',
  ...more,
});

const choose = (finished, games = [], attempts = []) =>
  chooseNextStep(finished, { small: true, readPlayed: async () => ({ games, attempts }) });

const reviewed = (rows, ...actions) => {
  const match = onBoard(rows);
  playAll(match, ...actions);
  return () => reviewRecord(match.record);
};
const blunder = reviewed('S.*.*', 'open 2 0');
const badLuck = reviewed('S.*/...', 'open 2 0');
const after = (ended, games, attempts, review = blunder) =>
  choose({ kind: 'game', game: ended, review }, games, attempts);

const wins = (length) => Array.from({ length }, () => game('beginner', 'won'));
const puzzleDone = [{ kind: 'daily', subject: DAY, solved: true }];

describe('after a game', () => {
  it.each([
    ["a beginner's avoidable loss", game('beginner', 'lost'), wins(2), 'review'],
    ['the same loss after three wins', game('beginner', 'lost'), wins(3), 'again'],
    ['a win', game('beginner', 'won'), [], 'again'],
    ['a game that was stopped', game('beginner', 'stopped'), [], 'again'],
    ['a won course game', game('beginner easy', 'won'), [], 'course'],
    ['one that was won before', game('beginner easy', 'won'), [game('beginner easy', 'won')], 'again'],
    ['one that was won with help', game('beginner easy', 'won', { assisted: true }), [], 'again'],
    ['a lost expedition', game('expedition easy', 'lost'), [], 'again'],
    ['the hardest expedition', game('expedition hard', 'won'), [], 'again'],
  ])('%s', async (_, ended, others, kind) => {
    expect((await after(ended, [ended, ...others])).kind).toBe(kind);
  });

  it('does not send a beginner to the review of a forced guess', async () => {
    expect((await after(game('beginner', 'lost'), [], [], badLuck)).kind).toBe('again');
  });

  it('leads from a won expedition to a harder one', async () => {
    const { request } = await after(game('expedition normal', 'won'));
    expect(request.settings).toMatchObject({ mode: 'expedition', difficulty: 'hard' });
  });

  it('reads neither the history nor a review for a loss on Expert', async () => {
    const refuse = () => Promise.reject(new Error('Too slow'));
    const finished = { kind: 'game', game: game('expert', 'lost'), review: refuse };
    expect(await chooseNextStep(finished, { small: false, readPlayed: refuse })).toEqual({ kind: 'again' });
  });
});

it('goes through the rest of a day, also before the game that ended is stored', async () => {
  const [mines, expedition] = [game('beginner daily', 'lost'), game('expedition normal daily', 'lost')];
  const stale = { ...mines, outcome: 'unfinished' };
  expect((await after(mines, [stale])).board).toMatchObject({ game: 'minefield', day: DAY });
  expect(await after(expedition, [mines])).toEqual({ kind: 'daily-puzzle', day: DAY });
  expect(await after(expedition, [mines], puzzleDone)).toEqual({ kind: 'again' });
  const puzzle = { kind: 'puzzles', mode: { kind: 'daily', day: DAY }, hasMissedToSee: false };
  expect((await choose(puzzle, [expedition], puzzleDone)).board.game).toBe('mines');
  expect(await choose(puzzle, [mines, expedition], puzzleDone)).toEqual({ kind: 'rated' });
});

it.each([
  ['storm', true, 'missed'],
  ['storm', false, 'again'],
  ['streak', true, 'again'],
  ['mistake', true, 'rated'],
])('after a run of %s, with missed puzzles to see: %s', async (kind, hasMissedToSee, step) => {
  expect((await choose({ kind: 'puzzles', mode: { kind }, hasMissedToSee })).kind).toBe(step);
});

it('leads from a lesson to the next, and from the test to the first that is left', async () => {
  expect((await choose({ kind: 'lesson', syllabus: findLesson('opening') })).lesson.name).toBe('flags');
  const passed = LESSONS.slice(0, 2).map(({ name }) => ({ kind: 'lesson', subject: name, solved: true }));
  expect((await choose({ kind: 'lesson', syllabus: 'test' }, [], passed)).lesson).toBe(LESSONS[2]);
});

it("leads from a review to the game if it can go on, or to its mistakes if they are the player's own", async () => {
  const review = { moves: [{ severity: 'mistake' }, { severity: 'mistake' }] };
  const [lost, unfinished] = [game('expert', 'lost'), game('expert', 'unfinished')];
  const afterReview = (subject, games) => choose({ kind: 'review', game: subject, review }, games);
  expect(await afterReview(unfinished, [unfinished])).toEqual({ kind: 'continue', id: unfinished.id });
  expect(await afterReview(lost, [lost])).toEqual({ kind: 'mistakes' });
  expect(await afterReview(lost, [])).toEqual({ kind: 'again' });
});
