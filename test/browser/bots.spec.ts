import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { serveAppFiles } from '../../src/cli/app-files.ts';
import { button, expect, expectAccessible, PHONE, test } from './app.ts';
import { isInView } from './layout.ts';
import { centre, pressesOn, QUICKLY } from './presses.ts';

const editor = (page) => page.getByRole('textbox', { name: 'The bot’s code' });
const choose = (page, name) => page.getByRole('radio', { name, exact: true }).check();
const figure = (page, label) => page.locator('.figures div', { hasText: label }).locator('dd');
const saved = (page) => expect(page.locator('[data-state=saved]')).toBeVisible();

async function write(page, code) {
  await editor(page).focus();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(code);
}

async function run(page, code) {
  await write(page, code);
  await page.keyboard.press('ControlOrMeta+Enter');
}

async function downloadAs(page, name) {
  await button(page, 'Download').click();
  await expect(page.getByRole('textbox', { name: 'Name' })).toBeFocused();
  await page.keyboard.type(name);
  return (await Promise.all([page.waitForEvent('download'), page.keyboard.press('Enter')]))[0];
}

async function playFewGames(page) {
  await page.locator('.run-options summary').click();
  await choose(page, '100');
}

function petak(...args) {
  const main = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));
  return JSON.parse(spawnSync(process.execPath, [main, ...args, '--json'], { encoding: 'utf8' }).stdout);
}

test('a run gives the result of the command line, whose arena and league take the download', async ({
  page,
  url,
}, info) => {
  await page.goto(`${url}#/bots/robot`);
  await expect(editor(page)).toContainText('function play');
  await write(
    page,
    `console.log('loaded');
    const play = ({ robot, roach }, memory) => {
      console.log(memory.moves = (memory.moves ?? 0) + 1);
      if (memory.moves > 30 && Math.random() < 0.02) throw new Error('tired');
      const [dx, dy] = [roach.x - robot.x, roach.y - robot.y];
      if (dx * dx + dy * dy <= 9) return 'shoot';
      return dy === 0 || (dx !== 0 && Math.random() < 0.5) ? (dx > 0 ? 'right' : 'left') : dy > 0 ? 'forward' : 'back';
    };`,
  );
  await playFewGames(page);
  await choose(page, 'Test');
  await button(page, 'Play 100 games').click();
  // The commands below block this process, and a worker that is only starting would wait for it.
  await expect(figure(page, 'Mean kills')).toBeVisible();
  const download = await downloadAs(page, 'Ana Sari');
  expect(download.suggestedFilename()).toBe('Ana-Sari.mjs');
  const file = info.outputPath(download.suggestedFilename());
  await download.saveAs(file);

  const arena = petak('arena', 'robot', '--games', '100', '--bot-command', `"${process.execPath}" "${file}"`);
  const { meanKills, interval, faultCounts } = arena;
  expect(petak('league', 'robot', file, '--games', '100')).toMatchObject({
    meanKills,
    interval,
    faultCounts,
  });
  await expect(figure(page, 'Mean kills')).toHaveText(meanKills.toFixed(3));
  await expect(figure(page, '95% interval')).toHaveText(interval.map((end) => end.toFixed(3)).join(' to '));
  await expect(page.locator('.bot-error')).toContainText(`Crash in ${faultCounts.crash} game`);

  await button(page, `See game ${arena.faults[0].number}`).click();
  await expect(page.locator('.bot-error')).toContainText(/Error: tired.*Line 4/);
  expect(JSON.parse(await page.locator('details pre').textContent())).toEqual(arena.faults[0].position);
  await button(page, 'Review').click();
  await expect(page.locator('.verdict')).toContainText('fault of the bot. Crash: "Error: tired"');
});

test('the starter is watched with its logs, loses into the review, and climbs one rung', async ({
  page,
  url,
}) => {
  await page.goto(url);
  await page.getByRole('link', { name: 'Bots' }).click();
  await button(page, 'Run game 1').click();
  await expect(page.locator('.turns li').first()).toHaveText('1open 0 0mines: []');
  await page.keyboard.press('ArrowRight');
  await expect(page.locator('.turns [aria-current=true] small')).toHaveText('2');
  await page.locator('.playback button').nth(1).click();
  await expect(page.locator('.turns [aria-current=true] b')).toHaveText('End');
  await expectAccessible(page);

  await playFewGames(page);
  await choose(page, 'Test');
  await button(page, 'Play 100 games').click();
  await page.locator('.losses .button').first().click();
  await expect(page.locator('.verdict')).toBeVisible();
  await page.goBack();
  await expect(figure(page, 'Games')).toHaveText('100');

  await choose(page, 'Ladder');
  const rungs = page.locator('.ladder > li');
  await button(page, 'Challenge random').click();
  await expect(rungs.nth(0)).toContainText('Your bot is better');
  await button(page, 'Challenge one-number').click();
  await expect(rungs.nth(1)).toContainText('Not yet');
  await saved(page);
  await page.reload();
  await choose(page, 'Ladder');
  await expect(page.locator('[data-beaten=true] h2')).toHaveText(['random Beaten']);
  await rungs.nth(1).getByRole('link', { name: 'Lesson' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('1-2');
});

test('errors point at their line, fields are completed, and an endless loop is ended', async ({
  page,
  url,
}) => {
  await page.goto(`${url}#/bots/minefield`);
  await button(page, 'Run game 1').click();
  await expect(page.getByRole('heading', { name: 'Game 1: 4 kills' })).toBeVisible();
  for (const [code, message] of [
    ['function play() {\n  let 1x;\n}', /SyntaxError.*Line 2$/],
    ['function play() {\n  return "wait";\n', /not closed.*Line 3$/],
    ['\n\nmissing();', /missing is not defined.*Line 3$/],
    ['import json\ndef play(position):\n  return "wait"', /looks like Python.*Line 2$/],
    ['\nexport function play() {}', /Leave out import and export.*Line 2$/],
    [`function play() { return "open \${x} 0"; }`, /only between backticks/],
    ['function other() {}', /no function named play/],
    ['function play() {}', /returned nothing/],
    ['function play(p) {\n  return p.roaches[9].x;\n}', /TypeError.*on this position.*Line 2$/],
  ]) {
    await run(page, code);
    await expect(page.locator('.bot-error')).toHaveText(message);
  }
  await button(page, 'Line 2').click();
  await expect(editor(page)).toBeFocused();
  await expect(page.locator('.cm-lintRange-error')).toHaveText('return p.roaches[9].x;');
  await page.keyboard.type('p, position.roaches[0].');
  await expect(page.locator('.cm-completionLabel')).toHaveText(['health', 'x', 'y']);

  await run(page, 'function play() { for (let i = 0; ; i++) console.log(i); }');
  await expect(button(page, 'Cancel')).toBeVisible();
  await page.keyboard.type(' // still typing');
  await expect(editor(page)).toContainText('still typing');
  await expect(page.locator('.bot-error')).toContainText('loop that never ends');
  await expect(page.locator('.turns samp')).toHaveText(/^0\s1\s.*\s49\s… and more$/s);
  await choose(page, 'Test');
  await button(page, 'Play 500 games').click();
  await button(page, 'Cancel').click();
  await expect(page.locator('.bot-progress, iframe')).toHaveCount(0);
});

test('the starter plays an expedition with no fault, and its fields are completed', async ({ page, url }) => {
  await page.goto(`${url}#/bots/minefield`);
  await playFewGames(page);
  await page.getByRole('radio', { name: /Expedition/ }).check();
  await button(page, 'Run game 1').click();
  await expect(page.locator('details pre')).toContainText('"nests"');
  await expect(page.locator('.bot-error')).toHaveCount(0);
  const download = await downloadAs(page, 'Ana Sari');
  expect(readFileSync(await download.path(), 'utf8')).toContain('arena minefield --expedition --games 100');
  await write(page, '');
  await page.keyboard.type('position.');
  await expect(page.locator('.cm-completionLabel')).toHaveCount(6);
  await expectAccessible(page);
  await page.keyboard.type('expedition.of');
  await expect(page.locator('.cm-completionLabel')).toHaveText(['offer']);
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

  test('a double tap makes one draft and one file, and a watched game shows whole', async ({ page, url }) => {
    const preferences = JSON.stringify({ zoom: { '12x12': 60 } });
    await page.goto(`${url}#/bots/minefield`);
    await page.evaluate((text) => localStorage.setItem('petak.preferences', text), preferences);
    await page.reload();
    const files = [];
    page.on('download', (file) => files.push(file.suggestedFilename()));
    await downloadAs(page, 'Ana');
    const tap = await pressesOn(page);
    for (const name of ['Download', 'New bot']) {
      const place = await centre(button(page, name));
      await tap(place);
      await tap(place, QUICKLY);
    }
    await expect(page.getByRole('option')).toHaveText(['Ana', 'bot']);
    await downloadAs(page, 'Budi');
    expect(files).toEqual(['Ana.mjs', 'Ana.mjs', 'Budi.mjs']);

    for (const [width, height] of [
      [360, 640],
      [640, 360],
    ]) {
      await page.setViewportSize({ width, height });
      await button(page, width < height ? 'Run game 1' : 'Next game').click();
      await expect(page.getByRole('heading', { name: `Game ${width < height ? 1 : 2}: ` })).toBeInViewport();
      await expect(page.locator('.board canvas')).toBeInViewport({ ratio: 1 });
      await expect(page.locator('.playback')).toBeInViewport({ ratio: 0.9 });
      expect([await isInView(page, 0, 0), await isInView(page, 11, 11)]).toEqual([true, true]);
    }
    await page.getByRole('grid').press('+');
    expect(await page.evaluate(() => JSON.parse(localStorage['petak.preferences']).zoom)).toEqual({
      '12x12': 60,
    });
  });
});

test('neither another tab nor a failed write loses a draft', async ({ page, url, context }) => {
  await page.goto(`${url}#/bots`);
  await write(page, '// first');
  await saved(page);
  const other = await context.newPage();
  await other.goto(`${url}#/bots`);
  await expect(editor(other)).toHaveText('// first');
  await write(other, '// theirs');
  await saved(other);
  await write(page, '// ours');
  await expect(page.locator('.notice')).toContainText('this one is now bot 2');
  await saved(page);

  await page.evaluate(() => {
    window.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await write(page, '// ours, later');
  await page.getByRole('link', { name: 'Robot' }).click();
  await page.getByRole('link', { name: 'Minesweeper' }).click();
  await expect(page.locator('.bot-error')).toContainText('could not be saved');
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = window.put;
  });
  await button(page, 'Try again').click();
  await saved(page);
  await page.reload();
  await expect(editor(page)).toHaveText('// ours, later');
  await page.getByRole('combobox').selectOption({ label: 'bot' });
  await expect(editor(page)).toHaveText('// theirs');
});

test.describe('on a static host, under a sub-path', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a bot reaches no storage, secret or server, and runs offline', async ({ context }) => {
    const files = serveAppFiles(fileURLToPath(new URL('../../dist/web', import.meta.url)));
    const reached = [];
    const server = createServer((request, response) => {
      if (request.url.includes('probe')) reached.push(request.url);
      request.url = request.url.replace('/class/petak', '');
      files(request, response);
    }).on('upgrade', (request, socket) => {
      reached.push(request.url);
      socket.destroy();
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const url = `http://127.0.0.1:${server.address().port}/class/petak/`;
    // Not the fixture's page, which fails on the very refusals that are wanted here.
    const page = await context.newPage();
    await page.goto(`${url}#/bots`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.evaluate(() => fetch('probe-control'));
    await run(
      page,
      `const url = '${url}probe';
      const settles = (source) => new Promise((ok, no) => Object.assign(source, { onopen: ok, onmessage: ok, onerror: no }));
      const tries = {
        fetch: () => fetch(url, { mode: 'no-cors' }),
        xhr: () => { const request = new XMLHttpRequest(); request.open('GET', url, false); request.send(); },
        script: () => importScripts(url),
        module: () => import(url),
        socket: () => settles(new WebSocket(url.replace('http', 'ws'))),
        events: () => settles(new EventSource(url)),
        font: () => new FontFace('f', 'url(' + url + ')').load(),
        worker: () => settles(new Worker(url)),
        database: () => indexedDB.open('petak'),
        cache: () => caches.keys(),
        files: () => navigator.storage.getDirectory(),
        preferences: () => localStorage.length,
        control: () => 1,
      };
      async function play(position) {
        const allowed = [];
        for (const [name, attempt] of Object.entries(tries))
          try { await attempt(); allowed.push(name); } catch {}
        console.log(self.origin, allowed, Object.keys(position).join());
        return 'stop';
      }`,
    );
    const expected = 'null ["control"] game,width,height,mines,firstClick,rows,status';
    await expect(page.locator('.turns samp')).toHaveText(expected);
    expect(reached).toEqual(['/class/petak/probe-control']);

    await saved(page);
    server.close().closeAllConnections();
    await context.setOffline(true);
    await page.reload();
    await button(page, 'Run game 1').click();
    await expect(page.locator('.turns samp')).toHaveText(expected);
  });
});

test('code past the limit is refused, and the draft stays as it was', async ({ page, url }) => {
  await page.goto(`${url}#/bots/robot`);
  await editor(page).evaluate((content) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', 'x'.repeat(1_000_000));
    content.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  });
  await expect(page.getByText('holds up to 1,000,000 characters').first()).toBeVisible();
  await expect(editor(page)).toContainText('function play');
  await expect(editor(page)).not.toContainText('xxx');
});
