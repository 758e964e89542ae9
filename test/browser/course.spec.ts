import { nextMove } from '../../src/games/mines/course/next-move.ts';
import { button, cell, click, ending, expect, expectAccessible, PHONE, press, tap, test } from './app.ts';
import { rememberPlaces } from './layout.ts';

const card = (page) => page.locator('.course-lesson .verdict');
const phase = (page) => page.locator('.course-lesson').getAttribute('data-phase');

/** The board on screen, read as a screen reader would. */
async function shownPosition(page) {
  const labels = await page
    .getByRole('row')
    .evaluateAll((rows) => rows.map((row) => [...row.children].map((one) => one.ariaLabel.split(': ')[1])));
  const rows = labels.map((row) =>
    row.map((word) => ({ covered: '?', flagged: 'F' })[word] ?? word).join(''),
  );
  const left = Number(await page.locator('.gauge dd').last().textContent());
  return {
    width: rows[0].length,
    height: rows.length,
    mines: left + rows.join('').split('F').length - 1,
    rows,
  };
}

async function readOn(page) {
  await expect(async () => {
    await press(page, 'n');
    expect(await page.locator('[data-phase=doing], .run-summary').count()).toBe(1);
  }).toPass({ intervals: [30] });
}

test.describe('on a phone', () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

  test('the first lesson is taken by touch, and remembered', async ({ page, url }) => {
    await page.goto(`${url}#/learn/mines`);
    await page.getByRole('link', { name: 'Start' }).tap();
    await expect(card(page)).toBeVisible();
    const expectSamePlaces = await rememberPlaces(page);
    await readOn(page);
    await expect(card(page)).toContainText('To open a cell, tap it.');
    await expectSamePlaces();
    await page.getByRole('radio', { name: 'Flag' }).tap();
    await expect(card(page)).toContainText('switch to Open, then tap it');
    await page.getByRole('radio', { name: 'Open' }).tap();
    await tap(page, 2, 2);
    for (let puzzle = 0; puzzle < 3; puzzle++) {
      await expect.poll(() => phase(page)).toBe('solved');
      await readOn(page);
      await tap(page, ...nextMove(await shownPosition(page), false).move.cell);
    }
    await expect(card(page)).toContainText('Right.');
    await expectAccessible(page);
    await readOn(page);
    await page.getByRole('link', { name: 'All lessons' }).tap();
    await page.reload();
    await expect(page.locator('.course-card')).toContainText(/Next: Finding mines.*1 of 22/);
    await expectAccessible(page);
  });
});

test('a graded game leads back to the course', async ({ page, url }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(`${url}#/course/easy-board`);
  await button(page, 'Next').click();
  await press(page, 'n');
  await page.waitForURL(/#\/play\//);
  await expect(async () => {
    const covered = page.getByRole('gridcell', { name: /covered/ }).first();
    await click(page, ...(await covered.getAttribute('id')).split('-').slice(1));
    expect(await ending(page).count()).toBe(1);
  }).toPass({ intervals: [30] });
  const link = ending(page).getByText(/^(Back to the course|Course)$/);
  await expect(link).toBeInViewport({ ratio: 1 });
  await link.click();
  await expect(page.locator('.course-card')).toBeVisible();
});

test('chords are taught as the settings and the device have them', async ({ page, url }) => {
  await page.addInitScript(() => localStorage.setItem('petak.preferences', '{"clickChords":false}'));
  await page.goto(`${url}#/course/chords`);
  await expect(card(page)).toContainText('middle button');
  await readOn(page);
  const { move } = nextMove(await shownPosition(page), true);
  await expect(card(page)).toContainText('Now flag a mine: right-click it.');
  await page.goto(`${url}#/course`);
  await page.getByRole('link', { name: /Chords/ }).click();
  await button(page, 'Start the lesson over').click();
  await expect(card(page)).toContainText('middle button');
  await readOn(page);
  await click(page, ...move.cell, 'right');
  await expect(cell(page, ...move.cell)).toHaveAccessibleName(/flagged/);
  await press(page, 'ArrowLeft');
  await expect(card(page)).toContainText('move to it with the arrow keys');
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('all of Train works offline after a visit to Home', async ({ page, url, context }) => {
    await page.goto(url);
    await page.evaluate(() => navigator.serviceWorker.ready);
    await context.setOffline(true);
    const open = async (path, shown) => {
      await page.goto('about:blank');
      await page.goto(`${url}#/${path}`);
      await expect(page.locator(shown).first()).toBeVisible();
    };
    await open('train', '.course-card');
    for (const mode of ['rated', 'daily', 'storm', 'streak', 'pattern/hole'])
      await open(`train/${mode}`, '#prompt');
    await open('train/mistakes', '.run-summary');
    await open('course/test', '[data-phase=doing]');
    await open('course/medium-board', '.course-lesson');
    await press(page, 'n');
    await button(page, 'Play').click();
    await expect(page.getByRole('grid')).toHaveAccessibleName(/16/);
  });
});
