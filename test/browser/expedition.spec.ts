import { LAST_BLAST, nearTheNest, WITH_JUMP } from '../expeditions.ts';
import {
  button,
  cell,
  cellCentre,
  click,
  ending,
  expect,
  fingersOn,
  gauge,
  PHONE,
  press,
  said,
  tap,
  test,
} from './app.ts';
import { expectReadable } from './layout.ts';

test('Minefield offers the expedition first, with its own rules', async ({ page, url }) => {
  await page.goto(url);
  await page.getByRole('button', { name: 'Play Expedition' }).click();
  await expect(gauge(page, 'Field')).toHaveText('1/8');
  await expect(page.locator('.note-card')).toContainText('Nest');
  await press(page, '?');
  await expect(page.getByRole('dialog')).toContainText('kill the queen');
});

test('the upgrade taken by key outlasts a reload', async ({ page, open }) => {
  await open('minefield', nearTheNest());
  await click(page, 4, 2, 'right');
  await click(page, 4, 2);
  await expect(said(page)).toContainText(/The robot shoots at \(4, 2\).*Take an upgrade: 1,/);
  await press(page, 'p');
  await expect(page.locator('.cover button')).toBeFocused();
  await press(page, 'p');
  await expect(page.locator('.offer')).toBeFocused();
  await expect(page.locator('.offer button').first()).toBeVisible();
  await press(page, 'Shift+Tab');
  await expect(button(page, 'How to play')).toBeFocused();
  await press(page, 'Tab');
  await expect(page.locator('.offer button').first()).toBeFocused();
  await press(page, '2');
  await expect(page.locator('.note-card')).toContainText('Runner');
  await expect(page.getByRole('grid')).toBeFocused();
  await page.reload();
  await expect(gauge(page, 'Field')).toHaveText('2/8');
  await expect(page.locator('.upgrades button')).toHaveCount(1);
});

test('one key skips the waits, and a click on a hinted mine shoots it', async ({ page, open }) => {
  await open('minefield', {}, 'lesson-189');
  await press(page, 'g');
  await expect.poll(() => page.locator('.log li').count()).toBeGreaterThan(5);
  await expect(gauge(page, 'Robot')).toHaveText('200');
  await press(page, 'h');
  await button(page, 'Tell me more').click();
  await expect(page.locator('.hint')).toContainText('shoot the mine');
  await click(page, 2, 2);
  await expect(said(page)).toContainText('The robot shoots at (2, 2)');
});

test('a key sweeps, and V still reviews a run that has ended', async ({ page, open }) => {
  await open('minefield', LAST_BLAST);
  await click(page, 4, 2, 'right');
  await press(page, '5');
  await expect(cell(page, 4, 3)).toHaveAccessibleName(/: 2/);
  await click(page, 4, 2);
  await expect(ending(page)).toBeVisible();
  await press(page, 'v');
  await expect(page).toHaveURL(/review/);
});

test.describe('on a small phone, in Indonesian', () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 }, locale: 'id-ID' });

  test('cells are 32 px, and a hint replaces a refusal and is whole', async ({ page, open }) => {
    await open('minefield', { mode: 'expedition' });
    await page.locator('.forecast').waitFor();
    await expect.poll(async () => (await cell(page, 0, 0).boundingBox()).width).toBeGreaterThanOrEqual(32);
    await tap(page, 9, 9);
    await page.locator('.warning').waitFor();
    await press(page, 'h h');
    await expect(page.locator('.hint small')).toHaveText('2/2');
    await expect(page.locator('.warning')).toHaveCount(0);
    await expectReadable(page, '.hint');
    // The plan would cut the figures in half, and the first field's tip must not.
    await expect(page.locator('.status')).toHaveCSS('opacity', '0');
    await press(page, 'w');
    await expect(page.locator('.shortcuts')).toBeVisible();
    await expect(page.locator('.status')).toHaveCSS('opacity', '1');
    await expectReadable(page, '.status');
  });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a tool is chosen, previewed and used', async ({ page, open }) => {
    await open('minefield', WITH_JUMP);
    await button(page, 'Jump ×1').tap();
    await tap(page, 0, 2);
    await expect(page.locator('.forecast')).toContainText(/Jump.*Once more/i);
    await tap(page, 0, 2);
    await expect(gauge(page, 'Robot (0, 2)')).toHaveText('80');
    await expect(button(page, 'Jump ×0')).toHaveAttribute('aria-pressed', 'false');
  });

  test('a slow drag, a pinch and a cancelled touch do not confirm a step', async ({ page, open }) => {
    await page.clock.install();
    await open('minefield', nearTheNest());
    await tap(page, 1, 1);
    await expect(page.locator('.confirm')).toBeVisible();
    const touch = await fingersOn(page);
    const [x, y] = await cellCentre(page, 1, 1);
    await page.clock.pauseAt(Date.now() + 3_600_000);
    await touch('Start', [x, y]);
    for (let step = 1; step <= 15; step++) {
      await touch('Move', [x + step, y]);
      await page.clock.runFor(100);
    }
    await touch('End');
    await touch('Start', [x, y]);
    await touch('Cancel');
    await touch('Start', [x, y], [x + 80, y]);
    await touch('Move', [x, y], [x + 90, y]);
    await touch('End');
    await page.clock.resume();
    await expect(button(page, 'Undo')).toBeDisabled();
    await tap(page, 1, 1);
    await expect(gauge(page, 'Robot (1, 1)')).toBeVisible();
  });

  test('two taps walk to a far cell, one undoes the walk, and one sweeps', async ({ page, open }) => {
    await open('minefield', nearTheNest({ robot: { x: 0, y: 0, health: 80 } }));
    await tap(page, 2, 1);
    await expect(page.locator('.forecast')).toContainText('Walk to (2, 1): free, and passes 3 turns.');
    await tap(page, 2, 1);
    await expect(gauge(page, 'Robot (2, 1)')).toHaveText('80');
    await button(page, 'Undo').tap();
    await expect(gauge(page, 'Robot (0, 0)')).toHaveText('80');
    for (let taps = 0; taps < 2; taps++) await tap(page, 2, 1);
    await expect(button(page, 'Sweep')).toBeDisabled();
    await page.getByRole('radio', { name: 'Flag' }).tap();
    await tap(page, 4, 2);
    await button(page, 'Sweep').tap();
    await expect(cell(page, 4, 3)).toHaveAccessibleName(/: 2/);
  });

  test('opening is not called free, and killing the queen wins', async ({ page, open }) => {
    await open('minefield', LAST_BLAST);
    await tap(page, 4, 2);
    await expect(page.locator('.forecast p').first()).toContainText('a mine costs 25');
    await page.getByRole('radio', { name: 'Shoot' }).tap();
    for (let taps = 0; taps < 2; taps++) await tap(page, 4, 2);
    await expect(ending(page)).toContainText('The queen is dead');
  });
});
