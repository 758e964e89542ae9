import { PATTERNS } from '../../src/games/mines/patterns/catalogue.ts';
import { boardRows, button, expect, expectAccessible, painted, press, said, test } from './app.ts';
import { expectReadable, onSmallPhones, rememberPlaces } from './layout.ts';

/** It opens on a 1-2-1 along a wall. */
const WALL = '*.*../.*.*./...../S....';
const step = (page) => page.locator('.hint [data-shown=true] > [aria-hidden]');

test('a hint shows a step at a time, and its pattern opens over the game', async ({ page, open }) => {
  await open(WALL);
  await press(page, 'h h h');
  await expect(step(page)).toContainText('This 1 needs 1 mine, so the A cells hold at most 1 mine.');
  await expect(step(page)).not.toContainText('(');
  await expect(said(page)).toContainText(/Open \(\d, 1\)/);
  const [rows, picture] = [await boardRows(page), await painted(page)];
  await press(page, 'h');
  await expect(step(page)).toContainText('so cell B is a mine');
  await expect(said(page)).toContainText(/so \(\d, 1\) is a mine\.$/);
  await expect.poll(() => painted(page)).not.toBe(picture);

  await page.getByRole('link', { name: 'Pattern: 1-2-1' }).click();
  const dialog = page.getByRole('dialog', { name: '1-2-1' });
  await expect(dialog.getByRole('link', { name: 'Practise' })).toHaveAttribute(
    'href',
    '#/train/pattern/1-2-1',
  );
  await expectAccessible(page);
  await press(page, '] ] ] [');
  await expect(dialog.locator('.proof-pager')).toContainText('3/');
  await press(page, 'Escape');
  await expect(dialog).toBeHidden();
  await expect(step(page)).toContainText('so cell B is a mine');
  expect(await boardRows(page)).toBe(rows);
});

test('the catalogue lists every pattern, and a page steps through its proof', async ({ page, url }) => {
  await page.goto(`${url}#/patterns`);
  await expect(page.locator('.pattern-list a')).toHaveCount(PATTERNS.length);
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Hole' }).click();
  await button(page, 'Next step').click();
  await expect(page.locator('[data-shown=true]')).toContainText('so the B cells are safe');
  await page.getByRole('link', { name: 'Practise' }).click();
  await button(page, 'Show answer').click();
  await page.getByRole('link', { name: 'Pattern: Hole' }).click();
  await button(page, 'Practise').press('Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.goto(`${url}#/patterns/nothing`);
  await expect(page.getByRole('main')).toContainText('no pattern of that name');
});

onSmallPhones(() => {
  test('the board and the buttons hold still through every step', async ({ page, open }) => {
    await open(WALL);
    const expectStill = await rememberPlaces(page);
    await press(page, 'h h h');
    const next = page.locator('.proof-pager button').last();
    const place = await next.boundingBox();
    for (let shown = 1; shown <= 5; shown++) {
      await expect(page.locator('.proof-pager')).toContainText(`${shown}/5`);
      await expectReadable(page, '.hint');
      await expectStill();
      expect(await next.boundingBox()).toEqual(place);
      if (shown < 5) await next.tap();
    }
  });
});
