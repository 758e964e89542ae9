import { expect, test } from 'vitest';
import { folderPlace } from '../../test/folder-place.ts';
import { localJobs } from '../../test/jobs.ts';
import { dailyBoard, mines } from '../games/mines/game.ts';
import { LEVELS } from '../games/mines/settings.ts';
import { today } from '../records/clock.ts';
import { startGame } from './start-game.ts';

const newServices = () => ({ store: folderPlace().open(), jobs: localJobs() });

test('only a board that has to be found needs the worker', async () => {
  const services = newServices();
  await startGame('mines', { settings: LEVELS.beginner }, services);
  expect(services.jobs.calls).toEqual([]);
  const match = await startGame('mines', mines.again({ ...LEVELS.beginner, noGuess: true }), services);
  expect(match.settings).toMatchObject({ noGuess: true, layout: expect.any(String) });
});

test('a daily game goes on while it is under way, and only at its own level', async () => {
  const services = newServices();
  const daily = (level) => startGame('mines', dailyBoard(today(), LEVELS[level]), services);
  const first = await daily('beginner');
  const covered = first.position().rows.join('').indexOf('?');
  first.play(`flag ${covered % 9} ${Math.floor(covered / 9)}`);
  await services.store.save(first.record);
  expect((await daily('beginner')).record).toEqual(first.record);
  expect((await daily('intermediate')).record.entries).toEqual([]);
  first.play('stop');
  await services.store.save(first.record);
  expect((await daily('beginner')).record.entries).toEqual([]);
});
