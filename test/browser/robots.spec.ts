import { button, cell, cellCentre, click, ending, expect, gauge, press, said, test } from './app.ts';

test('the robot warns, hints, logs, and can be looked around for free', async ({ page, open }) => {
  await open('robot', { width: 7, height: 5 }, 'lesson-2821');
  await press(page, 'ArrowLeft');
  await expect(page.locator('.warning')).toContainText('cannot leave the map');
  await press(page, 'Space');
  await expect(page.locator('.warning')).toContainText('out of range');
  await press(page, 'Shift+ArrowUp Shift+ArrowRight i');
  await expect(page.getByRole('grid')).toHaveAttribute('aria-activedescendant', 'cell-1-1');
  await expect(said(page)).toContainText('Robot health: 200');
  await expect(cell(page, 4, 2)).toHaveAccessibleName('(4, 2): Cockroach health 20');
  await press(page, 'h');
  await expect(page.locator('[data-action=right]')).toContainText(/≈\d\.\d\d/);
  await page.locator('[data-action=right]').click();
  await expect(page.getByRole('grid')).toBeFocused();
  await expect(page.locator('.log')).toContainText('The cockroach shoots, but the robot is too far away.');
});

test('the robot runs out of health by mouse, and a held key neither repeats nor leaves the end screen', async ({
  page,
  open,
}) => {
  await open('robot', { width: 2, height: 1 });
  for (let repeat = 0; repeat < 9; repeat++) await page.keyboard.down('f');
  await page.keyboard.up('f');
  await expect(page.locator('.log li')).toHaveCount(1);
  while (!(await ending(page).isVisible())) await click(page, 1, 0);
  for (const key of ['Enter', 'Space'])
    for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down(key);
  await page.getByRole('grid').dispatchEvent('keydown', { key: 'n', repeat: true });
  await expect(ending(page)).toContainText(/Game over.*killed 10 cockroaches.*Most kills yet/);
});

test('Minefield previews a shot the same way whether or not it is a mine', async ({ page, open }) => {
  await open('minefield', {}, 'lesson-189');
  await page.getByRole('radio', { name: 'Shoot' }).check();
  await page.mouse.move(...(await cellCentre(page, 2, 2)));
  await expect(page.locator('.forecast')).toContainText(
    /Shoot \(2,\s2\): costs 5.*If a mine: kills none.*If safe: it opens/,
  );
  await click(page, 2, 2);
  await expect(cell(page, 2, 2)).toHaveAccessibleName(/crater/);
});

test('Minefield is finished by keyboard, resumes on the way, and says what killed the robot', async ({
  page,
  open,
}) => {
  await open('minefield', {}, 'lesson-189');
  await press(page, 'Shift+D');
  await expect(said(page)).toContainText(/Right: costs 5.*Will step/);
  await press(page, 'd h');
  await expect(page.locator('.hint')).toContainText('1/2');
  await page.reload();
  await expect(gauge(page, 'Robot (1, 0)')).toHaveText('195');
  while (!(await ending(page).isVisible())) await press(page, 'z z z');
  await expect(ending(page)).toContainText('bit the robot to death');
  await page.getByRole('link', { name: 'Review' }).click();
  await expect(button(page, 'Try again from here')).toBeVisible();
});

const LESSONS = {
  robot: 'd d f f f',
  minefield: 'ArrowUp ArrowRight ArrowRight ArrowRight ArrowRight f d d ArrowUp e z ArrowDown Space',
};

for (const [game, keys] of Object.entries(LESSONS)) {
  test(`the ${game} lesson allows only its steps, and leads to a real game`, async ({ page, url }) => {
    await page.goto(`${url}#/learn/${game}`);
    await expect(page.getByRole('grid')).toBeFocused();
    await press(page, 'f');
    await expect(page.locator('.lesson')).toContainText(/1\/\d.*Not yet/);
    await expect(page.locator('.lesson')).toContainText(/arrow key|right-click it, or press F/);
    await press(page, keys);
    await button(page, game === 'minefield' ? 'Start an easy expedition' : 'Play a real game').click();
    await expect(page).toHaveURL(/#\/play\//);
  });
}
