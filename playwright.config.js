import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/browser.js';

export default defineConfig({
  testDir: 'test/browser',
  testMatch: '*.spec.ts',
  fullyParallel: true,
  // On two cores, a third fills the time in which the others wait for a frame or a countdown.
  workers: 3,
  reporter: 'dot',
  // Only guards against hangs: no test measures speed.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    launchOptions,
    locale: 'en-US',
    viewport: { width: 1280, height: 800 },
    serviceWorkers: 'block',
    actionTimeout: 20_000,
  },
});
