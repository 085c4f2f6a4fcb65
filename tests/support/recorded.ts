import { readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';

/**
 * 16 games of each program in fixtures/programs, as `{ given, text }`, so that tests need not run
 * them. scripts/record-outputs.ts records them again.
 */
export const RECORDED = JSON.parse(
  brotliDecompressSync(readFileSync('tests/fixtures/program-outputs.json.br')),
);
