import { availableParallelism } from 'node:os';
import { playwright } from '@vitest/browser-playwright';
import { defineConfig } from 'vitest/config';
import { launchOptions } from './scripts/browser.js';

const IN_BROWSER = ['src/platform/browser/*.test.ts'];
const WITH_MOCKS = ['src/records/versions.test.ts'];
// Only a guard against hangs: no test measures speed.
const timeouts = { testTimeout: 120_000, hookTimeout: 120_000 };

export default defineConfig({
  test: {
    // One more than the cores, since many tests wait for a countdown, a lock or a timeout.
    maxWorkers: availableParallelism() + 1,
    globalSetup: 'test/setup.ts',
    projects: [
      {
        test: {
          name: 'node',
          include: ['src/**/*.test.ts', 'test/**/*.test.ts'],
          exclude: [...IN_BROWSER, ...WITH_MOCKS],
          // A worker loads and compiles each module once, for all its files. So a file must undo what it changes.
          isolate: false,
          ...timeouts,
        },
      },
      { test: { name: 'mocks', include: WITH_MOCKS, ...timeouts } },
      {
        // Found late, as the worker loads, these would reload the page in the middle of a test.
        optimizeDeps: { entries: [...IN_BROWSER, 'src/platform/browser/worker.ts'] },
        test: {
          name: 'browser',
          include: IN_BROWSER,
          ...timeouts,
          browser: {
            enabled: true,
            headless: true,
            screenshotFailures: false,
            api: { host: '127.0.0.1', port: 0 },
            provider: playwright({ launchOptions }),
            instances: [{ browser: 'chromium' }],
          },
        },
      },
    ],
  },
});
