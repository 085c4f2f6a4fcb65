import type { Duplex } from 'node:stream';
import type { AppError } from '../../shared/app-error.ts';
import { httpError } from '../../shared/http/errors.ts';
import { problemOf } from '../../shared/http/problem.ts';
import { formatJson, headersOf } from '../../shared/http/reply.ts';

// Errors for what never becomes a request. Left alone, Node would send them with no body.

export function badAddress(): AppError {
  return httpError(
    'bad-request',
    'The Host header or the path is not valid in a URL. Check the address.',
  );
}

function errorFor(code: string | undefined): AppError {
  switch (code) {
    case 'HPE_INVALID_URL':
      return httpError(
        'bad-request',
        'The URL holds a character that must be escaped. Write é as %C3%A9, as curl -G --data-urlencode does.',
      );
    case 'HPE_HEADER_OVERFLOW':
      return httpError(
        'headers-too-large',
        'The URL and headers are over 16 KiB. Send long fields in a POST.',
      );
    case 'ERR_HTTP_REQUEST_TIMEOUT':
      return httpError('too-slow', 'The request took too long to arrive. Send it again.');
    default:
      return httpError(
        'bad-request',
        `The request is not valid HTTP (${code}). Escape any space in the URL as %20.`,
      );
  }
}

/** For a server's `clientError` event. */
export function refuseUnparsed(error: NodeJS.ErrnoException, socket: Duplex): void {
  if (error.code === 'ECONNRESET' || !socket.writable) {
    socket.destroy();
    return;
  }
  const problem = problemOf(errorFor(error.code));
  const body = formatJson(problem);
  const headers = Object.entries({
    ...headersOf({ type: 'problem' }),
    'content-length': Buffer.byteLength(body),
    connection: 'close',
  }).map(([name, value]) => `${name}: ${value}\r\n`);
  socket.end(`HTTP/1.1 ${problem.status} ${problem.title}\r\n${headers.join('')}\r\n${body}`, () =>
    socket.destroy(),
  );
}
