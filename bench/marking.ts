import { execFile } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { SubmissionReport } from '../src/marking/runner/submission.ts';
import { range } from '../src/shared/lists.ts';
import type { Figure } from './measure.ts';

const run = promisify(execFile);
const PROGRAMS = 'tests/fixtures/programs';
const SUBMISSIONS = 'tests/fixtures/submissions';
const CLASS_SIZE = 80;

async function inFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), 'same-deal-bench-'));
  return work(folder).finally(() => rmSync(folder, { recursive: true }));
}

/** Its rows, and the most memory that it ever held, in megabytes. */
async function mark(args: readonly string[]): Promise<{ rows: SubmissionReport[]; peak: number }> {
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
function markCopies(
  program: string,
  size: number,
  ...flags: string[]
): Promise<{ time: number; peak: number }> {
  return inFolder(async (folder) => {
    for (const number of range(size)) {
      cpSync(program, join(folder, `s${number}`), { recursive: true });
    }
    const start = performance.now();
    const { rows, peak } = await mark(['--all', folder, ...flags]);
    if (rows.some(({ verdict }) => verdict !== 'right')) throw new Error(JSON.stringify(rows));
    return { time: (performance.now() - start) / 1000, peak };
  });
}

export async function* marking(): AsyncGenerator<Figure> {
  const script = `${SUBMISSIONS}/python-right`;
  yield {
    name: `Marking ${CLASS_SIZE} Python submissions`,
    unit: 's',
    value: (await markCopies(script, CLASS_SIZE)).time,
    baselineName: 'with `--no-sandbox`',
    baseline: (await markCopies(script, CLASS_SIZE, '--no-sandbox')).time,
    atMost: 1.5,
  };
  const page = `${SUBMISSIONS}/php-right`;
  yield {
    name: `Peak memory of \`mark\`, ${4 * CLASS_SIZE} PHP submissions`,
    unit: 'MB',
    value: (await markCopies(page, 4 * CLASS_SIZE)).peak,
    baselineName: `${CLASS_SIZE}`,
    baseline: (await markCopies(page, CLASS_SIZE)).peak,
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

/** A guard against regressions. The marker has been tuned to these programs, so it is no measure of it. */
export async function* marks(): AsyncGenerator<Figure> {
  const names = readdirSync(PROGRAMS);
  const markAll = (
    some: readonly string[],
    options: readonly string[],
  ): Promise<SubmissionReport[]> =>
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
}
