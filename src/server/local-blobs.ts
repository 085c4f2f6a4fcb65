import { randomUUID } from 'node:crypto';
import { access, constants, mkdir, stat } from 'node:fs/promises';
import { setEnvironmentContext } from '@netlify/blobs';
import { BlobsServer } from '@netlify/blobs/server';
import { BadInput } from '../util/bad-input.ts';
import { type Listening, listen } from './listen.ts';

type Handle = (request: Request) => Promise<Response>;

/** Private in its types, which is why the version is pinned and tests/store/local-blobs.test.ts exists. */
interface Internals {
  address: string;
  handleRequest: Handle;
}

// Its own ETags read each file and keep an entry for it for good, which slows the first listing
// and grows without end. Size and time tell versions apart as well.
Object.assign(BlobsServer, {
  async generateETag(path: string): Promise<string> {
    const file = await stat(path).catch(() => undefined);
    return file?.isFile() ? `"${file.size}-${file.mtimeMs}"` : '';
  },
});

/** Starts Netlify's own storage server on loopback, and points this process's Blobs client at it. */
export async function startLocalBlobs(directory: string): Promise<Listening & { token: string }> {
  await prepareFolder(directory);
  const token = randomUUID();
  // `start()` would listen on every interface.
  const blobs = new BlobsServer({ directory, token }) as unknown as Internals;
  const server = await listen(
    inTurn((request) => blobs.handleRequest(request)),
    '127.0.0.1',
    0,
  );
  blobs.address = `http://127.0.0.1:${server.port}`;
  setEnvironmentContext({
    siteID: 'local',
    token,
    edgeURL: blobs.address,
    uncachedEdgeURL: blobs.address,
  });
  return { ...server, token };
}

async function prepareFolder(directory: string): Promise<void> {
  try {
    await mkdir(directory, { recursive: true });
    await access(directory, constants.W_OK);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new BadInput(
      `Cannot keep games in ${directory} (${code}). Choose another folder with DATA_DIR or --data-dir.`,
    );
  }
}

/**
 * The server checks and then writes with no lock, and a listing during a write can come back short.
 * So each store's writes and listings wait in one queue. Reads are safe, as a write ends in a rename.
 */
function inTurn(handle: Handle): Handle {
  const queues = new Map<
    string,
    { tail: Promise<unknown>; listings: Map<string, Promise<Response>> }
  >();

  return async (request) => {
    const [, , store = '', key] = new URL(request.url).pathname.split('/');
    const isWrite = request.method === 'PUT' || request.method === 'DELETE';
    if (key && !isWrite) return handle(request);

    const queue = queues.get(store) ?? { tail: Promise.resolve(), listings: new Map() };
    queues.set(store, queue);
    const enqueue = (): Promise<Response> => {
      const done = queue.tail.then(() => handle(request));
      queue.tail = done.catch(() => undefined);
      return done;
    };
    if (isWrite) {
      queue.listings.clear();
      return enqueue();
    }
    // A class opening the high scores at once shares one listing, unless a write came between.
    const asked = `${request.url} ${request.headers.get('authorization')}`;
    const listing =
      queue.listings.get(asked) ?? enqueue().finally(() => queue.listings.delete(asked));
    queue.listings.set(asked, listing);
    return (await listing).clone();
  };
}

export function dataDirFrom(option: string | undefined): string {
  return option ?? (process.env['DATA_DIR'] || '.data');
}
