import { EventEmitter, once } from 'node:events';
import { LEVELS } from '../../src/games/mines/settings.ts';
import { button, click, expect, gauge, press, test } from './app.ts';

test('a first visit has one primary button, and a first blunder leads through its review to a new game', async ({
  page,
  url,
  open,
}) => {
  const primary = page.locator('main .primary');
  await page.goto(url);
  await expect(primary).toHaveText([/^Play\s*Beginner$/]);
  await open('mines', LEVELS.beginner, 'won');
  await click(page, 4, 4);
  await click(page, 6, 3);
  await expect(primary).toHaveText(['Review']);
  await primary.press('Enter');
  await button(page, 'Show the answer').press('Enter');
  await expect(primary).toHaveText(['Play again']);
  await primary.press('Enter');
  await expect(page.getByRole('gridcell', { name: /covered/ })).toHaveCount(81);
});

test.describe('while its code is still on the way', () => {
  test.use({ serviceWorkers: 'block' });

  /** Holds back the scripts with this name, until the function that it returns is called. */
  async function holdBack(page, name) {
    const gate = new EventEmitter();
    const released = once(gate, 'open');
    await page.route(`**/assets/${name}-*.js`, (route) => released.then(() => route.continue()));
    return () => gate.emit('open');
  }

  test('a board keeps its keys, and a dialog closes on Escape', async ({ page, url }) => {
    const release = await holdBack(page, 'play');
    await holdBack(page, 'dialogs');
    await page.goto(url);
    await button(page, 'Play 10×10').press('Enter');
    await expect(button(page, 'Stop')).toBeVisible();
    await press(page, 'w d');
    await expect(page.getByRole('grid')).toHaveCount(0);
    release();
    await expect(gauge(page, 'Robot (1, 1)')).toBeVisible();

    await press(page, '?');
    await expect(page.getByRole('dialog')).toBeVisible();
    await press(page, 'p Escape');
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expect(button(page, 'Pause')).toHaveAttribute('aria-pressed', 'false');
  });
});
