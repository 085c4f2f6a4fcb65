import { inject, test } from 'vitest';

/** True under `npm run test:full`, and false under `npm test`. */
export const isFull = inject('isFull');

/** For a test that takes seconds, where quicker ones cover the same part of the product. */
export const slowTest = test.skipIf(!isFull);

/** How often to repeat something, in the quick suite and in the full one. */
export const repeats = (quick, full) => (isFull ? full : quick);

/** All the cases in the full suite, and only the first few in the quick one. */
export const sample = (cases, count = 1) => (isFull ? cases : cases.slice(0, count));
