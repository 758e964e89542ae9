import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base } from '@playwright/test';
import { serveApp } from '../../scripts/app-server.js';
import { launchOptions } from '../../scripts/browser.js';
import { Match } from '../../src/records/match.ts';
import { parseRecord } from '../../src/records/record.ts';
import { Pty } from '../pty.ts';
import { opens } from '../race-boards.ts';
import { relay } from '../relay.ts';
import { boardRows, button, click, expect, expectAccessible, PHONE } from './app.ts';
import { expectReadable } from './layout.ts';

/** To the browser this is another computer on plain HTTP, though it is loopback. */
const HOST = 'classroom';

const test = base.extend({
  app: async ({ browserName: _ }, use) => {
    const app = await serveApp();
    await use({ ...app, port: new URL(app.url).port });
    app.close();
  },
  /** Opens a path in a browser of its own. `page.game` is the game that the server last dealt it. */
  visit: async ({ browser }, use) => {
    const [faults, contexts] = [[], []];
    await use(async (port, path, options = {}) => {
      contexts.push(await browser.newContext({ serviceWorkers: 'allow', ...options }));
      const page = await contexts.at(-1).newPage();
      page.on('pageerror', (error) => faults.push(error.stack));
      page.on('console', (message) => /Content Security/.test(message.text()) && faults.push(message.text()));
      page.on('websocket', (socket) =>
        socket.on('framereceived', ({ payload }) => {
          if (payload.includes('"type":"game"'))
            page.game = Match.replay(parseRecord(JSON.parse(payload.slice(2))[1].record));
        }),
      );
      await page.goto(`http://${HOST}:${port}/#/${path}`);
      return page;
    });
    for (const context of contexts) await context.close();
    expect(faults).toEqual([]);
  },
});
test.use({
  launchOptions: {
    ...launchOptions,
    args: [...launchOptions.args, '--no-proxy-server', `--host-resolver-rules=MAP ${HOST} 127.0.0.1`],
  },
});

const lane = (page, name) => page.locator('.lanes li', { hasText: name });

async function enter(page, name) {
  await page.getByLabel('Your name').fill(name);
  await page.keyboard.press('Enter');
  await expect(lane(page, name)).toBeVisible();
}

async function play(page, actions) {
  for (const action of actions)
    if (page.game.play(action).ok) await click(page, ...action.split(' ').slice(1).map(Number));
}

test('two browsers and a terminal race before a projector, through a drop and a reload', async ({
  app,
  visit,
}) => {
  const ana = await visit(app.port, 'race');
  await enter(ana, '<b>Ana</b>');
  const code = ana.url().split('/').at(-1);
  expect(code).toMatch(/^\w{10}$/);
  await expectAccessible(ana);
  const network = await relay(app.url);
  const budi = await visit(network.port, `race/${code.toUpperCase()}`, PHONE);
  await enter(budi, 'Budi');
  const home = mkdtempSync(join(tmpdir(), 'petak-race-'));
  const citra = new Pty(['race', app.url, code, '--name', 'Citra'], { home });
  try {
    await citra.until('<b>Ana</b> will start');
    await citra.until('Others on this computer join');
    await button(ana, 'Start the race').click();
    await citra.until('Mines left');
    await Promise.all([ana, budi].map((page) => page.getByRole('grid').waitFor()));
    expect(await boardRows(budi)).toBe(await boardRows(ana));
    await expect(button(ana, 'Hint')).toHaveCount(0);
    const wall = await visit(app.port, `race/${code}/watch`);

    network.cut();
    await expect(budi.locator('.warning')).toContainText('The connection is lost');
    await play(budi, opens(budi.game, 1).slice(0, 1));
    await expect(budi.locator('.race-freeze')).toBeVisible();
    const before = await boardRows(budi);
    network.mend();
    await expect(lane(wall, 'Budi')).toContainText('1 mine');
    await budi.reload();
    await expect.poll(() => boardRows(budi)).toBe(before);

    await play(ana, opens(ana.game));
    await expect(ana.locator('.race-waiting')).toContainText('You cleared the board');
    await citra.until(/1\. <b>Ana<\/b>: \d+\.\d\d s/);
    await citra.press('xy', 'The others are still racing');
    await expect(budi.locator('.race-freeze')).toHaveCount(0);
    await play(budi, opens(budi.game));
    await expect(wall.getByRole('heading', { level: 1 })).toContainText('<b>Ana</b> wins');
    await expect(ana.getByRole('heading', { level: 1 })).toContainText('You win!');
    await expect(wall.locator('.lane-points')).toHaveText(['2 pt', '1 pt', '0 pt']);
    await expectAccessible(wall);
    await citra.press('kv', 'one move hit a mine');
    await expect(budi.locator('.primary')).toHaveText('Review my game');
    await budi.locator('.primary').click();
    await expect(budi.locator('.verdict')).toContainText('one move hit a mine');
    await expect(budi.locator('h1')).toHaveText('Review Budi');
    await expect(budi.locator('.notice')).toHaveCount(0);

    // The host leaves, and the next one's rematch calls the terminal back from its review.
    await button(ana, 'Leave').click();
    await expect(budi.getByRole('link', { name: 'Back', exact: true })).toBeVisible();
    await budi.getByRole('slider').press('End');
    await budi.getByRole('link', { name: 'Back to the room' }).click();
    await button(budi, 'Change the game').click();
    await budi.getByLabel('Minefield').check();
    await button(budi, 'Save').click();
    await button(budi, 'Rematch').click();
    await citra.until('Wave');
    await budi.getByRole('grid').waitFor();
    await budi.keyboard.press('z');

    app.close();
    await expect(budi.locator('.warning')).toContainText('The server has stopped');
    await citra.until('The server has stopped');
    expect(await citra.quit()).toBe(1);
  } finally {
    citra.process.kill();
    rmSync(home, { recursive: true });
  }
});

test('a room races a grade and keeps it for the rematch, and a failed save covers no heading', async ({
  app,
  visit,
}) => {
  const page = await visit(app.port, 'race', PHONE);
  await enter(page, 'Ana');
  await expect(page.locator('.primary')).toHaveText('Copy');
  await button(page, 'Change the game').click();
  await page.getByLabel('By grade').check();
  await page.getByLabel('Medium').check();
  await button(page, 'Save').click();
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...args) {
      if (this.name === 'pieces') throw new DOMException('', 'QuotaExceededError');
      return put.apply(this, args);
    };
  });
  await button(page, 'Start the race').click();
  await page.getByRole('grid').waitFor();
  expect(page.game.settings).toMatchObject({ width: 16, mines: 40, grade: 'medium' });
  await expect(page.locator('.notice')).toContainText('Storage is full');
  await expectReadable(page, '.bar h1');
  await expectReadable(page, '.status');
  await button(page, 'Give up').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Give up' }).click();
  await expect(page.locator('.primary')).toHaveText('Rematch');
  const [room, notice] = await Promise.all(
    ['main', '.notice'].map((part) => page.locator(part).boundingBox()),
  );
  expect(notice.y).toBeGreaterThanOrEqual(room.y + room.height);
  await button(page, 'Change the game').click();
  await expect(page.getByLabel('Medium')).toBeChecked();
});

test('the whole app works on plain HTTP', async ({ app, visit }) => {
  const page = await visit(app.port, '');
  const missing = () => [
    navigator.serviceWorker,
    navigator.clipboard,
    navigator.storage,
    navigator.locks,
    crypto.randomUUID,
    crypto.subtle,
  ];
  expect((await page.evaluate(missing)).filter(Boolean)).toEqual([]);
  await page.locator('.game-card .primary').first().click();
  await click(page, 4, 4);
  await button(page, 'Hint').click();
  await expect(page.locator('.hint p').first()).toBeVisible();
  const rows = await boardRows(page);
  await page.reload();
  await expect.poll(() => boardRows(page)).toBe(rows);
  const id = page.url().split('/').at(-1);

  await button(page, 'Share').click();
  const copy = button(page, 'Copy').first();
  await expect(page.locator('.share input').last()).not.toHaveValue('');
  const height = await copy.evaluate((element) => element.closest('.sheet').offsetHeight);
  await copy.click();
  await expect(page.getByRole('status').first()).toHaveText('Copied.');
  expect(await copy.evaluate((element) => element.closest('.sheet').offsetHeight)).toBe(height);
  const link = await page.locator('.share input').first().inputValue();
  await page.evaluate(() => location.assign('#/race'));
  await page.getByLabel("room's code").press('ControlOrMeta+v');
  await expect(page.getByLabel("room's code")).toHaveValue(link);

  // Every place that the home page leads to.
  await page.goto(link.replace(/#.*/, '#/'));
  await page.locator('.game-card').first().waitFor();
  const places = await page.locator('a[href^="#/"]').evaluateAll((links) => links.map(({ hash }) => hash));
  for (const hash of new Set([...places, `#/review/${id}`, link.replace(/.*#/, '#')])) {
    await page.evaluate((to) => location.assign(to), hash);
    await expect(page.locator('main h1').first()).toBeVisible();
    await expect(page.locator('main > .message')).toHaveCount(0);
  }
});

test('a static host says how to run a race, and a wrong code says so', async ({ app, visit }) => {
  const page = await visit(app.port, 'race/nosuchroom/watch');
  await expect(page.locator('main')).toContainText('There is no room with this code');
  await page.route('**/race.json', (route) => route.fulfill({ status: 404 }));
  await page.reload();
  await expect(page.locator('main code')).toHaveText('petak web --lan');
});

test('a name and a room left by accident are kept, and a command in a sentence stays on one line', async ({
  app,
  visit,
}) => {
  const page = await visit(app.port, 'race');
  await page.getByLabel('Your name').fill('Ana');
  await page.getByLabel("room's code").fill('kelas7');
  await page.keyboard.press('Enter');
  await expect(page.locator('h1')).toContainText('Join room');
  await expect(page.getByLabel('Your name')).toHaveValue('Ana');

  await page.goto(`${app.url}#/race`);
  await enter(page, 'Ana');
  const command = page.locator('.warning').getByText(/^"petak web --lan"\.$/);
  for (let width = 320; width <= 420; width += 20) {
    await page.setViewportSize({ width, height: 640 });
    expect(await command.evaluate((element) => element.getClientRects().length)).toBe(1);
  }

  const room = page.url();
  await page.evaluate(() => location.assign('#/'));
  await page.getByRole('link', { name: 'Race your friends' }).click();
  await page.getByLabel("room's code").press('Enter');
  await expect(lane(page, 'Ana')).toBeVisible();
  expect(page.url()).toBe(room);
});
