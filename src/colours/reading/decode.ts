import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { hex } from '@scure/base';
import { detect } from 'jschardet';
import { BadInput } from '../../shared/bad-input.ts';

// The one place where an encoding is detected. The detector is over a megabyte, so pages and
// /api/play import this only once they have a file in hand.

/** The detector's name for each encoding that we read, and the decoder's. */
const ENCODINGS: Readonly<Record<string, string>> = {
  ascii: 'utf-8',
  'utf-8': 'utf-8',
  'utf-8-sig': 'utf-8',
  'utf-16': 'utf-16le',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  'windows-1252': 'windows-1252',
};

const SAVE_AS_TEXT = 'Save or paste it as plain text.';
const RUN_IT = 'Run it, and save what it prints.';
/** What people send by mistake, by its first bytes in hexadecimal. */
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

/** The text of a pack, a transcript or a program, in whatever encoding its tools chose. */
export function decodeFile(bytes: Uint8Array): string {
  refuseBinary(bytes);
  const { encoding } = detect(bytes, { detectEncodings: Object.keys(ENCODINGS) });
  // Text that is thick with a terminal's colour codes gets no name unless it is UTF-8.
  return legacyHookDecode(bytes, ENCODINGS[encoding?.toLowerCase() ?? 'windows-1252']);
}

function refuseBinary(bytes: Uint8Array): void {
  const start = hex.encode(bytes.subarray(0, 6));
  const [, kind, advice] = BINARY_FILES.find(([pattern]) => pattern.test(start)) ?? [];
  if (kind) throw new BadInput(`This is ${kind}, and not text. ${advice}`);
}
