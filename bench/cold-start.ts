import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundle } from './bundle.ts';
import { openHome } from './homes.ts';
import { compare, type Figure, type Trial, timed } from './measure.ts';

/** Node makes `Request` when it is first used, whatever the function, so that is counted with Node. */
const FIRST_REQUEST = `
  const [file, path, body] = process.argv.slice(1);
  const request = new Request('https://deal.test' + path, body ? { method: 'POST', body } : {});
  await new Response('').text();
  const start = performance.now();
  const { default: handle } = await import(file);
  const response = await handle(request, {});
  await response.arrayBuffer();
  console.log(performance.now() - start);
  process.exit(response.ok ? 0 : 1);`;

const LINK = '/g/1/RBR-BRB/tricks/s-hello/1a64797d';
const FIRSTS = [
  ['colours', '/api/play', 'user=RBR', 'a game'],
  ['pages', LINK, '', 'a game page'],
  ['preview', `${LINK}.png`, '', 'a picture'],
  ['cheat', '/api/cheat/games', 'level=easy', 'a game, on Postgres'],
  ['openapi', '/api/openapi.json', '', 'the document'],
] as const;

export async function* coldStart(): AsyncGenerator<Figure> {
  await using home = await openHome('Postgres');
  const env = { ...process.env, DATABASE_URL: '', NETLIFY_DB_URL: home.databaseUrl };
  const run = (...args: string[]): number =>
    Number(
      execFileSync(process.execPath, ['--input-type=module', '-e', FIRST_REQUEST, ...args], {
        env,
      }),
    );
  const empty = join(home.dataDir, 'empty.mjs');
  writeFileSync(empty, "export default () => new Response('');");
  const nodeAlone: Trial = timed(() => run(empty, '/'));

  for (const [name, path, body, what] of FIRSTS) {
    const file = await bundle(name, home.dataDir);
    yield {
      name: `Cold start of \`${name}\`, up to ${what}`,
      baselineName: 'Node’s own start',
      unit: 'ms',
      ...(path === '/api/play' && { atMost: 0.3 }),
      ...(await compare(15, () => run(file, path, body), nodeAlone)),
    };
  }
}
