import { constants, createReadStream, type PathLike } from 'node:fs';
import { open, stat } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { BadInput } from '../bad-input.ts';
import { quote } from '../words.ts';

/** How long to wait for something to open a named pipe for writing. */
const PIPE_TIMEOUT_MS = 2000;
const PIPE_POLL_MS = 20;

/** Reads a file, or standard input for `-`, and stops once it has more than `limit` bytes. */
export async function readUpTo(limit: number, file: PathLike, noun: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let length = 0;
  try {
    for await (const chunk of await openStream(file)) {
      chunks.push(chunk);
      length += chunk.length;
      if (length > limit) break;
    }
  } catch (error) {
    if (error instanceof BadInput) throw error;
    const { code } = error as NodeJS.ErrnoException;
    throw new BadInput(`Cannot read the ${noun} ${quote(`${file}`)} (${code}). Check its path.`);
  }
  return Buffer.concat(chunks);
}

async function openStream(file: PathLike): Promise<AsyncIterable<Buffer>> {
  if (file === '-') return process.stdin;
  return (await stat(file)).isFIFO() ? readPipe(file) : createReadStream(file);
}

/** Opened in the usual way, a pipe with no writer would block for ever. */
async function* readPipe(file: PathLike): AsyncGenerator<Buffer> {
  const pipe = await open(file, constants.O_RDONLY | constants.O_NONBLOCK);
  let hasWriter = false;
  try {
    for (let waited = 0; hasWriter || waited < PIPE_TIMEOUT_MS; waited += PIPE_POLL_MS) {
      const read = await pipe.read().catch((error: NodeJS.ErrnoException) => {
        if (error.code !== 'EAGAIN') throw error;
      });
      if (read?.bytesRead === 0 && hasWriter) return;
      hasWriter ||= read?.bytesRead !== 0;
      if (read?.bytesRead) yield read.buffer.subarray(0, read.bytesRead);
      else await sleep(PIPE_POLL_MS);
    }
    throw new BadInput('This is a named pipe, and nothing is writing to it.');
  } finally {
    await pipe.close();
  }
}
