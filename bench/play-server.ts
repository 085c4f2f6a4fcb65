import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type * as library from '../src/app/library/index.ts';

// The second baseline for throughput: it reads the form, plays by the built library, and sends the
// JSON. It has no routing, limits, refusals or security headers.
const { play }: typeof library = await import(
  new URL('../build/library/index.js', import.meta.url).href
);

const server = createServer((request, response) => {
  let form = '';
  request.on('data', (chunk) => {
    form += chunk;
  });
  request.on('end', () => {
    const fields = new URLSearchParams(form);
    const game = play({ user: fields.get('user') ?? '', seed: fields.get('seed') ?? '' });
    const permalink = `http://${request.headers.host}${game.permalink}`;
    const json = JSON.stringify(Object.assign(game, { permalink }));
    response.setHeader('Content-Type', 'application/json').end(`${json}\n`);
  });
});
server.listen(0, '127.0.0.1', () => console.log(`:${(server.address() as AddressInfo).port}`));
