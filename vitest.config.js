import { playwright } from '@vitest/browser-playwright';
import { defineConfig } from 'vitest/config';
import { launchOptions } from './scripts/browser.js';

const IN_BROWSER = ['src/platform/browser/*.test.ts'];
// Only a guard against hangs: no test measures speed.
const timeouts = { testTimeout: 120_000, hookTimeout: 120_000 };

export default defineConfig({
  test: {
    // Left alone, it keeps one core free, which on two cores doubles the time.
    maxWorkers: '100%',
    projects: [
      {
        test: {
          name: 'node',
          include: ['src/**/*.test.ts', 'test/**/*.test.ts'],
          exclude: IN_BROWSER,
          ...timeouts,
        },
      },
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
