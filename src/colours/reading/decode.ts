import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { analyse } from 'chardet';
import { BadInput } from '../../shared/bad-input.ts';
import { refuseBinary } from './binary.ts';

/** Decodes a pack, a transcript or a program, in whatever encoding it was saved. */
export function decodeFile(bytes: Uint8Array): string {
  refuseBinary(bytes);
  // Unicode shows in the bytes. Between the older encodings the detector can only guess by language.
  const unicode = analyse(bytes).find(({ name }) => name.startsWith('UTF'));
  try {
    return legacyHookDecode(bytes, unicode?.name ?? 'windows-1252');
  } catch {
    // The detector also knows UTF-32, which the Encoding Standard leaves out.
    throw new BadInput('These bytes are not valid text. Save or send the text as UTF-8.');
  }
}
