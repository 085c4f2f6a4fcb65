import which from 'which';
import { postgresFolder } from '../../scripts/postgres.ts';

/** The first of these names or paths that is a program. On Windows a name may end in `.exe`. */
const findProgram = (...names) =>
  names.map((name) => which.sync(name, { nothrow: true })).find(Boolean) ?? undefined;

/** Where macOS and Windows put a browser, neither of which is on the PATH. */
const installedAt = (app, program, onWindows) => [
  `/Applications/${app}.app/Contents/MacOS/${program}`,
  ...['ProgramFiles', 'ProgramFiles(x86)', 'LocalAppData']
    .filter((folder) => process.env[folder])
    .map((folder) => `${process.env[folder]}/${onWindows}`),
];

export const chromiumPath =
  process.env.CHROME_BIN ||
  findProgram(
    ...['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'],
    ...installedAt('Google Chrome', 'Google Chrome', 'Google/Chrome/Application/chrome.exe'),
    ...installedAt('Chromium', 'Chromium', 'Chromium/Application/chrome.exe'),
  );
/** The headless shell builds no window for a page, so it is far quicker. It has no back/forward cache. */
export const quickChromiumPath =
  process.env.CHROME_BIN ||
  findProgram('chromium-headless-shell', 'chrome-headless-shell') ||
  chromiumPath;
export const firefoxPath =
  process.env.FIREFOX_BIN ||
  findProgram(
    'firefox-esr',
    'firefox',
    ...installedAt('Firefox', 'firefox', 'Mozilla Firefox/firefox.exe'),
  );
export const webKitDriverPath = findProgram('xvfb-run') && findProgram('WebKitWebDriver');
export const phpPath = findProgram('php');
export const bubblewrapPath = findProgram('bwrap');
export const javacPath = findProgram('javac');
export const compilerPath = findProgram('cc') && findProgram('c++');
/** Debian keeps it off a user's PATH. */
export const nginxPath = findProgram('nginx', '/usr/sbin/nginx');
export const systemdAnalyzePath = findProgram('systemd-analyze');

/** Vitest's global set-up: says which tests this machine cannot run. In CI that is a failure. */
export function setup(project) {
  const { isFull } = project.getProvidedContext();
  const lacks = [
    !chromiumPath && 'THE BROWSER TESTS. Put Chromium or Chrome on the PATH, or set CHROME_BIN.',
    isFull && !firefoxPath && 'THE TESTS IN FIREFOX. Put it on the PATH, or set FIREFOX_BIN.',
    isFull &&
      !webKitDriverPath &&
      'THE TESTS IN WEBKIT. Put WebKitWebDriver and xvfb-run on the PATH.',
    !bubblewrapPath && 'THE TESTS THAT MARK PROGRAMS. Install Bubblewrap.',
    !compilerPath && 'THE TESTS THAT MARK C AND C++. Put cc and c++ on the PATH.',
    isFull && !javacPath && 'THE TESTS THAT MARK JAVA. Put javac on the PATH.',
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
