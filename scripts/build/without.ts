import { globSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isCheats, unlinkCheat } from '../../src/app/without.ts';

/** Takes Cheat's pages, and every link to them, out of a built site. */
export function leaveOutCheat(site: string): void {
  for (const name of globSync('**/*.*', { cwd: site })) {
    const file = join(site, name);
    if (isCheats(`/${name.replaceAll('\\', '/')}`)) rmSync(file);
    else if (name.endsWith('.html')) writeFileSync(file, unlinkCheat(readFileSync(file, 'utf8')));
  }
}
