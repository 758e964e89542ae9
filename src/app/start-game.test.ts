import { expect, onTestFinished, test, vi } from 'vitest';
import { folderPlace } from '../../test/folder-place.ts';
import { localJobs } from '../../test/jobs.ts';
import { dailyMinefield } from '../games/minefield/game.ts';
import { dailyBoard, mines } from '../games/mines/game.ts';
import { LEVELS } from '../games/mines/settings.ts';
import { today } from '../records/clock.ts';
import { matchLabel } from '../text/match-label.ts';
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
  vi.setSystemTime('2026-03-01T12:00:00Z');
  onTestFinished(() => void vi.useRealTimers());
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
  const second = await daily('beginner');
  expect(second.record.entries).toEqual([]);
  expect([first.assisted, second.assisted]).toEqual([false, true]);
  expect([first, second].map(({ header }) => matchLabel(header, 'en'))).toEqual([
    'Beginner, daily',
    'Beginner, daily, second go',
  ]);
});

test("a past day's game goes on too, and its title has the date", async () => {
  const services = newServices();
  const daily = () => startGame('minefield', dailyMinefield('2026-01-05'), services);
  const first = await daily();
  first.play('wait');
  await services.store.save(first.record);
  expect((await daily()).record).toEqual(first.record);
  expect(matchLabel(first.header, 'en')).toBe('daily 2026-01-05');
});
