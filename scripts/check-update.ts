// Starts a game in release 1.0.0, built from the git history, and updates its service worker to today's build.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect as baseExpect, chromium, type Page } from '@playwright/test';
import { launchOptions } from './browser.js';
import { cell, click, press } from './page.ts';
import { node, npm, root } from './project.js';
import { BUILT_APP, staticHost } from './static-host.ts';

const RELEASE = '96c0abd64c395a43e53a4f3737cc013c1219b664';
const LINKS = JSON.parse(readFileSync(join(root, 'test/fixtures/release-1.0.0/links.json'), 'utf8'));
/** Only a guard against hangs. */
const PATIENCE_MS = 60_000;
const expect = baseExpect.configure({ timeout: PATIENCE_MS });

if (spawnSync('git', ['cat-file', '-e', `${RELEASE}^{tree}`], { cwd: root }).status !== 0) {
  console.error(
    `NOT CHECKED: the update from release 1.0.0. This checkout lacks its commit, ${RELEASE}.\n` +
      'Fetch the history, with git fetch --unshallow, and run npm run check:update.',
  );
  process.exit(0);
}

const scratch = mkdtempSync(join(tmpdir(), 'petak-release-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

/** With the release's own dependencies, so that its service worker is the one that players have. */
function buildRelease(): string {
  execFileSync('git', ['archive', '--output', join(scratch, 'release.tar'), RELEASE], { cwd: root });
  execFileSync('tar', ['-xf', 'release.tar'], { cwd: scratch });
  npm(['ci', '--prefix', scratch, '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund'], scratch);
  node(['node_modules/vite/bin/vite.js', 'build'], scratch);
  return join(scratch, 'dist/web');
}

async function expectBuild(page: Page, folder: string) {
  const script = await page.locator('script[type=module]').getAttribute('src');
  assert.ok(readFileSync(join(folder, 'index.html'), 'utf8').includes(`"${script}"`), `${script} is running`);
}

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

/** What each cell shows, as a screen reader is told. */
const cells = (page: Page) =>
  page.getByRole('gridcell').evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel?.split(': ')[1]));

async function flag(page: Page, x: number, y: number) {
  await click(page, x, y, 'right');
  await expect(cell(page, x, y)).toHaveAttribute('aria-label', /flagged/);
}

const release = buildRelease();
const host = await staticHost(release);
const browser = await chromium.launch(launchOptions);
try {
  const context = await browser.newContext({ locale: 'en-US', viewport: { width: 1280, height: 900 } });
  context.setDefaultTimeout(PATIENCE_MS);
  const faults: Error[] = [];
  context.on('weberror', (fault) => faults.push(fault.error()));

  const old = await context.newPage();
  await old.goto(host.url + LINKS.mines.board.fragment);
  await old.waitForFunction(() => navigator.serviceWorker.controller);
  await expectBuild(old, release);
  await old.waitForURL(/#\/play\//);
  await click(old, 4, 5);
  await expect(cell(old, 4, 5)).not.toHaveAttribute('aria-label', /covered/);
  await flag(old, 8, 8);

  host.publish(BUILT_APP);
  await old.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect
    .poll(() => old.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
    .toBe('installed');
  host.close();

  // The open tab stays on the release, which still finds the parts that it loads late.
  await flag(old, 8, 0);
  await press(old, 'h');
  await expect(old.locator('.hint')).toContainText('1/3');
  const [game, before] = [old.url(), await cells(old)];
  await old.reload();
  await expectBuild(old, release);
  await expect.poll(() => cells(old)).toEqual(before);

  // The update takes over once the last tab has closed. A blank page sees that without holding it up.
  const page = await context.newPage();
  const devTools = await context.newCDPSession(page);
  const statuses = new Map<string, string>();
  devTools.on('ServiceWorker.workerVersionUpdated', ({ versions }) => {
    for (const { versionId, status } of versions) statuses.set(versionId, status);
  });
  await devTools.send('ServiceWorker.enable');
  const waiting = () => [...statuses].find(([, status]) => status === 'installed')?.[0];
  await expect.poll(waiting).toBeDefined();
  const update = String(waiting());
  await old.close();
  await expect.poll(() => statuses.get(update)).toBe('activated');

  await page.goto(game);
  await expectBuild(page, BUILT_APP);
  await expect.poll(() => cells(page)).toEqual(before);
  await flag(page, 8, 4);
  await press(page, 'h');
  await expect(page.locator('.hint')).toContainText('1/3');
  const after = await cells(page);
  await page.reload();
  await expect.poll(() => cells(page)).toEqual(after);
  assert.equal(page.url(), game);
  await button(page, 'Stop').click();
  await button(page, 'Yes, stop').click();
  await page.locator('.ending').getByRole('link', { name: 'Review' }).click();
  await expect(page.locator('.verdict')).toBeVisible();
  assert.deepEqual(faults, []);
  console.log(
    'A game begun in release 1.0.0 is whole and playable after the update, under a sub-path and offline.',
  );
} finally {
  await browser.close();
  host.close();
}
