import { globSync, readFileSync } from 'node:fs';
import { hexDigest } from '../../shared/digest.ts';

// The build writes this out as `#review-edition`, so that a bundle needs no files beside it.

const sources = globSync('src/cheat/{,players/**/,review/}*.{ts,json}').sort();

/** It changes with Cheat's rules, players, review or weights, so a stored review is never stale. */
export const REVIEW_EDITION: string = hexDigest(
  sources.map((path) => readFileSync(path, 'utf8')).join(''),
  16,
);
