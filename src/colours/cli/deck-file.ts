import { BadInput } from '../../shared/bad-input.ts';
import { readUpTo } from '../../shared/cli/files.ts';
import { BODY_LIMIT } from '../../shared/http/body.ts';
import { decodeFile } from '../reading/decode.ts';
import { readPack } from '../reading/pack.ts';
import type { ParsedPack } from '../request.ts';

export async function readDeckFile(file: string): Promise<ParsedPack> {
  const bytes = await readUpTo(BODY_LIMIT.bytes, file, 'deck file');
  if (bytes.length > BODY_LIMIT.bytes)
    throw new BadInput('The deck is over 16 KiB. List the 52 cards only.');
  return readPack(decodeFile(bytes));
}
