// What the web app of release 1.0.0 stored and shared. Nothing here knows Petak's insides.
import { readFileSync } from 'node:fs';
import { button, click, expect, expectRows, exported, press, test } from './app.ts';

const read = (name) => readFileSync(new URL(`../fixtures/release-1.0.0/${name}`, import.meta.url), 'utf8');
const { shown, ...STORAGE } = JSON.parse(read('browser.json'));
const LINKS = JSON.parse(read('links.json'));

/** Leaves the release's storage on the app's origin, from a page that runs none of the app. */
async function restore(page, url) {
  const blank = `${url}blank`;
  await page.route(blank, (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page.goto(blank);
  await page.evaluate(({ database, localStorage: items }) => {
    for (const [key, value] of Object.entries(items)) localStorage.setItem(key, value);
    const request = indexedDB.open(database.name, database.version);
    request.onupgradeneeded = () => {
      for (const { name, keyPath, autoIncrement, indexes, records } of database.stores) {
        const store = request.result.createObjectStore(name, { keyPath, autoIncrement });
        for (const { name, keyPath, ...options } of indexes) store.createIndex(name, keyPath, options);
        for (const { key, value } of records) store.put(value, keyPath === null ? key : undefined);
      }
    };
    return new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result.close());
      request.onerror = () => reject(request.error);
    });
  }, STORAGE);
}

const games = (page) => page.locator('.games li');

async function expectFighters(page, labels) {
  for (const name of labels) await expect(page.getByRole('gridcell', { name, exact: true })).toBeAttached();
}

test.describe('the storage of 1.0.0', () => {
  test.beforeEach(({ page, url }) => restore(page, url));

  test('lists every played game as it did, and exports every record, on each visit', async ({
    page,
    url,
  }) => {
    for (const visit of [() => page.goto(`${url}#/history`), () => page.reload()]) {
      await visit();
      await expect(games(page)).toHaveCount(shown.history.length);
      for (const [index, { id, name, result, figures }] of shown.history.entries()) {
        const row = games(page).nth(index);
        await expect(row.locator(`[href$="review/${id}"]`)).toBeVisible();
        for (const text of [name, result, ...figures.split(' · ')]) await expect(row).toContainText(text);
      }
      expect(await exported(page)).toBe(read('browser-export.jsonl'));
    }
  });

  test('continues the game that a page closed on, and keeps a further move', async ({ page, url }) => {
    const { unfinished } = shown;
    await page.goto(url);
    await page.getByRole('link', { name: /Continue/ }).click();
    await expectRows(page, unfinished.rows);
    await click(page, ...unfinished.click);
    await expectRows(page, unfinished.after);
    await page.reload();
    await expectRows(page, unfinished.after);
    await page.goto(`${url}#/history`);
    await expect(games(page)).toHaveCount(shown.history.length);
  });

  test('continues a game that only the database holds, and keeps a further move', async ({ page, url }) => {
    await page.goto(`${url}#/play/${shown.robot.id}`);
    await expectFighters(page, shown.robot.fighters);
    await press(page, 'ArrowRight');
    const moved = ['(2, 2): Robot health 180'];
    await expectFighters(page, moved);
    await page.reload();
    await expectFighters(page, moved);
  });

  test('opens the unplayed game, in the chosen theme', async ({ page, url }) => {
    await page.goto(`${url}#/play/${shown.unplayed.id}`);
    await expectRows(page, shown.unplayed.rows);
    await button(page, 'Settings').click();
    await expect(page.getByRole('radio', { name: 'Dark' })).toBeChecked();
  });
});

test.describe('the links of 1.0.0', () => {
  test('a Minesweeper board link starts the same board', async ({ page, url }) => {
    const { board } = LINKS.mines;
    await page.goto(url + board.fragment);
    await expect(page).toHaveURL(/#\/play\//);
    await expectRows(page, board.rows);
    await click(page, ...board.click);
    await expectRows(page, board.after);
  });

  test('a robot board link starts the same game', async ({ page, url }) => {
    const { board } = LINKS.robot;
    await page.goto(url + board.fragment);
    await expect(page).toHaveURL(/#\/play\//);
    await expectFighters(page, board.fighters);
    await press(page, board.keys);
    await expectFighters(page, board.after);
  });

  for (const [name, expectBoard] of [
    ['mines', (page, { rows }) => expectRows(page, rows)],
    ['robot', (page, { fighters }) => expectFighters(page, fighters)],
  ]) {
    test(`a game link of ${name} opens its review`, async ({ page, url }) => {
      const { game } = LINKS[name];
      await page.goto(url + game.fragment);
      await expect(page.getByRole('heading', { level: 1 })).toContainText('Review');
      await expectBoard(page, game);
    });
  }
});
