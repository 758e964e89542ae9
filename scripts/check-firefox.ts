// Plays, reloads, goes offline, runs a bot and joins a race in Firefox. Playwright drives only its own build of it.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import puppeteer, { type MouseButton, type Page } from 'puppeteer-core';
import { boardSettings, mines, readBoard } from '../src/library/mines.ts';
import { packRecord } from '../src/records/link.ts';
import { Match } from '../src/records/match.ts';
import { serveApp } from './app-server.js';
import { root } from './project.js';
import { staticHost } from './static-host.ts';

/** Only a guard against hangs. */
const PATIENCE_MS = 120_000;
/** The start opens the left side. Then (4, 0) and (4, 2) are safe. */
const BOARD = 'S..*.\n....*\n...*.\n';

function findFirefox(): string {
  const { FIREFOX_PATH, PATH = '' } = process.env;
  const onPath = PATH.split(delimiter).flatMap((folder) => [
    join(folder, 'firefox-esr'),
    join(folder, 'firefox'),
  ]);
  const path = [FIREFOX_PATH, ...onPath].find((place) => place && existsSync(place));
  if (!path) throw new Error('No Firefox was found. Install one, or set FIREFOX_PATH.');
  return path;
}

const see = (page: Page, selector: string, text = '') =>
  page.waitForFunction(
    (where, what) => [...document.querySelectorAll(where)].some((found) => found.textContent?.includes(what)),
    { polling: 50 },
    selector,
    text,
  );

const choose = (page: Page, text: string) =>
  page.locator(`::-p-xpath(//*[self::a or self::button][normalize-space()="${text}"])`).click();

const seeCell = (page: Page, x: number, y: number, word: string) =>
  see(page, `#cell-${x}-${y}[aria-label$=": ${word}"]`);

async function click(page: Page, x: number, y: number, button: MouseButton = 'left') {
  await see(page, `#cell-${x}-${y}`);
  await page.evaluate('new Promise((done) => requestAnimationFrame(() => setTimeout(done)))');
  await page.click(`#cell-${x}-${y}`, { button });
}

async function win(page: Page) {
  await click(page, 3, 1);
  await seeCell(page, 3, 1, '3');
  await click(page, 4, 0);
  await seeCell(page, 4, 0, '2');
  await click(page, 4, 2);
}

async function checkPlay(page: Page) {
  const host = await staticHost();
  const { record } = Match.start(mines, boardSettings(readBoard('board.txt', Buffer.from(BOARD))));
  await page.goto(`${host.url}#/link/${await packRecord(record)}`);
  await click(page, 3, 0, 'right');
  await seeCell(page, 3, 0, 'flagged');
  await page.reload();
  await seeCell(page, 3, 0, 'flagged');

  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  host.close();
  await page.reload();
  await seeCell(page, 3, 0, 'flagged');
  await page.keyboard.press('h');
  await see(page, '.hint', '1/3');
  await win(page);
  await see(page, '.ending', 'You win');
  await page.locator('.ending a[href*=review]').click();
  await see(page, '.verdict');
  const [scrollbar, thumb, accent] = await page.evaluate(() => {
    const slider = document.querySelector('.playback input') ?? document.body;
    return [
      getComputedStyle(document.querySelector('.cards') ?? document.body).scrollbarColor,
      getComputedStyle(slider, '::-moz-range-thumb').backgroundColor,
      getComputedStyle(slider).accentColor,
    ];
  });
  assert.match(scrollbar, /rgba\(0, 0, 0, 0\)$/);
  assert.equal(thumb, accent);

  await page.goto(`${host.url}#/bots/minefield`);
  await choose(page, 'Run game 1');
  await see(page, 'h2', ' kill');
  assert.equal(await page.$('.bot-error'), null);
}

async function checkRace(page: Page, folder: string) {
  const app = await serveApp();
  writeFileSync(join(folder, 'board.txt'), BOARD);
  const flags = '--name Budi --bot best --players 2 --board board.txt --json'.split(' ');
  const rival = promisify(execFile)(
    process.execPath,
    [join(root, 'dist/cli/main.js'), 'race', app.url, 'room', ...flags],
    { cwd: folder, env: { ...process.env, PETAK_HOME: folder }, timeout: PATIENCE_MS },
  );
  // Its first line says that the room is there.
  await Promise.race([rival, new Promise((done) => rival.child.stdout?.once('data', done))]);
  await page.goto(`${app.url}#/race/room`);
  await page.locator('main input').fill('Ana');
  await page.keyboard.press('Enter');
  await win(page);
  const { standings } = JSON.parse((await rival).stdout.trim().split('\n').at(-1) ?? '');
  assert.equal(standings.find(({ name }: { name: string }) => name === 'Ana').outcome, 'won');
  await see(page, '.lane-points', 'pt');
  app.close();
}

const folder = mkdtempSync(join(tmpdir(), 'petak-firefox-'));
const browser = await puppeteer.launch({
  browser: 'firefox',
  executablePath: findFirefox(),
  defaultViewport: { width: 1280, height: 800 },
  extraPrefsFirefox: { 'intl.accept_languages': 'en-US' },
  timeout: PATIENCE_MS,
});
try {
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  const faults: unknown[] = [];
  page.on('pageerror', (error) => faults.push(error));
  await checkPlay(page);
  await checkRace(page, folder);
  assert.deepEqual(faults, []);
  console.log(`${await browser.version()} plays, reloads, works offline, runs a bot and joins a race.`);
} finally {
  await browser.close();
  rmSync(folder, { recursive: true, force: true });
}
