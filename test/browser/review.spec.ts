import { onBoard, playAll } from '../matches.ts';
import { button, cell, click, ending, expect, expectRows, press, test } from './app.ts';

const BOARD = 'S.../..../.*../...*';

test('a loss is reviewed in one click, and trying again hides the answer until a move is made', async ({
  page,
  open,
}) => {
  await open(BOARD);
  await click(page, 1, 2);
  await ending(page).getByRole('link', { name: 'Review' }).click();
  await expect(page.locator('.verdict')).toContainText('avoidable');
  await expect(page.locator('.move')).toContainText('Blunder');
  await expect(page.locator('.chart canvas')).toBeVisible();
  await expect(page.locator('.overview')).toContainText(/3BV.*Clicks.*Efficiency.*Openings.*Islands.*ZiNi/);
  await expect(page.locator('.move')).not.toContainText('safe');
  await button(page, 'Try again from here').click();
  await expect(page.getByRole('main')).not.toContainText(/Blunder|Hint/);
  await click(page, 0, 2);
  await expect(page.locator('.lesson')).toContainText(
    /open \(0, 2\): Safe.*In the game: open \(1, 2\) \(Blunder\)/,
  );
  await button(page, 'Back to the review').click();
  await button(page, 'Show the answer').click();
  await expect(page.locator('.move')).toContainText('safe');
  await button(page, 'Chances').click();
  await expect(cell(page, 1, 2)).toHaveAccessibleName(/100% chance/);

  await press(page, 'ArrowRight');
  await page.waitForFunction(() => history.state?.step === 1);
  await page.reload();
  await expect(page.locator('.move h2')).toHaveText('End of the game');
});

test('the verdict on a needless guess does not name the safe cell', async ({ page, open }) => {
  const match = onBoard('S.../..../.*../...*');
  playAll(match, 'open 3 3');
  await open(match);
  await expect(page.locator('.verdict')).toContainText(
    '(3, 3) was a guess, while another cell was certain to be safe',
  );
});

test('reviewing a game that is still going marks it as assisted', async ({ page, open, url }) => {
  await open('.*.*.');
  await click(page, 0, 0);
  await page.goto(`${url}#/history`);
  await expect(page.locator('.result')).toHaveText('Unfinished');
  await page.getByRole('link', { name: 'Review' }).click();
  await expect(page.locator('.verdict')).toBeVisible();
  await page.goBack();
  await expect(page.locator('.result')).toHaveText('Unfinished, assisted');
});

test("playback follows the game's own clock, and steps and scrubs", async ({ page, open }) => {
  let now = 0;
  const match = onBoard('.*.*.', { now: () => now });
  for (const action of ['open 0 0', 'open 2 0', 'open 4 0']) {
    playAll(match, action);
    now += 600_000;
  }
  await page.clock.install();
  await open(match);
  await press(page, 'ArrowLeft');
  await expectRows(page, '1?2??');
  await page.getByRole('slider').fill('0');
  await expectRows(page, '?????');
  await button(page, 'Play back').click();
  await expectRows(page, '1????');
  await page.clock.fastForward('10:01');
  await expectRows(page, '1?2??');
  await expect(page.locator('.overview')).toContainText('600.00 s before move 2');
});

const drop = async (page, name, text) => {
  const dataTransfer = await page.evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    },
    [name, text],
  );
  await page.locator('main').dispatchEvent('drop', { dataTransfer });
};

test('dropped files open as what they are, and a bad one is named as text', async ({ page, url }) => {
  await page.goto(url);
  await drop(
    page,
    'GAME.RAWVF',
    'Width: 3\nHeight: 1\nBoard:\n0*0\n0.0 lc (1 1)\n0.1 lr (1 1)\n1.0 lc (40 1)\n1.6 lr (40 1)\n',
  );
  await expect(page.locator('.overview')).toContainText('1.50 s');
  await drop(page, '<b>cut.avf', '4');
  await expect(page.locator('.notice')).toContainText('<b>cut.avf: ');
  await drop(page, 'board.txt', BOARD.replaceAll('/', '\n'));
  await expect(button(page, 'Play it')).toBeVisible();
  await page.reload();
  await button(page, 'Play it').click();
  await expectRows(page, '0000/1110/??21/????');
});

test('the editor explains a pasted or clicked-in position, and names a clash', async ({ page, url }) => {
  await page.goto(`${url}#/analyse`);
  await button(page, 'Paste').click();
  await page.getByRole('textbox').fill('3x2x2\n1 2 x\n???');
  await button(page, 'Apply').click();
  await expect(page.getByRole('alert')).toContainText('Line 2');
  await page.getByRole('textbox').fill('3x2x2\n1 2 1\n???');
  await button(page, 'Apply').click();
  await expect(page.locator('.hint')).toContainText('Open (1, 1)');
  await expect(cell(page, 0, 1)).toHaveAccessibleName(/100% chance/);
  await page.getByRole('radio', { name: '0' }).check();
  await click(page, 0, 0);
  await page.reload();
  await expect(page.locator('.warning')).toContainText('the numbers at (0, 0) and (1, 0): they clash');
});
