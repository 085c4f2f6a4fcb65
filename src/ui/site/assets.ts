/** The scripts in src/browser that a page or a worker starts from. */
export const SCRIPTS = [
  'home',
  'game',
  'embed',
  'ten',
  'check',
  'class-maker',
  'class-board',
  'class-controls',
  'class-pupil',
  'why',
  'why-slides',
  'odds',
  'counting-worker',
  'experiment-worker',
  'cheat-menu',
  'cheat-instructions',
  'cheat-solo',
  'cheat-table-maker',
  'cheat-table',
  'cheat-replay',
  'cheat-scores',
] as const;
export type Script = (typeof SCRIPTS)[number];

/** The stylesheets. Each lists the files that sit beside its components. */
const SHEETS = {
  site: '/src/ui/site/site.css',
  noscript: '/src/ui/site/noscript.css',
  reading: '/src/ui/site/reading.css',
  playback: '/src/ui/playback/playback.css',
  form: '/src/ui/colours/form/form.css',
  game: '/src/ui/colours/game/game.css',
  why: '/src/ui/why/why.css',
  odds: '/src/ui/odds/odds.css',
  check: '/src/ui/check/check.css',
  class: '/src/ui/classes/class.css',
  paper: '/src/ui/classes/paper.css',
  cheat: '/src/ui/cheat/cheat.css',
  room: '/src/ui/cheat/room.css',
};
export type Sheet = keyof typeof SHEETS;

export interface Assets {
  readonly sheets: Readonly<Record<Sheet, string>>;
  /** For each script: its URL, then those of the modules that it imports at once. */
  readonly scripts: Readonly<Record<Script, readonly string[]>>;
}

/**
 * The source files, which the dev server compiles on request. Everywhere else `#assets` is the
 * module of hashed URLs that the build writes; see `imports` in package.json.
 */
export const assets: Assets = {
  sheets: SHEETS,
  scripts: Object.fromEntries(
    SCRIPTS.map((name): [Script, readonly string[]] => [name, [`/src/browser/${name}.ts`]]),
  ) as Assets['scripts'],
};
