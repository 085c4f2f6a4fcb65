import { execFile } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import pLimit from 'p-limit';
import { check } from '../src/colours/marking/check.ts';
import { decodeFile } from '../src/colours/reading/decode.ts';
import { foundAt } from '../src/runner/files.ts';
import { Scratch } from '../src/runner/scratch.ts';
import { filesOf, sourcesIn } from '../src/runner/sources.ts';
import { type Marked, USUAL_GAMES } from '../src/runner/submission.ts';
import { chooseWay, PICKS } from '../src/runner/trial.ts';
import { commandWays, waysFound } from '../src/runner/ways.ts';
import { unlessBad } from '../src/util/bad-input.ts';
import { range } from '../src/util/lists.ts';
import { type Figure, timed } from './measure.ts';

const run = promisify(execFile);
const PROGRAMS = 'tests/fixtures/programs';
const SUBMISSIONS = 'tests/fixtures/submissions';
const CLASS_SIZE = 80;

async function inFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), 'same-deal-bench-'));
  return work(folder).finally(() => rmSync(folder, { recursive: true }));
}

/** Its rows, and the most memory that it ever held, in megabytes. */
async function mark(args: readonly string[]): Promise<{ rows: Marked[]; peak: number }> {
  const probe =
    'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';
  const command = ['--import', probe, 'build/cli/main.js', 'mark', '--json', ...args];
  // It exits 1 or 2 for a class that is not all right.
  const { stdout, stderr } = await run(process.execPath, command, { maxBuffer: 2 ** 26 }).catch(
    (error: { stdout: string; stderr: string }) => error,
  );
  return { rows: JSON.parse(stdout), peak: Number(stderr.trim().split('\n').at(-1)) / 1024 };
}

/** Marks so many copies of a program, which must all come out right. */
function markCopies(program: string, size: number): Promise<{ time: number; peak: number }> {
  return inFolder(async (folder) => {
    for (const number of range(size)) {
      cpSync(program, join(folder, `s${number}`), { recursive: true });
    }
    const start = performance.now();
    const { rows, peak } = await mark(['--all', folder]);
    if (rows.some(({ verdict }) => verdict !== 'right')) throw new Error(JSON.stringify(rows));
    return { time: (performance.now() - start) / 1000, peak };
  });
}

/** The seconds that a shell takes to run a script once for each submission, on every core. */
async function byShell(script: string): Promise<number> {
  const each = `seq ${CLASS_SIZE} | xargs -P ${availableParallelism()} -n 1 bash -ec "$0" >/dev/null`;
  return (await timed(() => run('bash', ['-ec', each, script]))()) / 1000;
}

/** The same from Node, which starts a program once for each game and reads what it prints. */
async function byNode(command: string, args: readonly string[], input: string): Promise<number> {
  const cores = pLimit(availableParallelism());
  const playAll = async (): Promise<void> => {
    for (const _ of range(USUAL_GAMES)) {
      const running = run(command, args);
      running.child.stdin?.end(input);
      await running;
    }
  };
  return (await timed(() => cores.map(range(CLASS_SIZE), playAll))()) / 1000;
}

export async function* marking(): AsyncGenerator<Figure> {
  const games = `for game in {1..${USUAL_GAMES}}; do`;
  const python = (await run('python3', ['-c', 'import sys; print(sys.executable)'])).stdout.trim();
  const script = `${SUBMISSIONS}/python-right`;
  const pick = 'red\nblack\nred\n';
  const marked = {
    name: `Marking ${CLASS_SIZE} Python submissions`,
    unit: 's',
    value: (await markCopies(script, CLASS_SIZE)).time,
  };
  yield {
    ...marked,
    baselineName: 'only running them, from Node',
    baseline: await byNode(python, [`${script}/game.py`], pick),
    atMost: 1.25,
  };
  yield {
    ...marked,
    baselineName: 'a shell loop, output unread',
    baseline: await byShell(`${games} ${python} ${script}/game.py <<< '${pick}'; done`),
  };

  const page = `${SUBMISSIONS}/php-right`;
  const fields = 'colour1=red colour2=black colour3=red';
  const { time, peak } = await markCopies(page, CLASS_SIZE);
  const php = { name: `Marking ${CLASS_SIZE} PHP submissions`, unit: 's', value: time };
  yield {
    ...php,
    baselineName: 'a shell loop of `php-cgi`',
    baseline: await byShell(`${games} php-cgi -q ${page}/lab/game.php ${fields}; done`),
    atMost: 1.25,
  };
  const served = `exec 3< <(exec php -S 127.0.0.1:0 -t ${page}/lab 2>&1); read -r line <&3; at=\${line##*(}
    curl -fsS "\${at%%)*}/game.php?${fields.replaceAll(' ', '&')}&game=[1-${USUAL_GAMES}]"; kill $!`;
  yield { ...php, baselineName: '`curl` against PHP’s server', baseline: await byShell(served) };
  yield {
    name: `Peak memory of \`mark\`, ${4 * CLASS_SIZE} submissions`,
    unit: 'MB',
    value: (await markCopies(page, 4 * CLASS_SIZE)).peak,
    baselineName: `${CLASS_SIZE}`,
    baseline: peak,
    atMost: 1.2,
  };
}

interface Slip {
  readonly file: string;
  readonly find: string;
  readonly replace: string;
}

/** Each program as it is, and then with each of its slips. A slipped one's name has a `+`. */
function writeClass(folder: string, names: readonly string[]): void {
  for (const name of names) {
    const slips: Slip[] = JSON.parse(readFileSync(`${PROGRAMS}/${name}/slips.json`, 'utf8'));
    cpSync(`${PROGRAMS}/${name}`, join(folder, name), { recursive: true });
    for (const [number, { file, find, replace }] of slips.entries()) {
      const copy = join(folder, `${name}+${number}`);
      cpSync(`${PROGRAMS}/${name}`, copy, { recursive: true });
      const source = readFileSync(join(copy, file), 'utf8');
      if (!source.includes(find)) throw new Error(`Slip ${number} does not fit ${name}.`);
      writeFileSync(
        join(copy, file),
        source.replace(find, () => replace),
      );
    }
  }
}

const PERL = ['perl', 'game.pl'];
const isPerl = (name: string): boolean => name.startsWith('perl-');

/** Two games for each pick. */
async function outputsOf(name: string): Promise<string[]> {
  const scratch = await Scratch.create();
  const files = filesOf(foundAt(`${PROGRAMS}/${name}`));
  await scratch.copy(files);
  const sources = await sourcesIn(files);
  const ways = isPerl(name)
    ? commandWays(scratch, PERL, '', sources, 5)
    : await waysFound(scratch, sources, 5);
  const { way } = (await chooseWay(ways, PICKS.length, (play) => play())) ?? {};
  const outputs: string[] = [];
  for (const pick of way ? [...PICKS, ...PICKS] : [])
    outputs.push(decodeFile((await way?.play(pick))?.output ?? Uint8Array.of()));
  await scratch.close();
  return outputs;
}

/** How often `mark` and `check` are right about the sample programs. */
export async function* marks(): AsyncGenerator<Figure> {
  const names = readdirSync(PROGRAMS);
  const markAll = (some: readonly string[], options: readonly string[]): Promise<Marked[]> =>
    inFolder(async (folder) => {
      writeClass(folder, some);
      return (await mark(['--all', folder, ...options])).rows;
    });
  const rows = [
    ...(await markAll(
      names.filter((name) => !isPerl(name)),
      [],
    )),
    ...(await markAll(names.filter(isPerl), ['--run', PERL.join(' ')])),
  ];
  const outputs: string[] = [];
  for (const name of names) outputs.push(...(await outputsOf(name)));
  const games = outputs.map((text) => unlessBad(() => check(text, {}, '')));

  function share<T>(
    name: string,
    unit: string,
    all: readonly T[],
    test: (item: T) => boolean,
  ): Figure {
    return {
      name,
      unit,
      value: all.filter(test).length,
      baselineName: 'all',
      baseline: all.length,
    };
  }
  const [right = [], slipped = []] = [false, true].map((has) =>
    rows.filter((row) => row.submission.includes('+') === has),
  );
  yield {
    ...share('Right programs called wrong', 'programs', right, (it) => it.verdict === 'wrong'),
    atMost: 0,
  };
  yield {
    ...share('Wrong programs called right', 'programs', slipped, (it) => it.verdict === 'right'),
    atMost: 0,
  };
  yield {
    ...share('Right programs, could not tell', 'programs', right, (it) => it.verdict === 'unsure'),
    atMost: 0.1,
  };
  yield {
    ...share(
      'Wrong programs, could not tell',
      'programs',
      slipped,
      (it) => it.verdict === 'unsure',
    ),
    atMost: 0.1,
  };
  yield {
    ...share(
      'Right games called surely wrong',
      'games',
      games,
      (it) => it?.verdict === 'wrong' && it.sure,
    ),
    atMost: 0,
  };
  yield {
    ...share('Right games called right', 'games', games, (it) => it?.verdict === 'right'),
    atLeast: 0.6,
  };
}
