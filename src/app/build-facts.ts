import { globSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { hexDigest } from '../shared/digest.ts';
import { type Part, parseWithout } from './without.ts';

// The build writes these out as `#build-facts`, so that a bundle needs no files beside it.

const ROOT = fileURLToPath(new URL('../../', import.meta.url));
const read = (path: string): string => readFileSync(ROOT + path, 'utf8');

export const VERSION: string = JSON.parse(read('package.json')).version;

export const BUILT_WITHOUT: Part | null = parseWithout(process.env['WITHOUT']) ?? null;

/** It changes with Cheat's rules, players, review or weights, so a stored review is never a stale one. */
export const REVIEW_EDITION: string = hexDigest(
  globSync('src/cheat/{,players/**/,review/}*.{ts,json}', { cwd: ROOT }).sort().map(read).join(''),
  16,
);
