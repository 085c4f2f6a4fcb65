import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';
import { postgresFolder } from './scripts/postgres.ts';

type Project = NonNullable<TestProjectInlineConfiguration['test']>;

/** Whole files that only the full suite runs. tests/support/suite.ts thins out the others. */
const FULL_ONLY = [
  'tests/app/browser/back.test.ts',
  'tests/app/browser/firefox.test.ts',
  'tests/app/browser/self-hosting.test.ts',
  'tests/app/browser/webkit.test.ts',
  'tests/netlify/emulator.test.ts',
];

const EVERY_PROJECT: Project = {
  // Files share a process, so that the product is loaded and warmed up once and not for each.
  isolate: false,
  setupFiles: 'tests/support/reset.ts',
  // Only to end a hang. No test is timed: speed is shown by `npm run bench`.
  testTimeout: 120_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 15_000 }, requireAssertions: true },
  // No test may use a database or a setting that the caller's shell happens to name.
  env: { DATABASE_URL: '', NETLIFY_DB_URL: '', PUBLIC_URL: '', TRUST_PROXY: '', WITHOUT: '' },
};

const MAIN: Project = {
  name: 'main',
  include: ['tests/**/*.test.ts', '!tests/netlify'],
  globalSetup: ['tests/support/programs.ts', 'tests/support/chromium.ts'],
};

/** Netlify's stand-ins change the environment and globals, so each file has its own process. */
const NETLIFY: Project = {
  name: 'netlify',
  include: ['tests/netlify/*.test.ts'],
  globalSetup: 'tests/support/chromium.ts',
  isolate: true,
};

/** The storage tests, which the main project runs on SQLite. */
const POSTGRES: Project = {
  name: 'postgres',
  include: ['tests/*/{store,storage}/*.test.ts', 'tests/{cheat,lesson}/api/*.test.ts'],
  globalSetup: 'tests/support/postgres.ts',
};

// `npm test` is the quick suite, and `npm run test:full` passes `--mode full`.
export default defineConfig(({ mode }) => {
  const isFull = mode === 'full';
  const suite: Project = { provide: { isFull }, exclude: isFull ? [] : FULL_ONLY };
  const projects = isFull && postgresFolder ? [MAIN, NETLIFY, POSTGRES] : [MAIN, NETLIFY];
  return {
    test: {
      // The quick suite has one more than a small machine's cores, as browser tests also wait.
      maxWorkers: isFull ? 2 : 3,
      projects: projects.map((project) => ({ test: { ...EVERY_PROJECT, ...suite, ...project } })),
    },
  };
});
