import { makeShareRecord, packRecord } from '../../src/records/link.ts';
import { formatRecord, withId } from '../../src/records/record.ts';
import { onBoard, playAll } from '../matches.ts';
import { button, click, ending, expect, expectRows, exported, PHONE, press, test, upload } from './app.ts';

const results = (page) => page.locator('.games .result');
const notices = (page) => page.locator('.notice');
const goTo = (page, name) => page.getByRole('link', { name, exact: true }).click();

function played(...actions) {
  const match = onBoard('.*.*.');
  playAll(match, ...actions);
  return match;
}

const { record } = played('open 0 0', 'open 1 0');

function history(games) {
  return Array.from({ length: games }, (_, index) => formatRecord(withId(record, `game-${index}`))).join('');
}

/** Storage fills up after this many games, until `window.room` is raised. */
function limitStorage(games) {
  window.room = games;
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...args) {
    if (this.name === 'pieces' && window.room-- <= 0) throw new DOMException('', 'QuotaExceededError');
    return put.apply(this, args);
  };
}

function answerPersistence(granted) {
  navigator.storage.persisted = async () => granted && 'asked' in localStorage;
  navigator.storage.persist = async () => {
    localStorage.asked = Number(localStorage.asked ?? 0) + 1;
    return granted;
  };
}

for (const granted of [true, false]) {
  test(`persistence is asked for once, after a game, and ${granted ? 'granted' : 'refused'}`, async ({
    page,
    open,
    url,
  }) => {
    const asked = () => page.evaluate(() => localStorage.asked);
    const warning = page.getByText('may clear your history');
    await page.addInitScript(answerPersistence, granted);
    await open('.*.');
    await click(page, 0, 0);
    expect(await asked()).toBeUndefined();
    await click(page, 2, 0);
    await expect.poll(asked).toBe('1');
    await page.goto(`${url}#/history`);
    await page.reload();
    await expect(results(page)).toHaveCount(1);
    await expect(warning).toHaveCount(granted ? 0 : 1);
    expect(await asked()).toBe('1');
  });
}

test('a backup is offered, and not again until there are many more games', async ({ page, url }) => {
  await page.addInitScript(answerPersistence, false);
  await page.goto(`${url}#/history`);
  await upload(page, { 'nine.jsonl': history(9) });
  await expect(results(page)).toHaveCount(9);
  await goTo(page, 'Petak');
  await expect(page.locator('.today')).toBeVisible();
  await expect(button(page, 'Not now')).toHaveCount(0);
  await page.goto(`${url}#/history`);
  await upload(page, { 'ten.jsonl': history(10) });
  await expect(results(page)).toHaveCount(10);
  await goTo(page, 'Petak');
  await button(page, 'Not now').press('Enter');
  await expect(button(page, 'Export a backup')).toHaveCount(0);
  await expect(page.locator('main a').last()).toBeFocused();
  await goTo(page, 'Progress');
  await goTo(page, 'Statistics and history');
  await upload(page, { 'more.jsonl': history(110) });
  await expect(notices(page)).toContainText('Added 100 games');
  await goTo(page, 'Petak');
  expect((await exported(page, 'Export a backup')).match(/"petak"/g)).toHaveLength(110);
  await expect(button(page, 'Export a backup')).toHaveCount(0);
});

test('an import into full storage claims only what it stored, and a game is still warned of', async ({
  page,
  url,
}) => {
  await page.addInitScript(limitStorage, 5);
  await page.goto(`${url}#/history`);
  await upload(page, { 'games.jsonl': history(13) });
  await expect(notices(page)).toContainText('Storage is full, so the import stopped');
  const [, added] = /Added (\d+)/.exec(await notices(page).textContent());
  expect(Number(added)).toBeLessThanOrEqual(5);
  await goTo(page, 'Petak');
  await button(page, 'Play Beginner').click();
  await expect(notices(page)).toContainText('not being saved');
  await page.goto(`${url}#/history`);
  await page.reload();
  await expect(button(page, 'Export')).toBeVisible();
  await expect(results(page)).toHaveCount(Number(added));
});

test('a failed save stays said from page to page, until the game is saved', async ({ page, open }) => {
  await page.addInitScript(limitStorage, 0);
  await open('.*.*.');
  await click(page, 0, 0);
  await page.evaluate(() => {
    location.hash = '#/history';
  });
  await expect(page.locator('.warning')).toContainText('Storage is full');
  await expect(notices(page)).toContainText('Storage is full');
  await page.evaluate(() => {
    window.room = Infinity;
  });
  await goTo(page, 'Continue');
  await click(page, 2, 0);
  await expect(notices(page)).toHaveCount(0);
});

test.describe('on a phone', () => {
  test.use(PHONE);
  test('a long import message shows its top', async ({ page, url }) => {
    await page.goto(`${url}#/history`);
    await upload(page, { 'games.jsonl': history(60).replaceAll('open 1 0', 'open 9 9') + history(1) });
    await expect(notices(page).getByText('Added 1 game.')).toBeInViewport({ ratio: 1 });
    await expect(button(page, 'Close')).toBeInViewport({ ratio: 1 });
    await expect(notices(page)).toContainText('And 11 more.');
  });
});

test('importing one unfinished game changes nothing in it', async ({ page, url }) => {
  const text = formatRecord(played('open 0 0').record);
  await page.goto(`${url}#/history`);
  await upload(page, { 'game.jsonl': text });
  await expect(results(page)).toHaveText(['Unfinished']);
  await upload(page, { 'game.jsonl': text });
  await expect(notices(page)).toContainText('1 game was already here');
  expect(await exported(page)).toBe(text);
});

test('a board that comes with games leaves the position in Analyse alone', async ({ page, url }) => {
  await page.goto(`${url}#/analyse`);
  await upload(page, { 'position.txt': '3x2x2\n121\n???' });
  await expect(page.locator('.hint')).toContainText('Open (1, 1)');
  await upload(page, { 'board.txt': '*...\n....', 'games.jsonl': history(2) });
  await expect(notices(page)).toContainText('board.txt: This is a board');
  await page.goto(`${url}#/analyse`);
  await expect(page.locator('.hint')).toContainText('Open (1, 1)');
});

test('a long import shows progress, and a cancelled one counts what it stored', async ({ page, url }) => {
  await page.goto(`${url}#/history`);
  // The file stalls after its first part, until Cancel has been pressed.
  await page.evaluate(() => {
    const { slice } = Blob.prototype;
    const cancelled = new Promise((done) => addEventListener('click', done));
    File.prototype.slice = function (start, end) {
      const part = slice.call(this, start, end);
      return start === 0 ? part : { arrayBuffer: () => cancelled.then(() => part.arrayBuffer()) };
    };
  });
  await upload(page, { 'games.jsonl': history(3000) });
  await expect(page.getByRole('progressbar')).toBeVisible();
  await expect(page.getByRole('main')).not.toContainText('No games yet');
  await expect(notices(page)).toContainText('so far');
  await button(page, 'Cancel').click();
  await expect(notices(page)).toContainText('The import was cancelled');
  const added = Number(/Added (\d+)/.exec(await notices(page).textContent())[1]);
  expect(added).toBeLessThan(3000);
  expect((await exported(page)).match(/"petak"/g)).toHaveLength(added);
});

test('an export names the games that it left out', async ({ page, url }) => {
  await page.goto(`${url}#/history`);
  await upload(page, { 'games.jsonl': history(2) });
  await expect(results(page)).toHaveCount(2);
  await page.evaluate(async () => {
    const opening = indexedDB.open('petak');
    await new Promise((done) => opening.addEventListener('success', done));
    opening.result.transaction('pieces', 'readwrite').objectStore('pieces').put('damaged', ['game-1', 2]);
  });
  expect((await exported(page)).match(/game-\d/g)).toEqual(['game-0']);
  await expect(notices(page)).toContainText(/Exported 1 game\. 1 game could not be read.*game-1: /);
});

test("links to one's own unfinished game give no free look at it", async ({ page, open, url }) => {
  await open('mines', { width: 9, height: 9, mines: 20 });
  await click(page, 4, 4);
  const game = page.url();
  await button(page, 'Share').click();
  const links = page.getByRole('textbox');
  await expect(links.first()).toBeVisible();
  for (const link of await links.all()) await expect(link).toHaveValue(/link/);
  const [boardLink, gameLink] = [await links.first().inputValue(), await links.last().inputValue()];
  await page.goto(boardLink);
  await expect(notices(page)).toContainText('already have a game going');
  await expect(page).toHaveURL(game);

  const other = played('open 0 0');
  await open(other);
  await page.goto(`${url}#/link/${await packRecord(makeShareRecord(other))}`);
  await expectRows(page, '?????');
  await page.goto(`${url}#/history`);
  await expect(results(page)).toHaveText(['Unfinished']);

  await page.goto(gameLink);
  await expect(notices(page)).toContainText('now counts as assisted');
  await page.goto(`${url}#/history`);
  await expect(results(page)).toHaveText(['Unfinished, assisted']);
});

test('other tabs stop listing a game as unfinished when it ends', async ({ page, context, open, url }) => {
  await open('.*.');
  await click(page, 0, 0);
  const [home, list] = [await context.newPage(), await context.newPage()];
  await home.goto(url);
  await list.goto(`${url}#/history`);
  await expect(home.locator('.continue')).toContainText('Continue');
  await expect(results(list)).toHaveText(['Unfinished']);
  await click(page, 2, 0);
  await expect(ending(page)).toBeVisible();
  await expect(results(list)).toHaveText(['Won']);
  await expect(home.locator('.continue')).toContainText('Review');
});

test('the log is there after a reload', async ({ page, open }) => {
  await open('robot', { width: 7, height: 5 });
  await press(page, 'ArrowRight ArrowUp');
  const log = page.locator('.log li');
  await expect(log).toHaveCount(2);
  const before = await log.allTextContents();
  await page.reload();
  await expect(log).toHaveText(before);
});
