import { cp, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';

// Netlify gives a site a database only if package.json lists the package below. But it takes whatever
// migrations it finds once the build command has run, with the package or without.

const PACKAGE = '@netlify/database';
const NETLIFY_MIGRATIONS = 'netlify/database/migrations';

const NO_DATABASE = `This deploy asks for no database: package.json lacks ${PACKAGE}, and the build was given no DATABASE_URL.
The colour game, the lab, checking and solo Cheat need none. Classes, friends and high scores do.
To add one, or to bring back the data that this site already has, run "npm install --save-dev ${PACKAGE}",
commit, and deploy again. Nothing stored has been deleted. See docs/deploying.md.`;

/** Puts the migrations where Netlify looks, but only for a site that asks it for a database. */
export async function prepareNetlifyDatabase(root: string, env: NodeJS.ProcessEnv): Promise<void> {
  const manifest = JSON.parse(await readFile(join(root, 'package.json'), 'utf8'));
  const hasPackage = PACKAGE in { ...manifest.dependencies, ...manifest.devDependencies };
  const target = join(root, NETLIFY_MIGRATIONS);
  await rm(target, { recursive: true, force: true });
  if (hasPackage) return cp(join(root, 'migrations'), target, { recursive: true });
  // The second is set when Netlify's command builds on the owner's machine.
  const isOnNetlify = env['NETLIFY'] || env['NETLIFY_LOCAL'];
  if (isOnNetlify && !env['DATABASE_URL']?.trim()) console.warn(NO_DATABASE);
}
