import { formatRecord } from '../../src/records/record.ts';
import { madeUpGames } from '../made-up-player.ts';
import { button, expect, expectAccessible, PHONE, test, upload } from './app.ts';

const habits = { slow: { 'reduced-1-1': 2500 }, wastes: 0.2, slips: 0.004 };
const history = madeUpGames(30, { width: 16, height: 12, mines: 38 }, habits)
  .map(({ record }) => formatRecord(record))
  .join('');

async function importGames(page, url) {
  await page.goto(`${url}#/progress`);
  await upload(page, { 'games.jsonl': history });
}

const gameCount = (page) => page.locator('.progress > .figures dd').first();

test('advice leads to its moments, its pattern and its drill, and the choice of games survives the way back', async ({
  page,
  url,
}) => {
  await importGames(page, url);
  await expect(gameCount(page)).toHaveText('30');
  await expectAccessible(page);
  const advice = page.locator('.advice > li', { hasText: 'two-number patterns' });
  await expect(advice.getByRole('link', { name: 'Train: Reduced 1-1' })).toHaveAttribute(
    'href',
    '#/train/pattern/reduced-1-1',
  );
  await expect(advice.getByRole('link', { name: 'What is Reduced 1-1?' })).toHaveAttribute(
    'href',
    '#/patterns/reduced-1-1',
  );

  await page.getByLabel('How many').selectOption('The last 20');
  await expect(gameCount(page)).toHaveText('20');
  const example = advice.locator('.examples a').first();
  const [, move] = /move (\d+)/.exec(await example.innerText());
  await example.click();
  await expect(page.locator('main')).toContainText(new RegExp(`Move ${move}\\b`));
  await page.goBack();
  await expect(gameCount(page)).toHaveText('20');

  await page.getByText('More filters').click();
  await page.getByLabel('Until').fill('2025-01-04');
  await expect(page.getByText('Too few games for advice')).toBeVisible();
  await page.getByLabel('Whose').selectOption('Imported');
  await expect(page.getByText('No finished game of Minesweeper fits')).toBeVisible();
});

test('studying can be cancelled and taken up again, and a second visit examines no game', async ({
  page,
  url,
}) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    window.examined = 0;
    Worker.prototype.postMessage = function (message, ...rest) {
      const isGame = message.argumentList?.[0]?.value === 'findings';
      if (isGame && ++window.examined === 5) return;
      postMessage.call(this, message, ...rest);
    };
  });
  await importGames(page, url);
  await expect(page.locator('.studying')).toContainText('4 of 30');
  await button(page, 'Cancel').click();
  await expect(page.getByText('The games studied so far are kept')).toBeVisible();
  await button(page, 'Go on').press('Enter');
  await expect(gameCount(page)).toHaveText('30');
  expect(await page.evaluate(() => window.examined)).toBe(31);
  await page.reload();
  await expect(gameCount(page)).toHaveText('30');
  expect(await page.evaluate(() => window.examined)).toBe(0);
});

test('on a phone the two buttons share a row', async ({ page, url }) => {
  await page.setViewportSize(PHONE.viewport);
  await page.goto(`${url}#/progress`);
  await page.getByRole('link', { name: 'Statistics and history' }).waitFor();
  await page.evaluate(() => document.fonts.ready);
  expect((await page.locator('.page-head .actions').boundingBox()).height).toBeLessThan(60);
});

test.describe('on a phone, in Indonesian', () => {
  test.use({ ...PHONE, locale: 'id-ID' });

  test('nothing is wider than the screen', async ({ page, url }) => {
    await importGames(page, url);
    await expect(gameCount(page)).toHaveText('30');
    await page.getByText('Filter lain').tap();
    expect(await page.locator('main').evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0);
  });
});
