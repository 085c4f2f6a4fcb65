import { defineConfig } from 'vitest/config';
import { postgresFolder } from './scripts/postgres.ts';

/** These run twice: on SQLite with all the rest, and again on Postgres. */
const STORAGE_TESTS = ['tests/store/*.test.ts', 'tests/api/{cheat,class,table}-*.test.ts'];

export default defineConfig({
  test: {
    maxWorkers: 2,
    // Only to end a hang. No test is timed: speed is shown by `npm run bench`.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 15_000 }, requireAssertions: true },
    // No test may reach a database that the caller's shell happens to name.
    env: { DATABASE_URL: '', NETLIFY_DB_URL: '' },
    projects: [
      {
        extends: true,
        test: {
          name: 'main',
          include: ['tests/**/*.test.ts'],
          globalSetup: ['tests/support/programs.ts', 'tests/support/chromium.ts'],
        },
      },
      {
        extends: true,
        test: {
          name: 'postgres',
          include: postgresFolder ? STORAGE_TESTS : [],
          globalSetup: 'tests/support/postgres.ts',
        },
      },
    ],
  },
});
