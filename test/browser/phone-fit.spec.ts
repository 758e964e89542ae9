import { LEVELS } from '../../src/games/mines/settings.ts';
import { clearBoard, openActions } from '../won-game.ts';
import { button, click, ending, expect, fixDate, PHONE, test } from './app.ts';

test.use({ ...PHONE, viewport: { width: 360, height: 640 }, locale: 'id-ID' });

const won = clearBoard(LEVELS.beginner);

/** Runs a check with the phone upright, and then on its side. */
async function eitherWayUp(page, check) {
  for (const [width, height] of [
    [360, 640],
    [640, 360],
  ]) {
    await page.setViewportSize({ width, height });
    await check();
  }
}

const expectWhole = (part) =>
  expect
    .poll(() =>
      part.evaluate((box) => [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight]),
    )
    .toEqual([0, 0]);

test('the header, the settings and each shape of the set-up fit in Indonesian', async ({ page, url }) => {
  await page.goto(url);
  const box = await page.locator('header button').last().boundingBox();
  expect(box.x + box.width).toBeLessThanOrEqual(360);
  const dialog = page.getByRole('dialog');
  await page.locator('header button').last().press('Enter');
  await expect(page.getByRole('checkbox')).toHaveCount(2);
  await eitherWayUp(page, () => expectWhole(dialog));
  await page.keyboard.press('Escape');
  await button(page, 'Atur sendiri').press('Enter');
  for (const name of ['Acak', 'Tanpa tebakan', 'Mahir', 'Pilih kesulitan']) {
    await page.getByRole('radio', { name }).press('Space');
    await eitherWayUp(page, () => expectWhole(dialog));
  }
});

test('a second go at a daily says so in its title, on one line', async ({ page, url }) => {
  await fixDate(page);
  await page.goto(url);
  const daily = page.locator('.day-board', { hasText: 'Ladang Ranjau' });
  await daily.press('Enter');
  await button(page, 'Berhenti').press('Enter');
  await page.locator('dialog .primary').press('Enter');
  await button(page, 'Ulangi').press('Enter');
  const detail = page.locator('.bar small', { hasText: 'percobaan ulang' });
  await eitherWayUp(page, async () => {
    await expectWhole(detail);
    expect((await detail.boundingBox()).height).toBeLessThan(20);
  });
});

test('all that a first win offers is in view, upright and on its side', async ({ page, open }) => {
  await open('mines', LEVELS.beginner, 'won');
  for (const action of openActions(won)) await click(page, ...action.split(' ').slice(1).map(Number));
  await expect(page.locator('.best')).toBeVisible();
  const offers = [button(page, 'Tantang teman'), button(page, 'Lawan rekormu')];
  await eitherWayUp(page, async () => {
    for (const part of [ending(page), ...offers]) await expect(part).toBeInViewport({ ratio: 0.99 });
  });
});
