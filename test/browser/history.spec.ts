import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { LEVELS } from '../../src/games/mines/settings.ts';
import {
  button,
  cellCentre,
  click,
  ending,
  expect,
  expectRows,
  gauge,
  PHONE,
  press,
  tap,
  test,
} from './app.ts';

const rows = (page) => page.locator('.games li');

test('a folder is imported, and its games can be filtered, claimed, deleted and brought back', async ({
  page,
  url,
  open,
}, info) => {
  await open('*../...');
  await click(page, 0, 0);
  await expect(ending(page)).toBeVisible();
  const folder = info.outputPath('replays');
  mkdirSync(`${folder}/older`, { recursive: true });
  copyFileSync('examples/replays/won.rawvf', `${folder}/older/won.rawvf`);
  writeFileSync(`${folder}/notes.txt`, 'hello');
  await page.goto(`${url}#/history`);
  await page.getByLabel('Import a folder').setInputFiles(folder);
  await page.waitForURL(/review/);
  await page.goto(`${url}#/history`);
  await expect(rows(page)).toHaveCount(2);
  await expect(page.getByLabel('Level')).toContainText('imported');
  await page.getByLabel('Count imported games as mine').check();
  await expect(page.getByLabel('Level')).not.toContainText('imported');

  await page.getByLabel('Result').selectOption('won');
  await expect(rows(page)).toHaveText([/imported.*3BV \d/]);
  await button(page, 'Delete').click();
  await button(page, 'Undo').press('Enter');
  await button(page, 'Delete').waitFor();
  await page.reload();
  await expect(rows(page)).toHaveCount(2);
  await button(page, 'Delete').first().press('Enter');
  await button(page, 'Undo').waitFor();
  await page.reload();
  await expect(rows(page)).toHaveCount(1);

  const place = await rows(page).boundingBox();
  await button(page, 'Delete').click();
  await expect(page.locator('.statistics')).toContainText('No games yet.');
  expect(await rows(page).boundingBox()).toEqual(place);
});

test('quick restarts leave only the last game to continue', async ({ page, url, open }) => {
  await open('mines', LEVELS.expert);
  for (let game = 0; game < 3; game++) {
    if (game > 0) await press(page, 'n');
    await expect(gauge(page, 'Mines left')).toHaveText('99');
    await click(page, 3 * game, 0, 'right');
    await expect(gauge(page, 'Mines left')).toHaveText('98');
  }
  await page.goto(`${url}#/history`);
  await expect(rows(page)).toHaveText([/Unfinished/, /Stopped/, /Stopped/]);
});

test('settings change a game in play, and a loss gives figures that explain themselves', async ({
  page,
  open,
}) => {
  await open('*S.*./.....');
  await button(page, 'Settings').click();
  await page.getByRole('radio', { name: '24' }).check();
  await page.getByLabel('Count clicks').check();
  await page.getByLabel('A right click on a number').check();
  await press(page, 'Escape');
  const [[left], [right]] = [await cellCentre(page, 0, 0), await cellCentre(page, 1, 0)];
  expect(right - left).toBe(24);
  await click(page, 0, 0, 'right');
  await click(page, 1, 0, 'right');
  await expectRows(page, 'F11??/111??');
  await expect(gauge(page, /^Clicks\d/)).toHaveText('2');
  await click(page, 3, 0);
  await expect(page.getByRole('timer')).toHaveText(/^\d+\.\d\d$/);
  await expect(ending(page)).toContainText(/Clicks3.*Efficiency.*Estimated time/);
  await button(page, 'What the figures mean').click();
  await expect(page.getByRole('dialog')).toContainText('fewest left clicks');
});

test.describe('on a phone', () => {
  test.use(PHONE);
  test('settings are reached during a game, and the classic theme is remembered', async ({ page, open }) => {
    await open('*S.*.');
    await button(page, 'Settings').tap();
    await page.getByRole('radio', { name: 'Classic' }).check();
    await page.reload();
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'classic');
    await tap(page, 2, 0);
    await expectRows(page, '?11??');
  });
});

for (const [width, height] of [
  [360, 640],
  [640, 360],
])
  test.describe(`at ${width}×${height} in Indonesian`, () => {
    test.use({ ...PHONE, viewport: { width, height }, locale: 'id-ID' });
    test("a game's title stays in its bar, clear of the buttons", async ({ page, open }) => {
      await open('*S.*.');
      await page.evaluate(() => document.fonts.ready);
      const title = page.locator('.bar h1');
      const overprinted = await title.evaluate((h1) => {
        const name = new Range();
        name.selectNode(h1.firstChild);
        const level = new Range();
        level.selectNodeContents(h1.querySelector('small'));
        const lines = [...name.getClientRects(), ...level.getClientRects()];
        return [...h1.parentElement.querySelectorAll('.button > *')].filter((part) => {
          const box = part.getBoundingClientRect();
          return lines.some(
            (line) =>
              box.left < line.right &&
              line.left < box.right &&
              box.top < line.bottom &&
              line.top < box.bottom,
          );
        }).length;
      });
      expect(overprinted).toBe(0);
      expect(await title.locator('small').evaluate((text) => text.scrollWidth - text.clientWidth)).toBe(0);
      const [own, bar] = [await title.boundingBox(), await page.locator('.bar').boundingBox()];
      expect(own.height).toBeLessThanOrEqual(bar.height);
    });
  });
