import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import ts from 'typescript';
import { bundle } from './licences.ts';

/** The files whose types are public. They name no other, so nothing inside becomes a promise by accident. */
const PUBLIC = [
  'app/library/index',
  'app/library/types',
  'app/library/cheat',
  'app/library/cheat-types',
  'shared/app-error',
  'shared/bad-input',
];

/** For each game, one module with no imports, for Node and browsers alike, and its types. */
export async function buildLibrary(): Promise<void> {
  await bundle({
    entryPoints: ['src/app/library/index.ts', 'src/app/library/cheat.ts'],
    outdir: 'build/library',
    format: 'esm',
    platform: 'browser',
    target: 'es2023',
  });
  for (const name of PUBLIC) {
    const source = await readFile(`src/${name}.ts`, 'utf8');
    const { outputText, diagnostics = [] } = ts.transpileDeclaration(source, {
      reportDiagnostics: true,
    });
    if (diagnostics.length > 0) throw new Error(`src/${name}.ts needs a type on every export.`);
    const file = `build/types/${name}.d.ts`;
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, outputText.replaceAll(".ts';", ".js';"));
  }
}
