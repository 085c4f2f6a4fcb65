import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { hex } from '@scure/base';
import { detect } from 'chardet';
import { BadInput } from '../../shared/bad-input.ts';

const SAVE_AS_TEXT = 'Save or paste it as plain text.';
const RUN_IT = 'Run it, and save what it prints.';
/** Files that people send by mistake, each known by its first bytes in hexadecimal. */
const BINARY_FILES = [
  [/^504b0304|^d0cf11e0/, 'a Word, Excel or zip file', SAVE_AS_TEXT],
  [/^25504446/, 'a PDF', SAVE_AS_TEXT],
  [/^89504e47|^ffd8ff|^47494638/, 'a picture', SAVE_AS_TEXT],
  // Linux, Windows, macOS, Java, and Python of any version.
  [
    /^7f454c46|^4d5a..00|^c[ef]faedfe|^cafebabe|^..0[c-f]0d0a0[0-3]00/,
    'a compiled program',
    RUN_IT,
  ],
] as const;

/** Refuses a well-known binary file by name. It takes bytes, because decoding loses the signature. */
function refuseBinary(bytes: Uint8Array): void {
  const start = hex.encode(bytes.subarray(0, 6));
  const [, kind, advice] = BINARY_FILES.find(([pattern]) => pattern.test(start)) ?? [];
  if (kind) throw new BadInput(`This is ${kind}, and not text. ${advice}`);
}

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
