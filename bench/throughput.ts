import autocannon from 'autocannon';
import { range } from '../src/util/lists.ts';
import { compare, type Figure, type Trial } from './measure.ts';
import { type Server, scratchFolder, start, startSite } from './servers.ts';

const CONNECTIONS = 32;
const EACH = 1000;
let batches = 0;

/** Requests a second. They are built beforehand, so that the load generator holds the baseline back less. */
function load({ origin }: Server): Trial {
  return async () => {
    let [first, last] = [0, 0];
    const result = await autocannon({
      url: `${origin}/api/play`,
      connections: CONNECTIONS,
      amount: CONNECTIONS * EACH,
      setupClient(client): void {
        const batch = batches++;
        client.setRequests(
          range(EACH).map((n) => ({ method: 'POST', body: `user=RBR&seed=s${batch}-${n}` })),
        );
        client.on('response', () => {
          last = performance.now();
          first ||= last;
        });
      },
    });
    if (result.non2xx + result.errors > 0) throw new Error('Some requests failed.');
    return (1000 * result['2xx']) / (last - first);
  };
}

export async function* throughput(): AsyncGenerator<Figure> {
  await using folder = await scratchFolder();
  await using site = await startSite({ dataDir: folder.path });
  const sample = await fetch(`${site.origin}/api/play`, {
    method: 'POST',
    body: 'user=RBR&seed=s10-100',
  });
  await using bare = await start('bench/bare-server.ts', [
    JSON.stringify(Object.fromEntries(sample.headers)),
    await sample.text(),
  ]);
  yield {
    name: '/api/play, distinct seeds, 32 connections',
    baselineName: 'bare node:http, same bytes',
    unit: 'a second',
    atLeast: 0.2,
    ...(await compare(5, load(site), load(bare))),
  };
}
