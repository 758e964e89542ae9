import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';
import { node } from './project.js';

// The headless shell comes first, since it takes a seventh less time.
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome.exe',
];

function installed() {
  const { CHROME_PATH, PATH = '', PROGRAMFILES = '', LOCALAPPDATA = '' } = process.env;
  return [
    CHROME_PATH,
    ...PATH.split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name))),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    ...[PROGRAMFILES, LOCALAPPDATA].map((folder) => join(folder, 'Google/Chrome/Application/chrome.exe')),
    chromium.executablePath(),
  ].find((path) => path && existsSync(path));
}

/** An installed Chromium or Chrome. If there is none it gets one, or fails: browser tests are never skipped. */
function findBrowser() {
  if (!installed() && process.getuid?.() === 0) {
    console.error("Installing Debian's Chromium…");
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    for (const args of [
      ['update'],
      ['install', '-y', '--no-install-recommends', 'chromium-headless-shell', 'fonts-dejavu-core'],
    ]) {
      spawnSync('apt-get', ['-qq', ...args], { env, stdio: ['ignore', 'ignore', 2] });
    }
  }
  if (!installed()) node(['node_modules/@playwright/test/cli.js', 'install', 'chromium', '--no-shell']);
  const path = installed();
  if (!path) throw new Error('No Chromium or Chrome was found. Install one, or set CHROME_PATH.');
  return path;
}

const UNUSED_FEATURES = [
  // Each new window, and so each test, would start two more processes, which cost more than most tests do.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'SpareRendererForSitePerProcess',
  // This list replaces Playwright's own, so it repeats those that keep pages steady and the browser off the network.
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'DestroyProfileOnBrowserClose',
  'PaintHolding',
  'ThirdPartyStoragePartitioning',
  'HttpsUpgrades',
  'HttpsFirstBalancedModeAutoEnable',
  'AimEnabled',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PreconnectToSearch',
  'Translate',
];

export const launchOptions = {
  executablePath: findBrowser(),
  args: ['--disable-quic', `--disable-features=${UNUSED_FEATURES}`],
};
