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

const ENTRIES: Partial<Record<Script, string>> = {
  home: '/src/colours/ui/form/home.client.ts',
  game: '/src/colours/ui/game/game.client.ts',
  odds: '/src/colours/ui/odds/odds.client.ts',
  'counting-worker': '/src/colours/ui/odds/counting-worker.client.ts',
  'experiment-worker': '/src/colours/ui/odds/experiment-worker.client.ts',
  'cheat-solo': '/src/cheat/ui/solo/cheat-solo.client.ts',
};

/** The stylesheets. Each lists the files that sit beside its components. */
const SHEETS = {
  site: '/src/app/site.sheet.css',
  noscript: '/src/shared/ui/noscript.sheet.css',
  reading: '/src/shared/ui/reading.sheet.css',
  playback: '/src/shared/ui/playback/playback.sheet.css',
  form: '/src/colours/ui/form/form.sheet.css',
  game: '/src/colours/ui/game/game.sheet.css',
  why: '/src/colours/ui/lab/why.sheet.css',
  odds: '/src/colours/ui/odds/odds.sheet.css',
  check: '/src/marking/ui/check.sheet.css',
  class: '/src/lesson/ui/class.sheet.css',
  paper: '/src/lesson/ui/paper.sheet.css',
  cheat: '/src/cheat/ui/cheat.sheet.css',
  room: '/src/cheat/ui/room.sheet.css',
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
    SCRIPTS.map((name): [Script, readonly string[]] => [
      name,
      [ENTRIES[name] ?? `/src/browser/${name}.ts`],
    ]),
  ) as Assets['scripts'],
};
