import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { detect } from 'chardet';
import { BadInput } from '../../shared/bad-input.ts';
import { refuseBinary } from './binary.ts';

/** Decodes a pack, a transcript or a program, in whatever encoding it was saved. */
export function decodeFile(bytes: Uint8Array): string {
  refuseBinary(bytes);
  try {
    return legacyHookDecode(bytes, detect(bytes) ?? undefined);
  } catch {
    // The detector also knows UTF-32, which the Encoding Standard leaves out.
    throw new BadInput('These bytes are not valid text. Save or send the text as UTF-8.');
  }
}
