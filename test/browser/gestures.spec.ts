import { minefield } from '../../src/games/minefield/game.ts';
import { actionAt } from '../../src/games/minefield/pointing.ts';
import { Match } from '../../src/records/match.ts';
import { leavingWords } from '../../src/text/web/leaving.ts';
import { playWords } from '../../src/text/web/play.ts';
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
  test,
} from './app.ts';
import { onSmallPhones } from './layout.ts';
import { centre, pressesOn, QUICKLY, SLOWLY } from './presses.ts';

onSmallPhones((language) => {
  const words = playWords[language];

  test('a tap reaches nothing behind a dialog or a pause, and Stop asks', async ({ page, open }) => {
    await open('mines', { width: 9, height: 9, mines: 30 });
    const tap = await pressesOn(page);
    const dialog = page.getByRole('dialog');
    const stop = await centre(button(page, words.stop));
    await tap(stop);
    await tap(stop, QUICKLY);
    await expect(dialog).toContainText(leavingWords[language].stop.question);
    // The dimmed area, over Stop.
    await tap(stop);
    await expect(dialog).toBeHidden();
    await tap(stop, QUICKLY);
    await expect(dialog).toBeHidden();
    await expect(ending(page)).toBeHidden();

    await tap(await centre(button(page, words.pause)));
    await expect(button(page, words.stop)).toBeDisabled();
    const resume = await centre(button(page, words.resume));
    await tap(resume);
    for (let taps = 0; taps < 4; taps++) await tap(resume, QUICKLY);
    expect(await boardRows(page)).not.toMatch(/\d/);
    await tap(resume);
    expect(await boardRows(page)).toMatch(/\d/);
  });

  test('a double tap on a level digs nothing', async ({ page, url }) => {
    await page.goto(url);
    const level = page.locator('main button.primary').first();
    await level.evaluate((element) => element.scrollIntoView({ block: 'center' }));
    // The button's left end is where the board will be, whichever way the phone is held.
    const { x, y, height } = await level.boundingBox();
    const place = [x + 50, y + height / 2];
    const tap = await pressesOn(page);
    await tap(place);
    await page.getByRole('grid').waitFor();
    await tap(place, QUICKLY);
    expect(await boardRows(page)).not.toMatch(/\d/);
    await tap(place);
    expect(await boardRows(page)).toMatch(/\d/);
  });

  test("an end card's button that appears under a run of taps waits for it to end", async ({
    page,
    open,
  }) => {
    await open('*S.*');
    const game = page.url();
    const [x, y] = await cellCentre(page, 0, 0);
    // No layout does this today, and the guard must not depend on that.
    await page.evaluate(
      (rule) => document.styleSheets[0].insertRule(rule),
      `.ending .primary { position: fixed; left: ${x - 30}px; top: ${y - 20}px }`,
    );
    const tap = await pressesOn(page);
    await tap([x, y]);
    for (let taps = 0; taps < 4; taps++) await tap([x + taps, y], QUICKLY);
    await expect(ending(page)).toBeVisible();
    expect(page.url()).toBe(game);
    await tap([x, y]);
    await expect(page).not.toHaveURL(game);
  });

  test('a hold flags on Flag, and in Minefield a stalled tap previews and a slow one confirms', async ({
    page,
    open,
  }) => {
    await open('*S.*');
    const tap = await pressesOn(page);
    await tap(await centre(page.getByRole('radio').last()));
    await expect(page.getByRole('radio').last()).toBeChecked();
    await tap(await cellCentre(page, 0, 0), SLOWLY);
    await expect(cell(page, 0, 0)).toHaveAccessibleName(/flagged|bendera|ditandai/);

    await open('minefield', {}, 'lesson-189');
    const mine = await cellCentre(page, 2, 2);
    await tap(mine, SLOWLY);
    await page.evaluate(() => {
      const stall = () => {
        for (const end = performance.now() + 550; performance.now() < end; );
      };
      for (const type of ['pointerdown', 'pointerup']) addEventListener(type, stall, { once: true });
    });
    await tap(mine);
    await expect(page.locator('.confirm')).toBeVisible();
    await expect(gauge(page, 'Robot')).toHaveText('200');
    await tap(mine, SLOWLY);
    await expect(cell(page, 2, 2)).toHaveAccessibleName(/crater|kawah/);
  });
});

test('a double click opens neither the cell that a cockroach has just left nor the next wave', async ({
  page,
  open,
}) => {
  const match = Match.start(minefield, {}, { seed: 'lesson-189' });
  await open(match);
  const leavesCoveredCell = (roach) => {
    if (!match.play(`shoot ${roach.x} ${roach.y}`).ok) return false;
    const { verb } = actionAt(match.position(), roach);
    match.play('undo');
    return verb === 'open';
  };
  while (!match.position().roaches.some(leavesCoveredCell)) {
    expect(match.play('wait').ok).toBe(true);
    await press(page, 'z');
  }
  const { x, y } = match.position().roaches.find(leavesCoveredCell);
  const place = await cellCentre(page, x, y);
  const clickAt = await pressesOn(page, 'mouse');
  await clickAt(place);
  await clickAt(place, QUICKLY);
  await expect(gauge(page, 'Robot')).toHaveText('195');
  // Opened on purpose, the cell is a mine that clears the wave.
  await clickAt(place);
  await expect(gauge(page, 'Wave')).toHaveText('2');
  const field = await boardRows(page);
  await clickAt(place, QUICKLY);
  expect(await boardRows(page)).toBe(field);
  await expect(gauge(page, 'Robot')).toHaveText('160');
});

test('a quick click counts on a board that a key has asked for', async ({ page, open }) => {
  await open('*S.*');
  const clickAt = await pressesOn(page, 'mouse');
  const place = await cellCentre(page, 0, 0);
  await clickAt(place);
  await expect(ending(page)).toBeVisible();
  await press(page, 'r');
  await expectRows(page, '?1??');
  await nextFrame(page);
  await clickAt(place, QUICKLY);
  await expect(ending(page)).toBeVisible();
});

test('Minesweeper restarts at once and U goes back, but a daily asks', async ({ page, open, url }) => {
  await fixDate(page);
  await open('.*.*.');
  await click(page, 0, 0);
  for (const key of ['r', 'n']) {
    await press(page, key);
    await expect(button(page, 'Go back to it')).toBeVisible();
    await press(page, 'u');
    await expectRows(page, '1????');
  }

  await page.goto(url);
  await page.locator('.day-board').first().click();
  await page.getByRole('grid').waitFor();
  const daily = page.url();
  await page
    .getByRole('gridcell', { name: /covered/ })
    .first()
    .click({ button: 'right', force: true });
  for (const key of ['r', 'n']) {
    await press(page, key);
    await expect(button(page, 'Keep playing')).toBeVisible();
    await press(page, 'Enter');
    await expect(page.getByRole('dialog')).toBeHidden();
  }
  expect(page.url()).toBe(daily);
  await press(page, 'r');
  await button(page, 'Yes, start over').click();
  await expect(page).not.toHaveURL(daily);
});

test('keys act only on a cursor that is on show', async ({ page, open }) => {
  await open('.*.*.');
  const picture = () => nextFrame(page).then(() => painted(page));
  const withCursor = await picture();
  await press(page, 'p');
  await button(page, 'Resume').click();
  await expect.poll(picture).not.toBe(withCursor);
  await press(page, 'Enter');
  expect([await picture(), await boardRows(page)]).toEqual([withCursor, '?????']);
  await press(page, 'p');
  await expect(button(page, 'Resume')).toBeFocused();
  await press(page, 'p');
  await expect.poll(picture).toBe(withCursor);
  await press(page, 'Enter');
  await expectRows(page, '1????');
});

test("Minefield's Space aims where the cursor is after a step", async ({ page, open }) => {
  await open('minefield', {}, 'lesson-189');
  await press(page, 'ArrowRight ArrowLeft d Space');
  await expect(page.getByRole('grid')).toHaveAttribute('aria-activedescendant', 'cell-1-0');
  await expect(page.locator('.warning')).toContainText('(1, 0)');
});

test('Delete and Undo keep their row, and neither a double click nor a held Enter presses both', async ({
  page,
  url,
  open,
}) => {
  for (let games = 0; games < 2; games++) {
    await page.goto(url);
    await open('.*.');
    await press(page, 'Home ArrowRight Enter');
    await expect(ending(page)).toBeVisible();
  }
  await page.goto(`${url}#/history`);
  await expect(button(page, 'Delete')).toHaveCount(2);
  const control = page.locator('.games .square').first();
  await control.scrollIntoViewIfNeeded();
  await control.evaluate((element) => {
    window.clicks = 0;
    element.onclick = () => window.clicks++;
  });
  const tap = await pressesOn(page, 'mouse');
  const place = await centre(control);
  await tap(place);
  await expect(control).toHaveAccessibleName('Undo');
  await tap(place, QUICKLY);
  expect(await page.evaluate(() => window.clicks)).toBe(1);

  await control.focus();
  await page.keyboard.down('Enter');
  await expect(control).toHaveAccessibleName('Delete');
  await page.keyboard.down('Enter');
  await expect(control).toBeFocused();
  expect(await page.evaluate(() => window.clicks)).toBe(2);
});
