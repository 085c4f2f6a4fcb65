import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    globalSetup: 'tests/support/chromium.ts',
    include: ['tests/**/*.test.ts'],
    maxWorkers: 2,
    // Only to end a hang. No test is timed: speed is shown by `npm run bench`.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 15_000 }, requireAssertions: true },
  },
});
