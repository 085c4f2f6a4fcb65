import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

// The baseline for throughput: it answers every request with the headers and body that it is given.
const [headers = '{}', text = ''] = process.argv.slice(2);
const [head, body] = [JSON.parse(headers), Buffer.from(text)];

const server = createServer((_, response) => response.writeHead(200, head).end(body));
server.listen(0, '127.0.0.1', () => console.log(`:${(server.address() as AddressInfo).port}`));
