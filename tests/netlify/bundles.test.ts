import { existsSync, globSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { NetlifyDB } from '@netlify/database-dev';
import { zipFunctions } from '@netlify/zip-it-and-ship-it';
import { Resvg } from '@resvg/resvg-js';
import { beforeAll, expect, test } from 'vitest';
import { postgresStorage } from '../../src/app/storage/hosted.ts';
import { addGames } from '../../src/cheat/store/games.ts';
import { Deadline } from '../../src/shared/store/deadline.ts';
import { json } from '../support/api.ts';
import { cheatApi, wonSteps } from '../support/cheat.ts';
import { fixture } from '../support/fixtures.ts';
import { runProgram } from '../support/server.ts';
import { scratchFolder } from '../support/storage.ts';
import { slowTest } from '../support/suite.ts';

const folder = scratchFolder();
const [{ path, game }] = fixture('permalinks.json');
const database = new NetlifyDB();
const env = {};

beforeAll(async () => {
  env.DATABASE_URL = await database.start();
  return () => database.stop();
});

beforeAll(async () => {
  const settings = readFileSync('netlify.toml', 'utf8');
  const setting = (table, name) =>
    JSON.parse(new RegExp(`^\\[${table}][^[]*^${name} = (.*)`, 'm').exec(settings)[1]);
  const filesOf = (name) => ({
    includedFiles: setting(`functions.${name}`, 'included_files'),
    includedFilesBasePath: process.cwd(),
  });
  await zipFunctions(resolve(setting('functions', 'directory')), folder, {
    archiveFormat: 'none',
    basePath: process.cwd(),
    config: {
      colours: { ...filesOf('colours'), nodeBundler: setting('functions.colours', 'node_bundler') },
      preview: filesOf('preview'),
      cheat: filesOf('cheat'),
    },
    manifest: join(folder, 'manifest.json'),
  });
});

const fileOf = (name) => globSync(join(folder, name, '**', `${name}.mjs`))[0];

/** Calls a bundle in a process of its own, outside the checkout. */
async function invoke(name, address, init = {}) {
  const script = `
    const { default: handle } = await import(process.argv[1]);
    const response = await handle(new Request(process.argv[2], JSON.parse(process.argv[3])), {});
    console.log(Buffer.from(await response?.arrayBuffer() ?? []).toString('base64'));`;
  const args = [
    '--input-type=module',
    '-e',
    script,
    fileOf(name),
    `https://deal.test${address}`,
    JSON.stringify(init),
  ];
  const { stdout, stderr } = await runProgram(process.execPath, args, { cwd: folder, env });
  expect(stderr).toBe('');
  return Buffer.from(stdout, 'base64');
}

const manifest = () => JSON.parse(readFileSync(join(folder, 'manifest.json'), 'utf8')).functions;

test('every route and limit came out as meant', () => {
  const patterns = (routes = []) => routes.map((route) => route.pattern);
  const limit = (windowLimit) => ({
    rateLimitConfig: { algorithm: 'sliding_window', windowLimit, windowSize: 60 },
    aggregate: { keys: [{ type: 'ip' }, { type: 'domain' }] },
  });
  const found = manifest().map(({ name, routes, excludedRoutes, trafficRules }) => [
    name,
    patterns(routes),
    patterns(excludedRoutes),
    trafficRules?.action.config,
  ]);
  expect(found.sort()).toEqual([
    [
      'cheat',
      [
        '/api/cheat/*',
        '/cheat/replay/*',
        '/t',
        '/t/*',
        '/api/classes',
        '/api/classes/*',
        '/api/database',
        '/api/health/database',
      ],
      [],
      limit(12000),
    ],
    ['check', ['/api/check'], [], undefined],
    [
      'colours',
      ['/api/*'],
      [
        '/api/check',
        '/api/oembed',
        '/api/openapi.json',
        '/api/cheat/*',
        '/api/classes',
        '/api/classes/*',
        '/api/database',
        '/api/health/database',
      ],
      undefined,
    ],
    ['openapi', ['/api/openapi.json'], [], undefined],
    [
      'pages',
      [
        '/g',
        '/g/*',
        '/deal',
        '/deal/*',
        '/ten',
        '/ten/*',
        '/try/*',
        '/why',
        '/embed/*',
        '/api/oembed',
        '/join*',
        '/Join*',
        '/JOIN*',
        '/class/board',
        '/class/worksheet',
      ],
      ['/g/*.png'],
      undefined,
    ],
    ['preview', ['/g/*.png'], [], limit(600)],
    ['sweep', [], [], undefined],
  ]);
  expect(manifest().find(({ name }) => name === 'sweep').schedule).toBe('@weekly');
});

/** The source files that a bundle loads before it runs. */
function sourcesOf(file) {
  const code = readFileSync(file, 'utf8');
  const parts = Array.from(code.matchAll(/(?:from|import) ?"(\.[^"]+)";/gm), ([, part]) =>
    join(dirname(file), part),
  );
  return [JSON.parse(readFileSync(`${file}.map`, 'utf8')).sources, ...parts.map(sourcesOf)].join();
}

test('on the way to a colour game, no database driver, HTML parser or Cheat code is loaded', () => {
  const storage = /kysely|\/pg\/|src\/store\/|src\/cheat\//;
  expect(sourcesOf('build/functions/cheat.mjs')).toMatch(storage);
  expect(sourcesOf('build/functions/preview.mjs')).not.toMatch(storage);
  const colours = sourcesOf('build/functions/colours.mjs');
  expect(colours).toContain('src/cards/shuffle.ts');
  expect(colours).not.toMatch(storage);
  expect(colours).not.toMatch(/htmlparser2|d3-dsv|src\/colours\/reading/);
});

test('the parts that a function loads later are in its bundle', async () => {
  const played = await invoke('colours', '/api/play', {
    method: 'POST',
    body: String(new URLSearchParams({ deck: game.transcript })),
  });
  expect(JSON.parse(played).tricks).toEqual(game.tricks);
  const refused = await invoke('colours', '/api/play?user=x', { headers: { accept: 'text/html' } });
  expect(String(refused)).toContain('Not dealt yet');
});

test('the bundles check a transcript, and describe the API', async () => {
  const checked = await invoke('check', '/api/check', { method: 'POST', body: game.transcript });
  expect(JSON.parse(checked).verdict).toBe('right');
  expect(JSON.parse(await invoke('openapi', '/api/openapi.json')).openapi).toBe('3.1.0');
});

test('the bundles play both games, and Cheat’s migrates a database of the operator’s own', async () => {
  expect(
    JSON.parse(
      await invoke('colours', '/api/play', { method: 'POST', body: 'user=RBR&seed=hello' }),
    ),
  ).toMatchObject(game);
  expect(JSON.parse(await invoke('cheat', '/api/cheat/games', { method: 'POST' }))).toMatchObject({
    step: 0,
    awaiting: 'play',
  });
});

slowTest('Cheat’s bundle plays a whole game, though each request meets a cold start', async () => {
  const api = cheatApi(async (address, init) => new Response(await invoke('cheat', address, init)));
  const end = await api.finish(await api.start({ level: 'easy', seed: 'short-2' }));
  expect(await json(api.resume(end.id))).toEqual(end);
  const replay = JSON.parse(await invoke('cheat', `${new URL(end.permalink).pathname}.json`));
  expect(replay.moves).toHaveLength(end.turns);
  expect(await api.scores({})).toEqual({ scores: [], total: 0 });
});

test('the bundles make a class, and sweep it once it is old', async () => {
  const { code } = JSON.parse(await invoke('cheat', '/api/classes', { method: 'POST' }));
  const query = async (sql) => (await database.query(sql)).rows;
  await invoke('sweep', '/');
  expect(await query('update classes set made_at = 0 returning code')).toEqual([{ code }]);
  await invoke('sweep', '/');
  expect(await query('select code from classes')).toEqual([]);
});

test('every asset that the bundled page names exists', async () => {
  const named = new Set(
    String(await invoke('pages', path)).match(/(?<=")\/[\w/-]+\.(css|js|svg)\b/g),
  );
  expect(new Set([...named].map((it) => it.split('.')[1]))).toEqual(new Set(['css', 'js', 'svg']));
  expect([...named].filter((asset) => !existsSync(`dist${asset}`))).toEqual([]);
});

/** Counts the light pixels in parts of a bundle's picture. */
async function lightsOf(name, address) {
  const png = (await invoke(name, address)).toString('base64');
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="1200" height="630"><image width="1200" height="630" href="data:image/png;base64,${png}"/></svg>`;
  const { pixels } = new Resvg(svg).render();
  return (left, top, width, height) =>
    Array.from(
      { length: width * height },
      (_, n) => pixels[4 * ((top + Math.floor(n / width)) * 1200 + left + (n % width))],
    ).filter((red) => red > 200).length;
}

test('Cheat’s bundle draws a replay, with its text in the pixels', async () => {
  const address = 'a'.repeat(32);
  const storage = postgresStorage({ url: env.DATABASE_URL, migratedBy: 'us' });
  await addGames((await storage.open(new Deadline(60_000))).db, [[address, wonSteps().at(-1)]]);
  await storage.close();
  const lightIn = await lightsOf('cheat', `/cheat/replay/${address}.png`);
  expect(lightIn(60, 90, 600, 70)).toBeGreaterThan(5000);
});

test('the preview bundle has its text in the pixels', async () => {
  const lightIn = await lightsOf('preview', `${path}.png`);
  // The verdict, the seed, and bare felt between the seed and the site's name.
  expect(lightIn(450, 60, 300, 60)).toBeGreaterThan(1500);
  expect(lightIn(980, 555, 165, 35)).toBeGreaterThan(300);
  expect(lightIn(400, 555, 165, 35)).toBe(0);
});
