import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { postgresFolder } from '../../scripts/postgres.ts';

const onPath = (...names) =>
  process.env.PATH.split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);

export const chromiumPath =
  process.env.CHROME_BIN ||
  onPath('chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome');
/** The headless shell builds no window for a page, so it is far quicker. It has no back/forward cache. */
export const quickChromiumPath =
  process.env.CHROME_BIN ||
  onPath('chromium-headless-shell', 'chrome-headless-shell') ||
  chromiumPath;
export const firefoxPath = process.env.FIREFOX_BIN || onPath('firefox-esr', 'firefox');
export const phpPath = onPath('php');
/** Debian keeps it off a user's PATH. */
export const nginxPath = onPath('nginx') ?? ['/usr/sbin/nginx'].find(existsSync);
export const systemdAnalyzePath = onPath('systemd-analyze');

/** Vitest's global set-up: says which tests this machine cannot run. In CI that is a failure. */
export function setup(project) {
  const { isFull } = project.getProvidedContext();
  const lacks = [
    !chromiumPath && 'THE BROWSER TESTS. Put Chromium or Chrome on the PATH, or set CHROME_BIN.',
    isFull && !firefoxPath && 'THE TESTS IN FIREFOX. Put it on the PATH, or set FIREFOX_BIN.',
    !phpPath && 'THE TESTS THAT MARK PHP PROGRAMS. Put php on the PATH.',
    isFull && !postgresFolder && 'THE TESTS ON POSTGRES. Put its initdb and postgres on the PATH.',
    isFull && !nginxPath && 'THE TEST THROUGH NGINX. Put it on the PATH.',
    isFull && !systemdAnalyzePath && 'THE TEST OF THE SYSTEMD UNIT. Install systemd.',
  ].filter(Boolean);
  for (const lack of lacks) {
    if (process.env.REQUIRE_ALL) throw new Error(`CANNOT RUN ${lack}`);
    console.warn(`\nSKIPPING ${lack}\n`);
  }
}
