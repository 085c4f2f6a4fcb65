import { createReadStream } from 'node:fs';
import { BadInput } from '../util/bad-input.ts';
import { quote } from '../util/words.ts';

/** A file, or for `-` the standard input. It stops reading once it is over `limit` bytes. */
export async function readUpTo(limit: number, file: string, noun: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let length = 0;
  try {
    for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
      chunks.push(chunk);
      length += chunk.length;
      if (length > limit) break;
    }
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new BadInput(`Cannot read the ${noun} ${quote(file)} (${code}). Check its path.`);
  }
  return Buffer.concat(chunks);
}
