/**
 * The oldest browsers that the pages work in, chosen because classrooms have old iPads.
 * eslint.config.js keeps the stylesheets within them, so change the two together.
 */
export const TARGETS: readonly (readonly [browser: string, version: string])[] = [
  ['chrome', '111'],
  ['firefox', '115'],
  ['safari', '16.4'],
  ['safari_ios', '16.4'],
];

/** The same browsers, as esbuild names them. */
export const SCRIPT_TARGETS: string[] = TARGETS.map(
  ([browser, version]) => (browser === 'safari_ios' ? 'ios' : browser) + version,
);
