import type { BrowserName } from '@mdn/browser-compat-data';

/** The oldest browsers that the pages work in. A classroom has old iPads. */
export const TARGETS: readonly (readonly [browser: BrowserName, version: string])[] = [
  ['chrome', '111'],
  ['firefox', '115'],
  ['safari', '16.4'],
  ['safari_ios', '16.4'],
];
