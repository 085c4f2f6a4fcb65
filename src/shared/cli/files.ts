import { constants, createReadStream, type PathLike } from 'node:fs';
import { open, stat } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { BadInput } from '../bad-input.ts';
import { quote } from '../words.ts';

/** How long a named pipe may have nobody writing to it, and how often it is tried, in milliseconds. */
const [PIPE_PATIENCE, PIPE_PAUSE] = [2000, 20];

/** A file, or for `-` the standard input. It stops reading once it is over `limit` bytes. */
export async function readUpTo(limit: number, file: PathLike, noun: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let length = 0;
  try {
    for await (const chunk of await chunksOf(file)) {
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

async function chunksOf(file: PathLike): Promise<AsyncIterable<Buffer>> {
  if (file === '-') return process.stdin;
  return (await stat(file)).isFIFO() ? fromPipe(file) : createReadStream(file);
}

/** Opened in the usual way, a pipe with no writer would block for ever. */
async function* fromPipe(file: PathLike): AsyncGenerator<Buffer> {
  const pipe = await open(file, constants.O_RDONLY | constants.O_NONBLOCK);
  let hasWriter = false;
  try {
    for (let waited = 0; hasWriter || waited < PIPE_PATIENCE; waited += PIPE_PAUSE) {
      const read = await pipe.read().catch((error: NodeJS.ErrnoException) => {
        if (error.code !== 'EAGAIN') throw error;
      });
      if (read?.bytesRead === 0 && hasWriter) return;
      hasWriter ||= read?.bytesRead !== 0;
      if (read?.bytesRead) yield read.buffer.subarray(0, read.bytesRead);
      else await sleep(PIPE_PAUSE);
    }
    throw new BadInput('This is a named pipe, and nothing is writing to it.');
  } finally {
    await pipe.close();
  }
}
