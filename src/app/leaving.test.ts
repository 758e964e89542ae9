import { expect, test } from 'vitest';
import { onBoard, playAll } from '../../test/matches.ts';
import { robot } from '../games/robot/game.ts';
import { Match } from '../records/match.ts';
import { Leaving } from './leaving.ts';

function leave(match, options = {}) {
  const [gone, opened] = [[], []];
  const store = { open: async (id) => void opened.push(id) };
  const go = (...way) => gone.push(way);
  return { gone, opened, leaving: new Leaving(match, { store, wayBackMs: 0, go, ...options }) };
}

const newMines = () => onBoard('*.*./..*./*...');

test('Minesweeper restarts at once and offers the way back, and stopping asks', () => {
  const match = newMines();
  playAll(match, 'open 1 0');
  const { leaving, gone } = leave(match);
  leaving.request('again');
  leaving.request('stop');
  expect([gone, leaving.asking.value]).toEqual([[['again', match.header.id]], 'stop']);
});

test('another game asks first, and only a retry is to end it', () => {
  const match = Match.start(robot, { width: 10, height: 10 }, { seed: 'a' });
  ['forward', 'back'].some((move) => match.play(move).ok);
  const { leaving, gone } = leave(match);
  for (const [way, yes] of [
    ['again', false],
    ['again', true],
    ['retry', true],
  ]) {
    leaving.request(way);
    leaving.answer(yes);
  }
  expect(gone).toEqual([
    ['again', undefined],
    ['retry', match.header.id],
  ]);
});

test('the way back passes through untouched games, and closes once the player moves on', () => {
  const match = newMines();
  const { leaving, gone, opened } = leave(match, { left: 'earlier', wayBackMs: Infinity });
  leaving.request('again');
  playAll(match, 'open 1 0');
  expect([gone, leaving.left.value, opened]).toEqual([[['again', 'earlier']], 'earlier', []]);
  match.noteHint();
  expect([leaving.left.value, opened]).toEqual([undefined, ['earlier']]);
});
