import { legendWords } from '../../src/text/web/legend.ts';
import { onBoard, playAll } from '../matches.ts';
import { expect, press, test } from './app.ts';
import { colourShare, expectReadable, isInView, onSmallPhones } from './layout.ts';

/** The start opens everything but a corner that is far from it, where (27, 14) is a mine. */
const FAR_CORNER = [`S${'.'.repeat(29)}`, ...Array(13).fill('.'.repeat(30))]
  .concat(`${'.'.repeat(27)}*..`, `${'.'.repeat(29)}*`)
  .join('/');

const expectInView = (page, x, y) => expect.poll(() => isInView(page, x, y)).toBe(true);

onSmallPhones((language) => {
  test("the view follows a hint's cells and the mine that was hit", async ({ page, open }) => {
    await open(FAR_CORNER);
    expect(await isInView(page, 27, 14)).toBe(false);
    await press(page, 'h h h');
    await expect(page.locator('.hint small')).toHaveText('3/3');
    await expect(page.locator('.hint')).toContainText(/\(\d+,/);
    const named = [...(await page.locator('.hint').innerText()).matchAll(/\((\d+),\s(\d+)\)/g)];
    expect(named.length).toBeGreaterThan(1);
    for (const [, x, y] of named) await expectInView(page, x, y);

    await press(page, 'End PageDown PageDown ArrowUp ArrowLeft ArrowLeft Enter');
    await page.locator('.ending').waitFor();
    await expectInView(page, 27, 14);
    // A reload opens the board at its start cell, unless the view follows the mine.
    await page.reload();
    await page.locator('.ending').waitFor();
    await expectInView(page, 27, 14);
  });

  test("the view follows a review's answer", async ({ page, open }) => {
    // The move hits a mine in the left corner, while the right corner has a safe cell.
    const rows = FAR_CORNER.split('/');
    const match = onBoard(
      rows
        .with(14, `**${rows[14].slice(2)}`)
        .with(15, `.*${rows[15].slice(2)}`)
        .join('/'),
    );
    playAll(match, 'open 0 14');
    await open(match);
    await expectInView(page, 0, 14);
    await page.locator('.move .actions .button').last().tap();
    await expect(page.locator('.move .actions .button')).toHaveCount(1);
    const [, x, y] = /\((2\d),\s(\d+)\)/.exec(await page.locator('.move').innerText());
    await expectInView(page, x, y);
    expect((await page.locator(`#cell-${x}-${y}`).boundingBox()).width).toBeLessThan(30);
  });

  test('chances have a legend, tick no wrong flag, and show under the best guess', async ({
    page,
    open,
    url,
  }) => {
    await open('S.../..../.*../...*');
    await press(page, 'ArrowDown ArrowDown o');
    await expect.poll(() => colourShare(page, 0, 2, 'safe')).toBeGreaterThan(0);
    await expect(page.locator('.legend')).toHaveText(legendWords[language].chances);
    await expectReadable(page, '.legend');
    await press(page, 'f');
    await expect(page.locator('#cell-0-2')).toHaveAccessibleName(/%/);
    await expect.poll(() => colourShare(page, 0, 2, 'fire')).toBeGreaterThan(0.1);
    expect(await colourShare(page, 0, 2, 'safe')).toBe(0);

    await page.evaluate(() => {
      const position = { game: 'mines', width: 2, height: 2, mines: 1, rows: ['11', '??'] };
      localStorage.setItem('petak.position', JSON.stringify(position));
    });
    await page.goto(`${url}#/analyse`);
    await page.reload();
    await expect(page.locator('.hint')).toContainText('50');
    await expect(page.locator('.legend')).toBeVisible();
    // One of the two cells is the guess, and both show the same number.
    const ink = await colourShare(page, 0, 1, 'tile-ink');
    expect(ink).toBeGreaterThan(0.1);
    expect(await colourShare(page, 1, 1, 'tile-ink')).toBeCloseTo(ink, 2);
  });
});

test('zoomed in, the view follows the cell that a Minefield lesson asks for', async ({ page, url }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(`${url}#/learn/minefield`);
  await expect(page.getByRole('grid')).toBeFocused();
  await press(page, '+ + + + + ArrowUp ArrowRight ArrowRight ArrowRight ArrowRight f d d ArrowUp e End');
  expect(await isInView(page, 4, 2)).toBe(false);
  await press(page, 'z');
  await expectInView(page, 4, 2);
});
