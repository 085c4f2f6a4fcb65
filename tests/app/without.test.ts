import { globSync } from 'node:fs';
import { expect, test } from 'vitest';
import { API_GROUPS } from '../../src/app/openapi/routes.ts';
import { EXAMPLE_PERMALINK } from '../../src/colours/api/pages/links.ts';
import { call, json } from '../support/api.ts';
import { makeClass } from '../support/classes.ts';
import { useServer } from '../support/server.ts';

const server = useServer('--without', 'cheat');
const AS_BROWSER = { headers: { accept: 'text/html' } };
const LINK_TO_CHEAT = /(href|action|content)="[^"]*(cheat|\/t\b|docs\/bots)/;

const pages = globSync('**/*.html', { cwd: 'dist' });
const [cheats, others] = [true, false].map((it) =>
  pages.filter((page) => /cheat|expert|bots/.test(page) === it),
);

test('Cheat’s pages and routes give 404, and the rest works', async () => {
  const routes = API_GROUPS.flatMap(({ routes }) => routes).filter(({ path }) =>
    /cheat|^\/t\//.test(path),
  );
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

test('no page links to Cheat', async () => {
  const made = [
    '/?seed=1',
    '/why',
    '/api/play?user=x',
    '/api/odds?user=x',
    '/g/x',
    '/g/x.png',
    EXAMPLE_PERMALINK,
    '/t/BBBBBB',
  ];
  expect(await (await call('/why')).text()).toMatch(LINK_TO_CHEAT);
  for (const path of [...others.map((page) => `/${page}`), ...made]) {
    const html = await (await server.call(path, AS_BROWSER)).text();
    expect([path, LINK_TO_CHEAT.exec(html)?.[0]]).toEqual([path, undefined]);
    expect(html).toContain('</html>');
  }
});

test('the build makes every page but Cheat’s', () => {
  expect(globSync('**/*.html', { cwd: 'build/without-cheat' }).sort()).toEqual(others.sort());
});
