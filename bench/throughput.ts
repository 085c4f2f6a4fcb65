import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { compare, type Figure, type Trial } from './measure.ts';
import { type Server, scratchFolder, start, startSite } from './servers.ts';

const ANY_PORT = 'http://127.0.0.1:00000';

/** Requests a second, by wrk. A generator written in Node would hold the baseline back, and flatter us. */
function load({ origin }: Server, connections: number): Trial {
  return async () => {
    const args = ['-t1', `-c${connections}`, '-d1s', '-s', 'bench/play.lua', `${origin}/api/play`];
    const { stdout } = await promisify(execFile)('wrk', args);
    if (/Non-2xx|Socket errors/.test(stdout)) throw new Error(`Some requests failed.\n${stdout}`);
    return Number(/Requests\/sec:\s+([\d.]+)/.exec(stdout)?.[1]);
  };
}

/** A game's JSON, with the server's own origin taken out of its permalink. */
async function sampleOf({ origin }: Server): Promise<string> {
  const init = { method: 'POST', body: 'user=RBR&seed=s10000' };
  return (await (await fetch(`${origin}/api/play`, init)).text()).replace(origin, ANY_PORT);
}

export async function* throughput(): AsyncGenerator<Figure> {
  await using folder = await scratchFolder();
  await using site = await startSite({ dataDir: folder.path });
  const sample = await sampleOf(site);
  await using playing = await start('bench/play-server.ts', []);
  await using bare = await start('bench/bare-server.ts', [sample]);
  if ((await sampleOf(playing)) !== sample) throw new Error('The servers’ replies differ.');

  const baselines = [
    { server: playing, baselineName: 'node:http that only calls play()', atLeast: 0.85 },
    { server: bare, baselineName: 'bare node:http, same body', atLeast: 0.33 },
  ];
  for (const connections of [32, 1]) {
    for (const { server, ...baseline } of baselines) {
      yield {
        name: `/api/play, ${connections === 1 ? 'one connection' : `${connections} connections`}`,
        unit: 'a second',
        ...baseline,
        ...(await compare(21, load(site, connections), load(server, connections))),
      };
    }
  }
}
