import { globSync, readFileSync } from 'node:fs';
import type { ViteUserConfig } from 'astro';
import { type BuildOptions, build, type Metafile } from 'esbuild';
import license, { type Dependency } from 'rollup-plugin-license';

// dist/licences.txt has the notice of every package whose code is in a bundle. Astro's build, which
// comes last, runs the plugin. It is told of esbuild's bundles as though they were its own chunks.

type VitePlugin = NonNullable<ViteUserConfig['plugins']>[number];
type Chunk = { modules: Record<string, { renderedLength: number }> };
type RenderChunk = (code: string, chunk: Chunk) => unknown;

/** No bundle holds the typeface, but it goes out with the functions that draw pictures. */
const FONT_LICENCE = 'node_modules/@expo-google-fonts/inter/LICENSE_FONT';

const plugin = license({
  thirdParty: {
    includeSelf: true,
    multipleVersions: true,
    output: { file: 'dist/licences.txt', template: formatNotices },
  },
});

export const licencePlugin: VitePlugin = {
  ...(plugin as Extract<VitePlugin, { name: string }>),
  applyToEnvironment: ({ name }) => name === 'client',
};

/** Runs esbuild, and notes the packages that it took code from. */
export async function bundle(options: BuildOptions): Promise<Metafile> {
  const { metafile } = await build({ ...options, bundle: true, metafile: true });
  for (const { inputs } of Object.values(metafile.outputs)) {
    const modules = Object.entries(inputs).map(([file, { bytesInOutput }]) => [
      file,
      { renderedLength: bytesInOutput },
    ]);
    (plugin.renderChunk as RenderChunk)('', { modules: Object.fromEntries(modules) });
  }
  return metafile;
}

function formatNotices(packages: readonly Dependency[]): string {
  const notices = packages.map(formatNotice).sort();
  return [
    'Same Deal’s licence, and those of the work that its site and its package hold.',
    ...notices,
    `The Inter typeface (OFL-1.1)\n\n${readFileSync(FONT_LICENCE, 'utf8')}`,
  ].join(`\n\n${'='.repeat(80)}\n\n`);
}

function formatNotice(dependency: Dependency): string {
  const { name, version, license, licenseText, noticeText } = dependency;
  return [`${name} ${version} (${license})`, licenseText ?? noticeInReadme(dependency), noticeText]
    .flatMap((part) => part?.trim() || [])
    .join('\n\n');
}

/** For a package with no licence file. */
function noticeInReadme({ name, author }: Dependency): string {
  const [readme] = globSync(`node_modules/${name}/README.md`);
  const notice = readme && readFileSync(readme, 'utf8').split(/^#+ licen[cs]e$/im)[1];
  return notice ?? `Its package has no notice, and names this author: ${author?.name}`;
}
