import css from '@eslint/css';

// Biome lints everything else, but its Baseline rule passes :has() and subgrid whatever the year.
// Every browser in scripts/build/targets.ts has all of Baseline 2022. Anything newer is listed here.

const baseline = {
  available: 2022,
  // Lightning CSS rewrites nesting and light-dark(). Every target can colour a list's marker.
  allowSelectors: ['nesting', 'marker'],
  allowFunctions: ['light-dark'],
  // Every target has container queries.
  allowAtRules: ['container'],
  allowUnits: ['cqi'],
  allowProperties: [
    // Every target has these, some with a prefix that Lightning CSS adds.
    'container-type',
    'outline',
    'print-color-adjust',
    'user-select',
    // A page works as well in a browser that ignores these.
    'accent-color',
    'forced-color-adjust',
    'text-wrap',
  ],
  // A browser that lacks this font uses the next in the list.
  allowPropertyValues: { 'font-family': ['ui-monospace'] },
};

export default {
  files: ['src/**/*.css'],
  language: 'css/css',
  plugins: { css },
  rules: { 'css/use-baseline': ['error', baseline] },
};
