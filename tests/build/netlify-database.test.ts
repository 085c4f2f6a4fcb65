import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { prepareNetlifyDatabase } from '../../scripts/build/netlify-database.ts';
import { hexDigest } from '../../src/shared/digest.ts';
import { scratchFolder } from '../support/storage.ts';
import { slowTest } from '../support/suite.ts';

/** Netlify refuses a deploy in which one of these has changed, or has another name. */
const RELEASED = {
  '0001_cheat.sql': '32c38d0ba49037c8',
  '0002_house_rules.sql': 'bc77aa3a5a4427f4',
  '0003_classes.sql': '76531e274ed1b70b',
  '0004_tables.sql': 'ec5b4e9f77b51c24',
  '0005_touches_and_reviews.sql': 'ceec88d616a7717e',
  '0006_votes_and_predictions.sql': '1ef2dc732e2f475d',
  '0007_packs.sql': 'e1fb90fa99bc1883',
  '0008_address_limits.sql': '2f6a937a9be6398b',
  '0009_restores.sql': '8df1fc6447b1c3a0',
};
const PACKAGE = { '@netlify/database': '^2.0.1' };
const ON_NETLIFY = { NETLIFY: 'true' };
const folder = scratchFolder();

function newSite() {
  const root = mkdtempSync(join(folder, 'site-'));
  cpSync('migrations', join(root, 'migrations'), { recursive: true });
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => undefined);
  onTestFinished(() => warn.mockRestore());
  return {
    shipped: join(root, 'netlify/database/migrations'),
    /** Resolves with what the build logged. */
    async build(manifest, env) {
      writeFileSync(join(root, 'package.json'), JSON.stringify(manifest));
      await prepareNetlifyDatabase(root, env);
      return warn.mock.calls.join();
    },
  };
}

test.each(['dependencies', 'devDependencies'])(
  'with the package in %s, Netlify finds the migrations as they were released',
  async (list) => {
    const { build, shipped } = newSite();
    expect(await build({ [list]: PACKAGE }, ON_NETLIFY)).toBe('');
    const digestOf = (name) => hexDigest(readFileSync(join(shipped, name), 'utf8'), 16);
    const digests = readdirSync(shipped).map((name) => [name, digestOf(name)]);
    expect(Object.fromEntries(digests)).toMatchObject(RELEASED);
  },
);

test('without it Netlify finds none, even after a build that had it', async () => {
  const { build, shipped } = newSite();
  await build({ devDependencies: PACKAGE }, ON_NETLIFY);
  await build({ devDependencies: { '@netlify/database-dev': '^1.0.2' } }, ON_NETLIFY);
  expect(existsSync(shipped)).toBe(false);
});

test.each([ON_NETLIFY, { NETLIFY_LOCAL: 'true' }, { ...ON_NETLIFY, DATABASE_URL: ' ' }])(
  'a build with no database gives the step that adds one, under %j',
  async (env) => {
    expect(await newSite().build({}, env)).toContain('npm install --save-dev @netlify/database');
  },
);

test.each([{}, { ...ON_NETLIFY, DATABASE_URL: 'postgres://127.0.0.1/cards' }])(
  'and says nothing under %j',
  async (env) => {
    expect(await newSite().build({}, env)).toBe('');
  },
);

// Only in the full suite, so that `npm test` still passes for an owner who has added the package.
slowTest('a release lists neither name of the package, so it asks for no database', () => {
  expect(readFileSync('package.json', 'utf8')).not.toMatch(/"@netlify\/(database|db)"/);
  expect(existsSync('netlify/database/migrations')).toBe(false);
});
