import { readFileSync } from 'node:fs';
import { GAMES } from '../../src/games/list.ts';
import { Match } from '../../src/records/match.ts';
import { formatRecord, parseRecord } from '../../src/records/record.ts';
import { summarize } from '../../src/records/summary.ts';
import { resultLabel, scoreLabel } from '../../src/text/history.ts';
import { secondsLabel } from '../../src/text/language.ts';
import { randomMatch } from '../matches.ts';
import {
  boardRows,
  button,
  click,
  ending,
  expect,
  expectRows,
  exported,
  press,
  test,
  upload,
} from './app.ts';

const games = (page) => page.locator('.games li');

test('a reload resumes before the first click, after only a flag, mid-game and after the end', async ({
  page,
  open,
}) => {
  await open('.*.*.');
  for (const [act, rows] of [
    [() => {}, '?????'],
    [() => click(page, 1, 0, 'right'), '?F???'],
    [() => click(page, 0, 0), '1F???'],
    [() => click(page, 3, 0), '1*?X?'],
  ]) {
    await act();
    await page.reload();
    await expectRows(page, rows);
  }
  await expect(ending(page)).toContainText('You lose');
});

test.describe('a reload while the database is busy', () => {
  for (const [when, act, rows] of [
    ['before the first move', () => {}, '?????'],
    ['after a move', (page) => click(page, 0, 0), '1????'],
  ]) {
    test(`keeps a new game ${when}`, async ({ page, open }) => {
      await open('.*.*.');
      const first = page.url();
      // A transaction that never ends holds up every save, until the reload drops it.
      await page.evaluate(async () => {
        const opening = indexedDB.open('petak');
        await new Promise((done) => opening.addEventListener('success', done));
        const store = opening.result.transaction('games', 'readwrite').objectStore('games');
        const spin = () => store.count().addEventListener('success', spin);
        spin();
      });
      await button(page, 'Retry').click();
      await expect(page).not.toHaveURL(first);
      await expectRows(page, '?????');
      await act(page);
      await page.reload();
      await expectRows(page, rows);
    });
  }
});

test('a closed tab is continued from the home page, and Back and Forward work', async ({
  page,
  context,
  open,
  url,
}) => {
  await open('.*.*.');
  await click(page, 0, 0);
  await page.goto('about:blank');
  const tab = await context.newPage();
  await tab.goto(url);
  await tab.getByRole('link', { name: /Continue/ }).click();
  await expectRows(tab, '1????');
  await tab.goBack();
  await expect(button(tab, 'Play Beginner')).toBeVisible();
  await tab.goForward();
  await expectRows(tab, '1????');
});

test('two tabs on one game follow each other, and a game undone after its loss counts once', async ({
  page,
  context,
  open,
  url,
}) => {
  await open('.*.*.');
  await click(page, 0, 0);
  const tab = await context.newPage();
  await tab.goto(page.url());
  await expectRows(tab, '1????');
  await click(tab, 1, 0);
  await expectRows(page, '1X?*?');
  await press(page, 'u');
  await click(page, 2, 0);
  await click(page, 4, 0);
  await expectRows(tab, '1*2*1');
  await page.goto(`${url}#/history`);
  await expect(games(page)).toHaveText([/Lost, assisted/]);
  await expect(page.locator('.statistics')).toContainText('Played1Wins0');
});

test('two tabs that play one game apart both keep their moves', async ({ page, context, open, url }) => {
  await context.addInitScript(() => {
    BroadcastChannel.prototype.postMessage = () => {};
  });
  await open('.*.*.*.');
  await click(page, 0, 0);
  const tab = await context.newPage();
  await tab.goto(page.url());
  await expectRows(tab, '1??????');
  await click(page, 2, 0);
  await page.goto(`${url}#/history`);
  await expect(games(page)).toHaveCount(1);
  await click(tab, 4, 0);
  await expect(tab.locator('.notice')).toContainText('Both are kept');
  await tab.goto(`${url}#/history`);
  await expect(games(tab)).toHaveCount(2);
  expect(await exported(tab)).toMatch(/open 2 0.*open 4 0/s);
});

test('a database of the first version opens for good', async ({ page, url }) => {
  const text = readFileSync(new URL('../fixtures/mines-v1.jsonl', import.meta.url), 'utf8');
  const { header, entries } = parseRecord(text);
  await page.goto(`${url}font-licence.txt`);
  await page.evaluate(
    ([id, count, text]) =>
      new Promise((stored) => {
        const request = indexedDB.open('petak', 1);
        request.onupgradeneeded = () => {
          const games = request.result.createObjectStore('games', { keyPath: 'id' });
          games.createIndex('count', 'count');
          games.put({ id, count, writer: '', playedAt: 0 });
          request.result.createObjectStore('pieces').put(text, [id, count]);
        };
        request.onsuccess = () => stored(request.result.close());
      }),
    [header.id, entries.length, text],
  );
  await page.goto(`${url}#/history`);
  await expect(games(page)).toHaveCount(1);
  expect(await exported(page)).toBe(text);
});

const FAILURES = {
  'does not let Petak save': () => {
    for (const name of ['indexedDB', 'localStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('', 'SecurityError');
        },
      });
    }
  },
  'Storage is full': () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  },
};

for (const [message, sabotage] of Object.entries(FAILURES)) {
  test(`"${message}" is said, and play and export go on`, async ({ page, open, url }) => {
    await page.addInitScript(sabotage);
    await open('.*.');
    await expect(page.locator('.notice')).toContainText(message);
    await click(page, 0, 0);
    await click(page, 2, 0);
    await expect(ending(page)).toContainText('You win');
    await page.goto(`${url}#/history`);
    expect(Match.replay(parseRecord(await exported(page))).outcome).toBe('won');
  });
}

test('random games from Node replay to the same end in the browser, and export unchanged', async ({
  page,
  url,
}) => {
  const matches = Object.values(GAMES).flatMap((game) =>
    Array.from({ length: 12 }, (_, seed) => randomMatch(game, `${seed}`)),
  );
  const history = matches
    .map(({ record }) => formatRecord(record))
    .sort()
    .join('');
  await page.goto(`${url}#/history`);
  await upload(page, { 'history.jsonl': `\ufeffMy games\r\n\r\n${history.replaceAll('\n', '\r\n')}` });
  await expect(games(page)).toHaveCount(36);
  for (const summary of matches.map(summarize)) {
    const figures = [secondsLabel(summary.seconds, 'en'), scoreLabel(summary, 'en')]
      .filter(Boolean)
      .join(' ');
    await expect(page.locator(`li:has([href$="review/${summary.id}"])`)).toContainText(
      resultLabel(summary, 'en') + figures,
    );
  }
  await expect(page.locator('.chart canvas').first()).toBeVisible();
  await upload(page, { 'history.jsonl': history });
  await expect(page.locator('.notice')).toContainText('Added 0 games. 36 games were already here.');
  expect(await exported(page)).toBe(history);
});

test('links open the same board and the same game for somebody else', async ({ page, browser, open }) => {
  await open('mines', { width: 9, height: 9, mines: 20 });
  await click(page, 4, 4);
  const opened = await boardRows(page);
  await button(page, 'Share').click();
  const links = page.getByRole('textbox');
  await expect(links.last()).toHaveValue(/link/);
  await expect(links.first()).toHaveValue(/link/);
  const [board, game] = [await links.first().inputValue(), await links.last().inputValue()];

  const friend = await (await browser.newContext()).newPage();
  await friend.goto(board);
  await expect(friend).toHaveURL(/#\/play\//);
  await expectRows(friend, opened);
  await friend.goto(game);
  await expect(friend.getByRole('heading', { level: 1 })).toContainText('Review');
  await expectRows(friend, opened);
  await friend.goto(game.slice(0, -9));
  await expect(friend.getByRole('main')).toContainText('This link is damaged or cut short');
  await friend.context().close();
});
