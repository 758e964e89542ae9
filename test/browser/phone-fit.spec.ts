import { LEVELS } from '../../src/games/mines/settings.ts';
import { clearBoard, openActions } from '../won-game.ts';
import { button, click, ending, expect, fixDate, PHONE, test } from './app.ts';

test.use({ ...PHONE, viewport: { width: 360, height: 640 }, locale: 'id-ID' });

const won = clearBoard(LEVELS.beginner);

test('the header fits in Indonesian', async ({ page, url }) => {
  await page.goto(url);
  const box = await page.locator('header button').last().boundingBox();
  expect(box.x + box.width).toBeLessThanOrEqual(360);
});

test('a second go at a daily says so in its title', async ({ page, url }) => {
  await fixDate(page);
  await page.goto(url);
  const daily = page.locator('.day-board').first();
  await daily.press('Enter');
  await button(page, 'Berhenti').press('Enter');
  await page.locator('dialog .primary').press('Enter');
  await button(page, 'Ulangi').press('Enter');
  const detail = page.locator('.bar small', { hasText: 'percobaan ulang' });
  const hidden = (text) => [text.scrollWidth - text.clientWidth, text.scrollHeight - text.clientHeight];
  // A line of text that is cut off would be 12 px; letters may overhang their line by one.
  expect(Math.max(...(await detail.evaluate(hidden)))).toBeLessThan(2);
});

test('all that a first win offers is in view, upright and on its side', async ({ page, open }) => {
  await open('mines', LEVELS.beginner, 'won');
  for (const action of openActions(won)) await click(page, ...action.split(' ').slice(1).map(Number));
  await expect(page.locator('.best')).toBeVisible();
  const offers = [button(page, 'Kalahkan waktuku'), button(page, 'Lawan rekormu')];
  for (const [width, height] of [
    [360, 640],
    [640, 360],
  ]) {
    await page.setViewportSize({ width, height });
    for (const part of [ending(page), ...offers]) await expect(part).toBeInViewport({ ratio: 0.99 });
  }
});
