import { chromium } from 'playwright-core';
import { chromiumPath, quickChromiumPath } from './programs.ts';

/** A name for loopback that is not a secure context, like a classroom's server. */
export const CLASSROOM = 'classroom.test';

const args = [
  `--host-resolver-rules=MAP ${CLASSROOM} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost`,
];

/** The shared browser has no such cache, so a test of it launches its own. */
export const WITH_BACK_FORWARD_CACHE = {
  executablePath: chromiumPath,
  ignoreDefaultArgs: ['--disable-back-forward-cache'],
  args,
};

/** Vitest's global set-up: one browser for all test files. */
export async function setup(project) {
  if (!chromiumPath) return undefined;
  const server = await chromium.launchServer({
    executablePath: quickChromiumPath,
    host: '127.0.0.1',
    args,
  });
  project.provide('chromium', server.wsEndpoint());
  return () => server.close();
}
