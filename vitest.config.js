import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['src/**/*.test.ts', 'test/**/*.test.ts'],
    // Left alone, it keeps one core free, which on two cores doubles the time.
    maxWorkers: '100%',
    // Only a guard against hangs: no test measures speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
