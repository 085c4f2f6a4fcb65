import { readFileSync } from 'node:fs';
import { type OptionalProduct, parseWithout } from './without.ts';

// The build writes these out as `#build-facts`, so that a bundle needs no files beside it.

export const VERSION: string = JSON.parse(
  readFileSync(new URL('../../package.json', import.meta.url), 'utf8'),
).version;

export const BUILT_WITHOUT: OptionalProduct | undefined = parseWithout(process.env['WITHOUT']);
