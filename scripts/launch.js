// Every npm script runs this. It finds a new enough Node, installs the packages if need be, and runs
// the task. It is plain JavaScript with no dependencies, because it runs before any are installed.

import { spawn, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const OLDEST_NODE = '22.23.4';
/** Holds the hash of the lockfile that was last installed. */
const STAMP = 'node_modules/.same-deal-lock';

/** @type {import('node:child_process').StdioOptions} */
const TO_STDERR = ['ignore', 2, 2];

const build = ['scripts/build/main.ts'];
/** Each task is a list of commands for Node. The last one gets the caller's arguments. */
const TASKS = {
  install: () => [],
  build: () => [build],
  prepare: () => [build],
  start: () => [build, ['build/cli/main.js', 'serve']],
  dev: () => [build, [bin('astro'), 'dev']],
  test: () => [build, [bin('vitest'), 'run']],
  'test:full': () => [build, [bin('vitest'), 'run', '--mode', 'full']],
  lint: () => [
    [bin('eslint'), 'src/**/*.css'],
    [bin('@biomejs/biome'), 'check', '--error-on-warnings'],
  ],
  types: () => [[bin('astro'), 'check']],
  knip: () => [[bin('knip')]],
  bench: () => [build, ['bench/main.ts']],
  tournament: () => [['bench/tournament.ts']],
  train: () => [['scripts/train/main.ts']],
};

/** @param {string} name */
function bin(name) {
  const { bin } = JSON.parse(readFileSync(`node_modules/${name}/package.json`, 'utf8'));
  return join('node_modules', name, typeof bin === 'string' ? bin : bin[name.replace(/.*\//, '')]);
}

/**
 * @param {string} message
 * @returns {never}
 */
function fail(message) {
  console.error(message);
  process.exit(1);
}

function findNode() {
  const isNewEnough =
    process.versions.node.localeCompare(OLDEST_NODE, 'en', { numeric: true }) >= 0;
  if (isNewEnough) return process.execPath;

  const prefix = join(
    process.env['XDG_CACHE_HOME'] || join(homedir(), '.cache'),
    'same-deal',
    'node-24',
  );
  const node = join(prefix, process.platform === 'win32' ? 'node.exe' : 'bin/node');
  const works = () => spawnSync(node, ['--version']).status === 0;
  if (works()) return node;

  const problem = `Same Deal needs Node ${OLDEST_NODE} or later to build, and this is ${process.versions.node}.`;
  if (spawnSync('micromamba', ['--version']).error)
    fail(`${problem} Get Node 24 from https://nodejs.org, or with "nvm install 24".`);
  console.error(`${problem} Installing Node 24 in ${prefix}`);
  const channel = ['--override-channels', '-c', 'conda-forge'];
  spawnSync('micromamba', ['create', '-y', '-q', '-p', prefix, ...channel, 'nodejs=24'], {
    stdio: TO_STDERR,
  });
  return works() ? node : fail('That did not work. Get Node 24 from https://nodejs.org.');
}

/** @param {string} node */
function installPackages(node) {
  const lock = createHash('sha256').update(readFileSync('package-lock.json')).digest('hex');
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === lock) return;
  console.error('Installing packages…');
  // Install scripts are off, or `prepare` would build a second time. No dependency needs one.
  const flags = [
    'ci',
    '--ignore-scripts',
    '--include=dev',
    '--no-global',
    '--no-dry-run',
    '--no-audit',
    '--no-fund',
    '--loglevel=error',
  ];
  const npm = process.env['npm_execpath'];
  const [command, args] = npm ? [node, [npm, ...flags]] : ['npm', flags];
  if (spawnSync(command, args, { stdio: TO_STDERR }).status !== 0) fail('npm ci failed.');
  writeFileSync(STAMP, lock);
}

/**
 * @param {string} node
 * @param {string[]} args
 */
async function run(node, args) {
  const child = spawn(node, args, { stdio: 'inherit' });
  const stop = () => child.kill('SIGTERM');
  process.on('SIGTERM', stop).on('SIGINT', stop);
  const [code] = await once(child, 'exit');
  process.off('SIGTERM', stop).off('SIGINT', stop);
  if (code !== 0) process.exit(code ?? 1);
}

const [name = '', ...extra] = process.argv.slice(2);
const task = Object.entries(TASKS).find(([key]) => key === name)?.[1] ?? fail(`No task "${name}".`);
process.chdir(fileURLToPath(new URL('..', import.meta.url)));
const node = findNode();
process.env['PATH'] = dirname(node) + delimiter + process.env['PATH'];
process.env['ASTRO_TELEMETRY_DISABLED'] = '1';
// npm runs `prepare` at the end of an install, when the packages are already there.
if (name !== 'prepare') installPackages(node);

const commands = task();
for (const command of commands)
  await run(node, command === commands.at(-1) ? [...command, ...extra] : command);
