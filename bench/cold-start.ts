import { execFileSync } from 'node:child_process';
import { globSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { zipFunction } from '@netlify/zip-it-and-ship-it';
import { at } from '../src/util/lists.ts';
import { compare, type Figure, type Trial, timed } from './measure.ts';
import { scratchFolder } from './servers.ts';

const FIRST_REQUEST = `
  const { default: handle } = await import(process.argv[1]);
  const request = new Request('https://deal.test/api/play', { method: 'POST', body: 'user=RBR' });
  const response = await handle(request, {});
  await response.text();
  process.exit(response.ok ? 0 : 1);`;

/** Bundles a function as Netlify does. The trial is a whole process, up to its first reply. */
async function firstReply(source: string, name: string, folder: string): Promise<Trial> {
  await zipFunction(source, folder, { archiveFormat: 'none' });
  const file = at(globSync(join(folder, name, '**', `${name}.mjs`)), 0);
  return timed(() =>
    execFileSync(process.execPath, ['--input-type=module', '-e', FIRST_REQUEST, file]),
  );
}

export async function* coldStart(): AsyncGenerator<Figure> {
  await using folder = await scratchFolder();
  const empty = join(folder.path, 'empty.mjs');
  writeFileSync(empty, "export default () => new Response('');");
  const ours = await firstReply(resolve('build/functions/colours.js'), 'colours', folder.path);
  const base = await firstReply(empty, 'empty', folder.path);
  yield {
    name: 'Cold start of the colour game’s bundle',
    baselineName: 'an empty function',
    unit: 'ms',
    atMost: 1.3,
    ...(await compare(61, ours, base)),
  };
}
