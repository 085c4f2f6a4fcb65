import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { compare, type Figure, type Trial } from './measure.ts';
import { type Server, scratchFolder, start, startSite } from './servers.ts';

/** Requests a second, by wrk. A generator written in Node would hold the baseline back, and flatter us. */
function load({ origin }: Server, connections: number): Trial {
  return async () => {
    const args = ['-t1', `-c${connections}`, '-d3s', '-s', 'bench/play.lua', `${origin}/api/play`];
    const { stdout } = await promisify(execFile)('wrk', args);
    if (/Non-2xx|Socket errors/.test(stdout)) throw new Error(`Some requests failed.\n${stdout}`);
    return Number(/Requests\/sec:\s+([\d.]+)/.exec(stdout)?.[1]);
  };
}

export async function* throughput(): AsyncGenerator<Figure> {
  await using folder = await scratchFolder();
  await using site = await startSite({ dataDir: folder.path });
  const sample = await fetch(`${site.origin}/api/play`, {
    method: 'POST',
    body: 'user=RBR&seed=s10000',
  });
  await using bare = await start('bench/bare-server.ts', [await sample.text()]);
  for (const connections of [32, 1]) {
    yield {
      name: `/api/play, ${connections === 1 ? 'one connection' : `${connections} connections`}`,
      baselineName: 'bare node:http, same body',
      unit: 'a second',
      atLeast: 0.4,
      ...(await compare(7, load(site, connections), load(bare, connections))),
    };
  }
}
