import { cellCentre, click, ending, expect, painted, press, test } from './app.ts';

/** Waits for the animations to end. A resize then paints everything anew, which must change no pixel. */
async function expectNothingLeftOver(page) {
  await page.waitForFunction(() => window.framesDue === 0, undefined, { polling: 50 });
  const before = await painted(page);
  await page.evaluate(() => dispatchEvent(new Event('resize')));
  expect((await painted(page)) === before, 'the canvas equals a whole repaint').toBe(true);
}

test.use({ viewport: { width: 900, height: 560 }, deviceScaleFactor: 1.5 });

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    const request = requestAnimationFrame;
    window.framesDue = 0;
    window.requestAnimationFrame = (callback) => {
      window.framesDue++;
      return request((time) => {
        window.framesDue--;
        callback(time);
      });
    };
  }),
);

test('floods, flags, presses, chances and an ending leave nothing behind', async ({ page, open }) => {
  await open('*...*..../........./........./...*...../........./.....*.*./*.......*');
  for (const act of [
    () => click(page, 7, 1),
    () => click(page, 0, 3),
    () => press(page, 'Home'),
    () => click(page, 3, 3, 'right'),
    async () => {
      await page.mouse.move(...(await cellCentre(page, 2, 4)));
      await page.mouse.down({ button: 'middle' });
      await page.mouse.move(...(await cellCentre(page, 1, 2)));
      await page.mouse.up({ button: 'middle' });
    },
    () => press(page, 'ArrowLeft ArrowUp u'),
    async () => {
      await press(page, 'o');
      await page.getByRole('gridcell', { name: /%/ }).first().waitFor();
      await press(page, 'o');
    },
    async () => {
      await click(page, 3, 3);
      await ending(page).waitFor();
    },
  ]) {
    await act();
    await expectNothingLeftOver(page);
  }
});

test("the robots' steps and shots leave nothing behind, on a board that scrolls too", async ({
  page,
  open,
}) => {
  for (const [game, settings, keys] of [
    ['robot', { width: 40, height: 40 }, 'w w d d'],
    ['robot', { width: 4, height: 4 }, 'w d Space Space'],
    ['minefield', {}, 'd w z z z'],
  ]) {
    await open(game, settings, 'lesson-189');
    await press(page, keys);
    await expectNothingLeftOver(page);
  }
});
