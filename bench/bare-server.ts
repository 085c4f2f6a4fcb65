import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

// The baseline for throughput: it answers every request with the JSON that it is given.
const body = Buffer.from(process.argv[2] ?? '');

const server = createServer((_, response) =>
  response.setHeader('Content-Type', 'application/json').end(body),
);
server.listen(0, '127.0.0.1', () => console.log(`:${(server.address() as AddressInfo).port}`));
