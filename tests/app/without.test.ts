import { cpSync, globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { leaveOutCheat } from '../../scripts/build/without.ts';
import { allRoutes } from '../../src/app/openapi/routes.ts';
import { call, json } from '../support/api.ts';
import { makeClass } from '../support/classes.ts';
import { useServer } from '../support/server.ts';
import { scratchFolder } from '../support/storage.ts';

const server = useServer('--without', 'cheat');
const site = scratchFolder();
const AS_BROWSER = { headers: { accept: 'text/html' } };
const LINK_TO_CHEAT = /(href|action|content)="[^"]*(cheat|\/t\b)/;

const pages = globSync('**/*.html', { cwd: 'dist' });
const [cheats, others] = [true, false].map((it) =>
  pages.filter((page) => /cheat|expert/.test(page) === it),
);

test('Cheat’s pages and routes give 404, and the rest works', async () => {
  const routes = allRoutes.filter(({ path }) => /cheat|^\/t\//.test(path));
  const asked = [...routes, ...cheats.map((page) => ({ method: 'GET', path: `/${page}` }))];
  expect(asked.length).toBeGreaterThan(20);
  for (const { method, path } of asked) {
    const response = await server.call(path.replace(/:\w+|\*/g, 'BBBBBB'), { method });
    expect([path, response.status]).toEqual([path, 404]);
    expect(await response.text()).not.toMatch(/no-table|no-game|no-replay/);
  }
  expect(Object.keys((await json(server.call('/api/openapi.json'))).paths).join()).not.toContain(
    'cheat',
  );
  expect((await (await makeClass({}, server.call)).join()).pupils).toBe(1);
});

test('no page links to Cheat, and a user’s text is left alone', async () => {
  const { permalink } = await json(call('/api/play?user=RBR&seed=<a data-cheat>x</a>'));
  const made = ['/?seed=1', '/why', '/api/play?user=x', '/api/odds?user=x', '/g/x', '/t/BBBBBB'];
  expect(await (await call('/why')).text()).toMatch(LINK_TO_CHEAT);
  for (const path of [...others.map((page) => `/${page}`), ...made]) {
    const html = await (await server.call(path, AS_BROWSER)).text();
    expect([path, LINK_TO_CHEAT.exec(html)?.[0]]).toEqual([path, undefined]);
    expect(html).toContain('</html>');
  }
  const game = await (await server.call(new URL(permalink).pathname)).text();
  expect(game).toContain('&lt;a data-cheat>x&lt;/a>');
});

test('the build leaves it out of a static site', () => {
  cpSync('dist', site, { recursive: true });
  leaveOutCheat(site);
  expect(globSync('**/*.html', { cwd: site }).sort()).toEqual(others.sort());
  expect(
    others.filter((page) => LINK_TO_CHEAT.test(readFileSync(join(site, page), 'utf8'))),
  ).toEqual([]);
});
