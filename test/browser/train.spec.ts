import { makePuzzle } from '../../src/games/mines/puzzles/puzzle.ts';
import { trainWords } from '../../src/text/train.ts';
import {
  button,
  cell,
  cellCentre,
  click,
  expect,
  expectAccessible,
  exported,
  fingersOn,
  fixDate,
  gauge,
  press,
  said,
  tap,
  test,
} from './app.ts';
import { expectReadable, isInView, onSmallPhones, rememberPlaces } from './layout.ts';
import { pressesOn, QUICKLY } from './presses.ts';

/** The puzzle on screen, read as a screen reader would, with a right cell and a wrong one. */
async function shownPuzzle(page) {
  await page.locator('#prompt').waitFor();
  const labels = await page
    .getByRole('row')
    .evaluateAll((rows) => rows.map((row) => [...row.children].map((one) => one.ariaLabel.split(': ')[1])));
  const rows = labels.map((row) =>
    row.map((word) => (/\d/.test(word) ? word : /covered|tertutup/.test(word) ? '?' : 'F')).join(''),
  );
  const mines =
    Number(await page.locator('.gauge dd').first().textContent()) + rows.join('').split('F').length - 1;
  const { answers } = makePuzzle({ game: 'mines', width: rows[0].length, height: rows.length, mines, rows });
  const covered = rows.flatMap((row, y) => [...row].flatMap((mark, x) => (mark === '?' ? [[x, y]] : [])));
  return {
    rows,
    right: answers[0],
    wrong: covered.find((one) => !answers.some((answer) => `${answer}` === `${one}`)),
  };
}

test('a rated puzzle is answered by keys, and another tab and an export follow', async ({
  page,
  url,
  context,
}) => {
  const other = await context.newPage();
  await other.goto(`${url}#/train`);
  await expect(other.locator('.train-rated dd')).toHaveText('900?');
  await expectAccessible(other);
  await page.goto(`${url}#/train/rated`);
  const { right, rows } = await shownPuzzle(page);
  await press(
    page,
    [
      'Home',
      'PageUp',
      ...Array(right[0]).fill('ArrowRight'),
      ...Array(right[1]).fill('ArrowDown'),
      'Enter',
    ].join(' '),
  );
  await expect(said(page)).toContainText(`Right. (${right.join(', ')}) is certainly safe.`);
  await expect(gauge(page, 'Your rating')).toHaveText(/^\d+\? \+\d+$/);
  await expectAccessible(page);
  await expect(other.locator('.train-rated dd')).not.toHaveText('900?');
  await press(page, 'Enter');
  expect((await shownPuzzle(page)).rows).not.toEqual(rows);

  await page.goto(`${url}#/history`);
  expect(JSON.parse(await exported(page))).toMatchObject({
    kind: 'rated',
    solved: true,
  });
});

test("an imported game's mistake is queued, can be skipped, and is scheduled once missed", async ({
  page,
  url,
}) => {
  await page.goto(`${url}#/history`);
  await page
    .locator('input[type=file]:not([webkitdirectory])')
    .first()
    .setInputFiles(['examples/replays/lost.rawvf', 'test/fixtures/attempts-v1.jsonl']);
  await expect(said(page)).toContainText('Added 3 training attempts');
  await page.goto(`${url}#/train`);
  const queue = page.getByRole('link', { name: /Your mistakes/ });
  await expect(queue).toContainText('1 new');
  await queue.click();
  await button(page, 'Skip').click();
  await expect(page.getByRole('heading', { name: 'That was the last one' })).toBeVisible();
  await page.reload();
  await click(page, ...(await shownPuzzle(page)).wrong);
  await expect(page.getByRole('link', { name: 'See the game' })).toBeVisible();
  await page.goto(`${url}#/train`);
  await expect(queue).toContainText('1 later, next in 24 hours');
});

test('a double click in Streak answers one puzzle, and a failed write is said', async ({ page, url }) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.add = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await page.goto(`${url}#/train/streak`);
  const { right } = await shownPuzzle(page);
  const place = await cellCentre(page, ...right);
  const clickAt = await pressesOn(page, 'mouse');
  await clickAt(place);
  await expect(gauge(page, 'Solved')).toHaveText('1');
  await clickAt(place, QUICKLY);
  await expect(page.getByText(/Storage is full, so new training results/).first()).toBeVisible();
  await press(page, 'v');
  await expect(page.locator('#verdict')).toHaveText('The answer');
  await press(page, 'n');
  await expect(page.getByText('A new best!').first()).toBeVisible();
});

onSmallPhones((language) =>
  test('a wrong tap shows a layout, and nothing moves or needs panning', async ({ page, url }) => {
    await fixDate(page);
    await page.goto(`${url}#/train/daily`);
    const { wrong, rows } = await shownPuzzle(page);
    const expectSamePlaces = await rememberPlaces(page);
    for (const corner of [0, rows.length - 1]) expect(await isInView(page, corner, corner)).toBe(true);
    await tap(page, ...wrong);
    await expect(cell(page, ...wrong)).toHaveAttribute('aria-label', /your cell, mine|pilihanmu, ranjau/);
    await expectReadable(page, '.verdict');
    await expectReadable(page, '.status');
    await button(page, trainWords[language].why).tap();
    await expect(page.locator('.proof')).toBeVisible();
    await expectSamePlaces();

    // A pinch answers nothing, and is undone for the verdict and for the next visit.
    await page.reload();
    await shownPuzzle(page);
    const [fingers, [x, y]] = [await fingersOn(page), await cellCentre(page, 3, 3)];
    await fingers('Start', [x - 20, y], [x + 20, y]);
    await fingers('Move', [x - 60, y], [x + 60, y]);
    await fingers('End');
    await expect.poll(() => isInView(page, 0, 0)).toBe(false);
    expect((await shownPuzzle(page)).rows).toEqual(rows);
    await press(page, 'v');
    await expect.poll(() => isInView(page, 0, 0)).toBe(true);
    expect(await page.evaluate(() => localStorage.getItem('petak.preferences') ?? '')).not.toMatch(/\dx\d/);
  }),
);
