import { button, expect, test } from './app.ts';

const field = (page, name) => page.getByRole('spinbutton', { name });
const submit = (page) => page.locator('form [type=submit]').click();

async function customBoard(page, url, side, mines) {
  await page.goto(url);
  await button(page, 'Custom').first().click();
  await field(page, 'Size N').fill(side);
  await field(page, 'Mines B').fill(mines);
}

async function openRobotForm(page) {
  await button(page, 'Play 10×10').click();
  await button(page, 'New game').click();
}

const FORMS = {
  Minesweeper: ['', (page) => button(page, 'Custom').first().click()],
  'the robot game': ['', openRobotForm],
  Analyse: ['#/analyse', (page) => button(page, 'Size').click()],
};

for (const [name, [path, show]] of Object.entries(FORMS)) {
  test(`the form of ${name} names an empty field, and drops an error at the next edit`, async ({
    page,
    url,
  }) => {
    await page.goto(url + path);
    await show(page);
    const first = page.getByRole('spinbutton').first();
    await first.fill('');
    await submit(page);
    await expect(page.getByRole('alert')).toHaveText(/^Type a number in "\D+"\.$/);
    await expect(first).toBeFocused();
    await first.fill('5000');
    await expect(page.getByRole('alert')).toHaveCount(0);
    await submit(page);
    await expect(page.getByRole('alert')).toContainText('5000');
    await first.fill('7');
    await expect(page.getByRole('alert')).toHaveCount(0);
  });
}

test('what was typed stays when no board is found', async ({ page, url }) => {
  await customBoard(page, url, '5', '22');
  await page.getByRole('radio', { name: 'No-guess' }).check();
  await submit(page);
  await expect(page.getByRole('alert')).toContainText('guess');
  await expect(field(page, 'Mines B')).toHaveValue('22');
  await field(page, 'Mines B').fill('3');
  await submit(page);
  await expect(page.getByRole('grid')).toBeFocused();
});

test('an opening is promised only where the mines leave room for it', async ({ page, url }) => {
  await customBoard(page, url, '5', '16');
  await expect(page.getByRole('dialog')).toContainText('always opens an area');
  await field(page, 'Mines B').fill('17');
  await expect(page.getByRole('dialog')).toContainText('no room for an opening');
});
