import { button, click, expect, fixDate, PHONE, test } from './app.ts';

test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

test('Home holds still as the history arrives, and a daily leaves the set-up alone', async ({
  page,
  url,
}) => {
  const remembered = () => page.evaluate(() => JSON.parse(localStorage['petak.preferences']).settings.mines);
  await fixDate(page);
  await page.goto(url);
  await button(page, 'Expert').press('Enter');
  await click(page, 3, 3);
  const expert = await remembered();
  await page.goBack();
  await page.locator('.day-board').first().press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toContainText('daily');
  expect(await remembered()).toEqual(expert);

  await page.evaluate(() => {
    window.tops = new Set();
    new MutationObserver(() => {
      const cards = document.querySelector('.game-cards');
      if (cards) window.tops.add(cards.offsetTop);
    }).observe(document.body, { childList: true, subtree: true });
  });
  await page.goBack();
  await expect(page.locator('.continue')).toContainText('Continue');
  await expect(page.locator('.today')).toBeVisible();
  expect(await page.evaluate(() => window.tops.size)).toBe(1);
  await page.setViewportSize({ width: 640, height: 360 });
  await expect(page.locator('.game-card .primary')).toBeInViewport({ ratio: 1 });
});
