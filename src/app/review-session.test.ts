import { expect, test } from 'vitest';
import { folderPlace } from '../../test/folder-place.ts';
import { localJobs } from '../../test/jobs.ts';
import { onBoard, playAll } from '../../test/matches.ts';
import { MistakeCounter } from '../records/mistakes.ts';
import { markForReview, ReviewSession } from './review-session.ts';

function played(...actions) {
  const match = onBoard('S../.../*.*/...');
  playAll(match, ...actions);
  return match;
}
const lostGame = () => ReviewSession.open(played('flag 0 3', 'open 1 2', 'open 2 2').record, localJobs());

test('a step shows the position before its move, and only a step forward is animated', async () => {
  const session = await lostGame();
  const at = (step) => {
    session.goTo(step);
    const { position, outcome, last } = session.view.value;
    return [position.rows.slice(2).join('/'), outcome, last?.action];
  };
  expect(at(0)).toEqual(['???/???', 'unfinished', undefined]);
  expect(at(1)).toEqual(['???/F??', 'unfinished', 'flag 0 3']);
  expect(at(99)).toEqual(['?2?/F??', 'lost', undefined]);
  expect(at(-1)).toEqual(['???/???', 'unfinished', undefined]);
});

test('it knows the move that lost, and the key moments', async () => {
  const session = await lostGame();
  expect(session.turningPoint).toBe(2);
  expect([-1, 0, 2].map((step) => session.keyMomentAfter(step))).toEqual([0, 2, undefined]);
});

test('mistakes are counted by their kind', async () => {
  const counter = new MistakeCounter();
  counter.add('mines', (await lostGame()).review);
  counter.add('mines', (await ReviewSession.open(played('flag 0 3', 'flag 1 3').record, localJobs())).review);
  expect(counter.counts()).toEqual([
    { game: 'mines', kind: 'wrong-flag', times: 3, games: 2 },
    { game: 'mines', kind: 'blunder', times: 1, games: 1 },
  ]);
});

test('only a game that can still be played is marked as assisted by its review', async () => {
  const store = folderPlace().open();
  const [unfinished, ended] = [played('open 1 2'), played('stop')];
  expect([await markForReview(unfinished, store), await markForReview(ended, store)]).toEqual([true, false]);
  expect((await store.open(unfinished.header.id)).assisted).toBe(true);
});
