import { mkdir, writeFile } from 'node:fs/promises';
import * as buildFacts from '../../src/app/build-facts.ts';
import * as reviewEdition from '../../src/cheat/store/review-edition.ts';
import * as bestReplies from '../../src/colours/odds/best-reply-table.ts';
import * as catalogues from '../../src/lesson/ui/languages/catalogues.ts';
import * as fontCharacters from '../../src/shared/http/font-characters.ts';
import * as migrations from '../../src/shared/store/migration-files.ts';

/** Modules that are worked out once, here. `imports` in package.json gives each its name. */
const CONSTANTS = {
  'best-replies': bestReplies,
  'build-facts': buildFacts,
  catalogues,
  'font-characters': fontCharacters,
  migrations,
  'review-edition': reviewEdition,
};

export async function buildConstants(): Promise<void> {
  await mkdir('build', { recursive: true });
  for (const [name, module] of Object.entries(CONSTANTS)) {
    const lines = Object.entries(module).map(
      ([key, value]) => `export const ${key} = ${JSON.stringify(value)};\n`,
    );
    await writeFile(`build/${name}.js`, lines.join(''));
  }
}
