import { LEVELS } from '../../src/games/mines/settings.ts';
import {
  boardRows,
  button,
  cell,
  cellCentre,
  click,
  ending,
  expect,
  expectRows,
  fixDate,
  gauge,
  nextFrame,
  painted,
  press,
  said,
  test,
} from './app.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('a first visit is playing within one click, and the first cell is an opening', async ({ page, url }) => {
  await page.goto(url);
  await button(page, 'Play Beginner').click();
  await click(page, 4, 4);
  await expect(cell(page, 4, 4)).toHaveAccessibleName('(4, 4): 0');
});

test('the mouse wins, and the end screen gives time, 3BV and 3BV/s', async ({ page, open }) => {
  await open('*../.../..*');
  await click(page, 1, 0);
  await click(page, 0, 0, 'right');
  await expect(gauge(page, 'Mines left')).toHaveText('1');
  await click(page, 1, 0, 'middle');
  await click(page, 0, 2);
  await expect(ending(page)).toContainText(/You win.*Time.*3BV2.*3BV\/s.*New best time/);
});

test('the keyboard alone wins, and the result is announced in one place', async ({ page, open }) => {
  await open('*../.../..*');
  await press(page, 'f ArrowRight Enter');
  await expect(said(page)).toHaveText('Opened 1 cell. (1, 0): 1');
  await expect(page.getByRole('grid')).toHaveAttribute('aria-activedescendant', 'cell-1-0');
  await press(page, 'Enter PageDown Home Space');
  await expect(said(page)).toContainText('You win!');
  await expect(page.locator('[aria-live], [role=alert], [role=status], [role=log]')).toHaveCount(1);
});

test("the next game does not keep the last one's announcement", async ({ page, open }) => {
  await open('*S.*');
  await click(page, 0, 0);
  await expect(said(page)).toContainText('You lose');
  await press(page, 'n');
  await expect(ending(page)).toBeHidden();
  await expect(said(page)).toHaveText('');
});

test('a chord over a wrong flag is explained, and undo plays on as assisted', async ({ page, open }) => {
  await open('*S.*');
  await click(page, 2, 0, 'right');
  await click(page, 1, 0);
  await expect(ending(page)).toContainText('The chord on the 1 at (1, 0) trusted a wrong flag at (2, 0).');
  await expectRows(page, 'X1!*');
  await press(page, 'u');
  await click(page, 2, 0, 'right');
  await click(page, 2, 0);
  await expect(ending(page)).toContainText(/You win.*An assisted game sets no best/);
});

test('two buttons chord once in every order of press and release', async ({ page, open }) => {
  for (const order of [
    'left right left right',
    'left right right left',
    'right left left right',
    'right left right left',
  ]) {
    await open('*S.*.');
    await click(page, 0, 0, 'right');
    await page.mouse.move(...(await cellCentre(page, 1, 0)));
    const [first, second, third, fourth] = order.split(' ');
    await page.mouse.down({ button: first });
    await page.mouse.down({ button: second });
    expect(await boardRows(page)).toBe('F1???');
    await page.mouse.up({ button: third });
    await expectRows(page, 'F11??');
    // The button that is still down must not dig where it is let go.
    await page.mouse.move(...(await cellCentre(page, 3, 0)));
    await page.mouse.up({ button: fourth });
    await nextFrame(page);
    expect(await boardRows(page), order).toBe('F11??');
    // Or the next link to this board would continue this game.
    await click(page, 3, 0);
    await expect(ending(page)).toBeVisible();
  }
});

test('a held button presses its cell, and releasing off the board cancels and leaves none pressed', async ({
  page,
  open,
}) => {
  await open('*S.*.');
  const place = await cellCentre(page, 2, 0);
  const picture = async () => nextFrame(page).then(() => painted(page));
  // A press puts the keyboard's cursor away.
  await click(page, 1, 0, 'right');
  await page.mouse.move(3, 3);
  const resting = await picture();
  await page.mouse.move(...place);
  const hovered = await picture();
  await page.mouse.down();
  expect(await picture()).not.toBe(hovered);
  await page.mouse.move(3, 3);
  await page.mouse.up();
  expect([await picture(), await boardRows(page)]).toEqual([resting, '?1???']);
});

test('hints go from no cell to the reason, past a wrong flag, and the chances are exact', async ({
  page,
  open,
}) => {
  await open('S.../..../.*../...*');
  await click(page, 0, 2, 'right');
  await nextFrame(page);
  const plain = await painted(page);
  await press(page, 'h');
  await expect(page.locator('.hint')).toContainText('1/3');
  await expect(page.locator('.hint')).not.toContainText('(');
  await press(page, 'h');
  await expect.poll(() => painted(page)).not.toBe(plain);
  await press(page, 'h');
  await expect(page.locator('.hint')).toContainText(/3\/3.*safe/);
  await press(page, 'o');
  await expect(cell(page, 0, 2)).toHaveAccessibleName('(0, 2): flagged, 0% chance of a mine');
  await expect(cell(page, 1, 2)).toHaveAccessibleName('(1, 2): covered, 100% chance of a mine');
});

test('the clock stops while paused, with the board covered, and while the page is hidden', async ({
  page,
  open,
}) => {
  await page.clock.install();
  await open('.*.*.');
  await click(page, 0, 0);
  const hide = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  await page.clock.fastForward('02:00');
  await press(page, 'p');
  await page.reload();
  await expect(button(page, 'Resume')).toBeVisible();
  await expect(page.locator('.board canvas')).toBeHidden();
  await page.clock.fastForward('10:00');
  await button(page, 'Resume').click();
  await hide(true);
  await page.clock.fastForward('10:00');
  await hide(false);
  await page.clock.fastForward('01:00');
  await expect(page.getByRole('timer')).toHaveText(/^(1[89]|2[0-3])\d$/);
});

test('a custom size is refused with its limit, kept as typed, and then played', async ({ page, url }) => {
  await page.goto(url);
  await button(page, 'Custom').first().click();
  await page.getByLabel('Size N').fill('4');
  await page.getByLabel('Mines B').fill('16');
  await button(page, 'Start').click();
  await expect(page.getByRole('alert')).toHaveText('A 4x4 board takes from 0 to 15 mines.');
  await page.getByLabel('Square').uncheck();
  await page.getByLabel('Rows').fill('6');
  await button(page, 'Start').click();
  await expectRows(page, new Array(6).fill('????').join('/'));
});

test('the daily board starts open, and is the same each time', async ({ page, url }) => {
  await fixDate(page);
  const boards = [];
  for (const _ of [1, 2]) {
    await page.goto(url);
    await page.locator('.day-board').first().click();
    await expect(page.getByRole('heading', { level: 1 })).toContainText('Intermediate, daily');
    boards.push(await boardRows(page));
  }
  expect(boards[0]).toContain('0');
  expect(boards[1]).toBe(boards[0]);
  await press(page, 'h');
  await expect(page.locator('.hint')).toContainText('1/3');
  const begun = page.url();
  await page.getByRole('link', { name: 'Petak' }).click();
  await page.locator('.day-board').first().click();
  await expect(page).toHaveURL(begun);
});

test('a long search for a no-guess board can be cancelled, and the coach still answers afterwards', async ({
  page,
  open,
}) => {
  await open('mines', LEVELS.beginner);
  await button(page, 'New game').click();
  await page.getByRole('radio', { name: 'Custom' }).check();
  await page.getByLabel('Size N').fill('1000');
  await page.getByLabel('Mines B').fill('450000');
  await page.getByRole('radio', { name: 'No-guess' }).check();
  await button(page, 'Start').click();
  await button(page, 'Cancel').click();
  await button(page, 'Close').click();
  await button(page, 'Hint').click();
  await expect(page.locator('.hint')).toContainText('1/3');
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Beginner');
});

test('the largest board floods, and keys reach its far corner', async ({ page, open }) => {
  await open('mines', { width: 1000, height: 1000, mines: 3000 });
  await click(page, 5, 5);
  await expect(said(page)).toContainText(/Opened \d{6} cells/);
  await press(page, `End ${new Array(100).fill('PageDown').join(' ')}`);
  await expect(cell(page, 999, 999)).toBeInViewport();
});
