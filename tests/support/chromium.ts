import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

export const chromiumPath =
  process.env.CHROME_BIN ||
  process.env.PATH.split(delimiter)
    .flatMap((folder) => NAMES.map((name) => join(folder, name)))
    .find(existsSync);

/** Vitest's global set-up. */
export function setup() {
  if (chromiumPath) return;
  const hint = 'No browser was found. Put Chromium or Chrome on the PATH, or set CHROME_BIN.';
  if (process.env.REQUIRE_BROWSER) throw new Error(hint);
  console.warn(`\nSKIPPING THE BROWSER TESTS. ${hint}\n`);
}
