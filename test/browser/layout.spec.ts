import { LEVELS } from '../../src/games/mines/settings.ts';
import { onBoard, playAll } from '../matches.ts';
import { expect, press, test } from './app.ts';
import { expectReadable, onSmallPhones, rememberPlaces } from './layout.ts';

/** Its hint is longer than 99 in 100 of those on Expert. */
const LONG_HINT = 'S..**./....../...*.*/*.*..*/.....*';

onSmallPhones(() => {
  test('the board holds still under a long hint, a warning and the end card', async ({ page, open }) => {
    await open(LONG_HINT);
    const expectStill = await rememberPlaces(page);
    for (const level of [1, 2, 3]) {
      await press(page, 'h');
      await expect(page.locator('.hint small')).toHaveText(`${level}/3`);
      await expectReadable(page, '.hint');
      await expectStill();
    }
    await press(page, 'f f');
    await expectReadable(page, '.warning');
    await press(page, 'h');
    await expectReadable(page, '.hint');
    await press(page, 'Escape f');
    await expectReadable(page, '.warning');
    await expectStill();
    await press(page, 'ArrowRight ArrowRight ArrowRight Enter');
    await expectReadable(page, '.ending');
    await expectStill();
  });

  test('the board holds still in both robot games', async ({ page, open }) => {
    await open('robot', { width: 7, height: 5 }, 'lesson-2821');
    let expectStill = await rememberPlaces(page);
    await press(page, 'a');
    await expectReadable(page, '.warning');
    await press(page, 'h');
    await page.locator('[data-best=true]').waitFor();
    await expectReadable(page, '.hint');
    // A warning takes the hint's place until it is asked for again: together they would cover the status.
    await press(page, 'a');
    await expectReadable(page, '.warning');
    await expect(page.locator('.hint')).toBeHidden();
    await press(page, 'h');
    await expectReadable(page, '.hint');
    await expectStill();
    while (!(await page.locator('.ending').isVisible())) await press(page, 'd a d a d a d a');
    await expectReadable(page, '.ending');
    await expectStill();

    await open('minefield', {}, 'lesson-189');
    await page.locator('.forecast').waitFor();
    expectStill = await rememberPlaces(page);
    // Two flags let the 2 at (3, 5) be chorded, which has the longest kind of preview.
    await press(page, 'w w w w d ArrowRight ArrowRight ArrowRight f');
    await press(page, 'ArrowUp f ArrowLeft');
    await page.getByRole('radio').nth(1).press('Space');
    await page.getByRole('grid').press('Enter');
    await page.locator('.forecast[data-verb=chord] .confirm').waitFor();
    await expectReadable(page, '.forecast');
    await expectStill();
    await press(page, 'h h');
    await expect(page.locator('.hint small')).toHaveText('2/2');
    await expectReadable(page, '.hint');
    await expectStill();
  });

  test('the board holds still through a lesson and its "Not yet"', async ({ page, url }) => {
    for (const [game, right, wrong] of [
      ['robot', 'd', 'w'],
      ['minefield', 'Shift+Z', 'z'],
    ]) {
      await page.goto(`${url}#/learn/${game}`);
      await page.locator(`[data-game=${game}] .lesson`).waitFor();
      await page.locator(`[data-game=${game}] [role=grid]`).waitFor();
      const expectStill = await rememberPlaces(page);
      await press(page, `${right} ${wrong}`);
      await page.locator('.lesson .warning').waitFor();
      await expectReadable(page, '.lesson');
      await expectStill();
    }
  });

  test('the board holds still in a review, a retried move and Analyse', async ({ page, open, url }) => {
    const match = onBoard('S.../..../.*../...*');
    playAll(match, 'open 1 2');
    await open(match);
    let expectStill = await rememberPlaces(page);
    await page.locator('.move .actions .button').last().tap();
    await expect(page.locator('.move .actions .primary:last-child')).toBeVisible();
    await expectStill();
    await expectReadable(page, '.move');

    await page.locator('.move .actions .button').first().press('Enter');
    await page.locator('#retry').waitFor();
    expectStill = await rememberPlaces(page);
    await press(page, 'ArrowDown ArrowDown Enter');
    await page.locator('.lesson .actions').waitFor();
    await expectReadable(page, '.lesson');
    await expectStill();

    await page.goto(`${url}#/analyse`);
    await page.locator('.hint p').first().waitFor();
    expectStill = await rememberPlaces(page);
    await press(page, '8');
    await expectReadable(page, '.warning');
    await expectStill();
  });

  test('nothing overprints, and Expert shows 7×6 cells or more', async ({ page, open }) => {
    for (const [game, settings] of [
      ['minefield', {}],
      ['robot', { width: 7, height: 5 }],
      ['mines', LEVELS.expert],
    ]) {
      await open(game, settings);
      await page.locator(`[data-game=${game}]`).waitFor();
      for (const part of ['.bar', '.status', '.tools']) await expectReadable(page, part);
    }
    const { width, height } = await page.locator('.board canvas').boundingBox();
    const rulers = 30;
    expect((width - rulers) / 44).toBeGreaterThanOrEqual(7);
    expect((height - rulers) / 44).toBeGreaterThanOrEqual(6);
  });
});
