import { readFileSync } from 'node:fs';
import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { serveApp } from '../../scripts/app-server.js';
import { cellCentre, openLink } from '../../scripts/page.ts';
import { GAMES } from '../../src/games/list.ts';
import { Match } from '../../src/records/match.ts';
import { onBoard } from '../matches.ts';

export { cell, cellCentre, click, nextFrame, press } from '../../scripts/page.ts';
export { expect };

/** Gives a tab the same seeds on every run. The stream goes on across a reload, so that no id is drawn twice. */
function fixSeeds() {
  crypto.getRandomValues = (bytes) => {
    for (let at = 0; at < bytes.length; at++) {
      sessionStorage.random = (Number(sessionStorage.random ?? 1) * 48271) % (2 ** 31 - 1);
      bytes[at] = sessionStorage.random;
    }
    return bytes;
  };
}

/** Every test runs against the real `petak web`, and fails on any page error, policy breach or request to another origin. */
export const test = base.extend({
  url: [
    async ({ browserName: _ }, use) => {
      const app = await serveApp();
      await use(app.url);
      app.close();
    },
    { scope: 'worker' },
  ],
  page: async ({ page }, use) => {
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.stack));
    page.on(
      'console',
      (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()),
    );
    page.on(
      'request',
      (request) =>
        /^(blob:)?http:\/\/127\.0\.0\.1:|^blob:null\//.test(request.url()) || faults.push(request.url()),
    );
    await page.addInitScript(fixSeeds);
    await use(page);
    expect(faults).toEqual([]);
  },
  /** Starts a Minesweeper text board, a game by name, or a match's record. */
  open: async ({ page, url }, use) => {
    await use((what, settings, seed = 'test') => {
      const match =
        typeof what !== 'string'
          ? what
          : what in GAMES
            ? Match.start(GAMES[what], settings, { seed })
            : onBoard(what);
      return openLink(page, url, match.record);
    });
  },
});

export const PHONE = {
  viewport: { width: 360, height: 700 },
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: 2,
};

/** Every daily board and puzzle differs, so a test that opens one first fixes the date. */
export const fixDate = (page) => page.clock.setFixedTime('2026-03-01T12:00:00Z');

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const said = (page) => page.locator('[aria-live]');
export const gauge = (page, label) => page.locator('.gauge', { hasText: label }).locator('dd');
export const ending = (page) => page.locator('.ending');
export const tap = async (page, x, y) => page.touchscreen.tap(...(await cellCentre(page, x, y)));

/** A Minesweeper board as a screen reader finds it, in a position's letters with its rows parted by slashes. */
export async function boardRows(page) {
  const letters = { covered: '?', flagged: 'F', mine: '*', 'the mine that was hit': 'X', 'wrong flag': '!' };
  const rows = await page
    .getByRole('row')
    .evaluateAll((list) => list.map((row) => [...row.children].map((cell) => cell.ariaLabel.split(': ')[1])));
  return rows.map((row) => row.map((word) => letters[word] ?? word).join('')).join('/');
}

export const expectRows = (page, rows) => expect.poll(() => boardRows(page)).toBe(rows);

/** The canvas as painted, to tell whether anything on it changed. */
export const painted = (page) => page.locator('.board canvas').evaluate((canvas) => canvas.toDataURL());

/** Real touch events, which the browser turns into pointer events as a phone does. */
export async function fingersOn(page) {
  const session = await page.context().newCDPSession(page);
  return (type, ...points) =>
    session.send('Input.dispatchTouchEvent', {
      type: `touch${type}`,
      touchPoints: points.map(([x, y], id) => ({ x, y, id })),
    });
}

/** The legacy mode runs in the page itself, which is quicker than a second page for the results. */
export const findViolations = async (page) =>
  (await new AxeBuilder({ page }).setLegacyMode().analyze()).violations;

export const expectAccessible = async (page) => expect(await findViolations(page)).toEqual([]);

/** Chooses files in the page's file picker. Each is given by its name and its content. */
export const upload = (page, files) =>
  page.locator('input[type=file]:not([webkitdirectory])').setInputFiles(
    Object.entries(files).map(([name, content]) => ({
      name,
      mimeType: 'text/plain',
      buffer: Buffer.from(content),
    })),
  );

/** Presses a button, and gives the text of the file that it downloads. */
export async function exported(page, label = 'Export') {
  const download = page.waitForEvent('download');
  await button(page, label).click();
  return readFileSync(await (await download).path(), 'utf8');
}
