/** The scripts in src/browser that a page or a worker starts from. */
export const SCRIPTS = [
  'home',
  'game',
  'ten',
  'check',
  'class-maker',
  'class-board',
  'class-controls',
  'class-pupil',
  'odds',
  'experiment-worker',
  'cheat-menu',
  'cheat-solo',
  'cheat-table-maker',
  'cheat-table',
  'cheat-replay',
  'cheat-scores',
] as const;
export type Script = (typeof SCRIPTS)[number];

export interface Assets {
  readonly stylesheet: string;
  /** Loaded only where scripts are off. */
  readonly noscript: string;
  /** For each script: its URL, then those of the modules that it imports at once. */
  readonly scripts: Readonly<Record<Script, readonly string[]>>;
}

/**
 * The source files, which the dev server compiles on request. Everywhere else `#assets` is the
 * module of hashed URLs that the build writes; see `imports` in package.json.
 */
export const assets: Assets = {
  stylesheet: '/src/ui/styles/site.css',
  noscript: '/src/ui/styles/noscript.css',
  scripts: Object.fromEntries(
    SCRIPTS.map((name): [Script, readonly string[]] => [name, [`/src/browser/${name}.ts`]]),
  ) as Assets['scripts'],
};
