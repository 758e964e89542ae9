import { LEVELS } from '../../src/games/mines/settings.ts';
import {
  boardRows,
  button,
  cell,
  cellCentre,
  ending,
  expect,
  expectRows,
  fingersOn,
  gauge,
  nextFrame,
  PHONE,
  tap,
  test,
} from './app.ts';

test.use(PHONE);

const cellSize = async (page) =>
  nextFrame(page).then(async () => (await cell(page, 0, 0).boundingBox()).width);

test('taps, a hold and the switch play Minesweeper to both endings', async ({ page, open }) => {
  await open('*../.../..*');
  const touch = await fingersOn(page);
  await touch('Start', await cellCentre(page, 0, 0));
  await expectRows(page, 'F??/???/???');
  // Holding on flags no second time, and lifting digs nothing.
  await page.waitForTimeout(900);
  await touch('End');
  await expect(page.getByRole('radio', { name: 'Flag' })).toBeInViewport();
  await page.getByRole('radio', { name: 'Flag' }).tap();
  await tap(page, 2, 2);
  await expectRows(page, 'F??/???/??F');
  await page.getByRole('radio', { name: 'Open' }).tap();
  await tap(page, 2, 0);
  await tap(page, 0, 2);
  await expect(ending(page)).toContainText('You win');
  await button(page, 'Retry').tap();
  await expectRows(page, '???/???/???');
  await tap(page, 0, 0);
  await expect(ending(page)).toContainText('You lose');
});

test('a hold is answered by a ring that is wider than a fingertip', async ({ page, open }) => {
  await page.clock.install();
  await open('mines', LEVELS.beginner);
  const touch = await fingersOn(page);
  const place = await cellCentre(page, 4, 4);
  // A stretch of the board from 45 to 90 px to the right of the finger.
  const beside = () =>
    page.locator('.board canvas').evaluate((canvas, [x, y]) => {
      const { left, top } = canvas.getBoundingClientRect();
      const area = [x - left + 45, y - top, 45, 1].map((length) => length * devicePixelRatio);
      return canvas
        .getContext('2d')
        .getImageData(...area)
        .data.join();
    }, place);
  await page.clock.pauseAt(Date.now() + 3_600_000);
  const resting = await beside();
  await touch('Start', place);
  await page.clock.runFor(500);
  expect(await beside()).not.toBe(resting);
  await page.clock.runFor(1000);
  expect(await beside()).toBe(resting);
});

test('a slow drag, a pinch and a cancelled touch change nothing, and the zoom is remembered', async ({
  page,
  open,
}) => {
  // The hold's timer is then the test's to run, however slow the machine.
  await page.clock.install();
  await open('mines', LEVELS.expert);
  expect(await cellSize(page)).toBeGreaterThanOrEqual(44);
  const touch = await fingersOn(page);
  const [x, y] = await cellCentre(page, 3, 3);
  await page.clock.pauseAt(Date.now() + 3_600_000);

  await touch('Start', [x, y]);
  for (let step = 1; step <= 30; step++) {
    await touch('Move', [x - step, y]);
    await page.clock.runFor(100);
  }
  await touch('End');
  await touch('Start', [x, y]);
  await touch('Cancel');
  await touch('Start', [x - 60, y], [x + 60, y]);
  await touch('Move', [x - 40, y], [x + 40, y]);
  await page.clock.runFor(1000);
  await touch('End');
  await page.clock.resume();

  expect(await boardRows(page)).toMatch(/^[?/]+$/);
  const pinched = await cellSize(page);
  expect(pinched).toBeLessThan(35);
  await open('mines', LEVELS.expert);
  expect(await cellSize(page)).toBe(pinched);
});

test('every corner of Expert can be dragged into reach', async ({ page, open }) => {
  await open('mines', LEVELS.expert);
  await page.getByRole('radio', { name: 'Flag' }).tap();
  const touch = await fingersOn(page);
  for (const [x, y] of [
    [29, 15],
    [0, 15],
    [29, 0],
    [0, 0],
  ]) {
    for (let drag = 0; drag < 5; drag++) {
      await touch('Start', [x ? 320 : 40, y ? 550 : 260]);
      await touch('Move', [x ? 40 : 320, y ? 260 : 550]);
      await touch('End');
    }
    await tap(page, x, y);
    await expect(cell(page, x, y)).toHaveAccessibleName(/flagged/);
  }
});

test('the robot is steered and stopped by touch', async ({ page, open }) => {
  await open('robot', { width: 7, height: 5 }, 'lesson-2821');
  await expect(page.locator('.tip')).toBeVisible();
  await tap(page, 1, 0);
  await expect(page.locator('.tip')).toHaveCount(0);
  await page.locator('[data-action=right]').tap();
  await expect(gauge(page, 'Robot (2, 0)')).toHaveText('190');
  await page.locator('[data-action=shoot]').tap();
  await expect(gauge(page, 'Cockroach')).toHaveText('10');
  await button(page, 'Stop').tap();
  await button(page, 'Yes, stop').tap();
  await expect(ending(page)).toContainText('You stopped the hunt');
});

test('on a phone, a Minefield preview hides neither a hint nor a lesson', async ({ page, open, url }) => {
  await open('minefield', {}, 'lesson-189');
  await tap(page, 1, 0);
  await button(page, 'Hint').tap();
  await button(page, 'Tell me more').tap();
  await page.goto(`${url}#/learn/minefield`);
  await expect(page.locator('.lesson')).toContainText('Flag it: hold your finger on it.');
  await tap(page, 4, 2);
  await expect(page.locator('.lesson')).toContainText('Not yet');
  await expect(page.locator('.forecast')).toBeHidden();
  await page.getByRole('radio', { name: 'Flag' }).tap();
  await tap(page, 4, 2);
  for (const x of [1, 1, 2, 2]) await tap(page, x, 1);
  for (let taps = 0; taps < 2; taps++) await tap(page, 4, 3);
  for (let taps = 0; taps < 2; taps++) await button(page, 'Wait').tap();
  for (let taps = 0; taps < 2; taps++) await tap(page, 4, 2);
  await expect(page.locator('.lesson')).toContainText('Well done');
});

test('in Minefield a first tap previews and a second confirms', async ({ page, open }) => {
  await open('minefield', {}, 'lesson-189');
  await tap(page, 1, 0);
  await expect(page.locator('.forecast')).toContainText(/Right: costs 5.*Once more/);
  await tap(page, 0, 1);
  await expect(page.locator('.forecast')).toContainText('Forward: costs 5');
  await expect(gauge(page, 'Robot (0, 0)')).toHaveText('200');
  await tap(page, 0, 1);
  await expect(gauge(page, 'Robot (0, 1)')).toHaveText('195');
  await button(page, 'Wait').tap();
  await expect(page.locator('.log li')).toHaveCount(1);
  await button(page, 'Wait').tap();
  await expect(page.locator('.log li')).toHaveCount(2);
});
