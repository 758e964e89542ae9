import { makeChallenge } from '../../src/app/challenge/challenge.ts';
import { formatChallenge } from '../../src/app/challenge/link.ts';
import { LEVELS } from '../../src/games/mines/settings.ts';
import { clearBoard, openActions } from '../won-game.ts';
import { button, click, ending, expect, expectAccessible, PHONE, test } from './app.ts';

const title = (page) => page.getByRole('heading', { level: 1 });
const board = (page, name) => page.locator('.day-board', { hasText: name });

/** By keyboard, since a click that follows another closely may be taken for half of a double click. */
const choose = (control) => control.press('Enter');

async function stop(page) {
  await choose(button(page, 'Stop'));
  await choose(page.locator('dialog .primary'));
  await expect(ending(page)).toBeVisible();
}

test.describe('on a small phone', () => {
  test.use({
    ...PHONE,
    viewport: { width: 360, height: 640 },
    permissions: ['clipboard-read', 'clipboard-write'],
  });

  test('a daily fits, is remembered and copied, and a past day adds nothing to the streak', async ({
    page,
    url,
  }) => {
    await page.clock.setFixedTime('2026-03-02T19:00:00Z');
    await page.goto(url);
    await expect(page.locator('.today')).toContainText('2 Mar · Next in 5 h');
    await expect(page.locator('.game-card .primary').first()).toBeInViewport({ ratio: 1 });
    await board(page, 'Minesweeper').tap();
    await expect(title(page)).toContainText('Beginner, daily');
    await stop(page);
    await expect(page.locator('.primary')).toHaveText(['Next: Minefield']);

    await page.goto(`${url}#/calendar`);
    await choose(button(page, 'Sunday, 1 March 2026'));
    await choose(board(page, 'Minefield'));
    await expect(title(page)).toContainText('daily 2026-03-01');
    await stop(page);
    await page.goBack();
    await expect(button(page, 'Sunday, 1 March 2026, played later')).toHaveAttribute('aria-pressed', 'true');
    await expectAccessible(page);

    await page.goto(`${url}#/`);
    await expect(page.locator('.today')).toContainText('1 day in a row');
    await choose(board(page, 'Stopped'));
    await choose(button(page, 'Copy result'));
    await expect
      .poll(() => page.evaluate(() => navigator.clipboard.readText()))
      .toBe('Petak 2026-03-02\nMinesweeper (Beginner): Stopped');
    await choose(button(page, 'Have a second go'));
    await expect(title(page)).toContainText('Beginner, daily, second go');

    // A result of two lines leaves the names level.
    await page.goto(`${url}#/`);
    await choose(board(page, 'Minefield'));
    await stop(page);
    await page.goto(`${url}#/`);
    await expect(board(page, 'Minefield')).toHaveAttribute('data-state', 'done');
    const tops = await page
      .locator('.day-board strong')
      .evaluateAll((names) => names.map((name) => name.getBoundingClientRect().top));
    expect(tops).toEqual([tops[0], tops[0], tops[0]]);
  });
});

test('a challenge is raced across a reload, and its reply tells the sender who won', async ({
  page,
  url,
}) => {
  const sent = clearBoard(LEVELS.beginner, 'won', 60_000);
  const link = url + formatChallenge(makeChallenge(sent, '<b>Sari</b>'));
  await page.goto(link);
  await expect(title(page)).toContainText('<b>Sari</b>');
  await choose(button(page, 'Take the challenge'));
  const [first, ...cells] = openActions(sent)
    .slice(1)
    .map((action) => action.split(' ').slice(1).map(Number));
  await expect(page.getByRole('progressbar')).toHaveCount(2);
  await click(page, ...first);
  await page.reload();
  await expect(page.locator('.ghost-pace')).toContainText('600.00 s');
  for (const cell of cells) await click(page, ...cell);
  await expect(ending(page)).toContainText(/Board cleared!.*You win by/);

  await expect(page.locator('.primary')).toHaveText('Send a reply');
  await choose(button(page, 'Send a reply'));
  await page.getByLabel('Your name').fill('Budi');
  await expect(page.locator('dialog')).toContainText('Only this computer');
  // No phone could open it.
  await expect(page.getByRole('img', { name: /QR code/ })).toHaveCount(0);
  await expectAccessible(page);
  await expect(ending(page)).not.toContainText('New best');
  await page.goto(await page.getByLabel('Challenge link', { exact: true }).inputValue());
  await expect(page.locator('.challenge')).toContainText(/Budi.? has replied.*Budi wins by/);
  await expect(page.locator('.primary')).toHaveText('Play a new board');
  await page.goto(link);
  await expect(page.locator('.challenge')).toContainText(/You win by.*Play it again/);
  await expect(page.locator('.primary')).toHaveText('Send a reply');
  await page.goto(link.slice(0, -4));
  await expect(page.locator('main')).toContainText('damaged or cut short');
});

test('a win offers a challenge, and a race against the best', async ({ page, open }) => {
  await open('mines', LEVELS.beginner, 'won');
  for (const action of openActions(clearBoard(LEVELS.beginner)))
    await click(page, ...action.split(' ').slice(1).map(Number));
  await expect(button(page, 'Challenge a friend')).toBeVisible();
  await choose(button(page, 'Race your best'));
  await expect(page.locator('.ghost-pace')).toContainText('Your best');
  await expect(title(page)).toHaveText('Minesweeper Beginner');
});
