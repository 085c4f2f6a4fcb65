import { existsSync, globSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { split } from 'shlex';
import { expect, test } from 'vitest';
import { blocksOf } from '../support/docs.ts';
import { fixture } from '../support/fixtures.ts';
import { runProgram, sameDeal, useServer } from '../support/server.ts';
import { scratchFolder } from '../support/storage.ts';
import { sample } from '../support/suite.ts';

const server = useServer();
const cwd = scratchFolder();
const read = (file) => readFileSync(file, 'utf8');
const docs = globSync(['README.md', 'CONTRIBUTING.md', 'docs/**/*.md']);

writeFileSync(join(cwd, 'deal.py'), blocksOf('docs/shuffle.md', 'python')[0]);
writeFileSync(join(cwd, 'seat.py'), blocksOf('docs/tables.md', 'python')[0]);

/** Published output may be wrapped, and `…` stands for anything. */
function patternOf(lines) {
  const parts = lines
    .join('')
    .split('…')
    .map((part) => part.replace(/[.*+?^${}()|[\]\\]/g, '\\$&'));
  return new RegExp(`^${parts.join('.*')}$`);
}

test.each(docs.flatMap((file) => blocksOf(file, 'console').map((block) => [file, block])))(
  '%s: example %# prints what it shows',
  async (_, block) => {
    const lines = block.replace(/(http:\/\/)?localhost:8888/g, server.origin).split('\n');
    const script = lines.filter((line) => line.startsWith('$ ')).map((line) => line.slice(2));
    const { status, stdout, stderr } = await runProgram('bash', ['-ec', script.join('\n')], {
      cwd,
    });
    expect([status, stderr]).toEqual([0, '']);
    expect(stdout.replaceAll('\n', '')).toMatch(
      patternOf(lines.filter((line) => !line.startsWith('$ '))),
    );
  },
);

test('the published Python deals every reference deck', async () => {
  const seeded = fixture('games.json').filter((game) => game.request.seed);
  for (const { request, deck } of sample(seeded, 5)) {
    expect((await runProgram('python3', ['deal.py', request.seed], { cwd })).stdout).toBe(
      `${deck}\n`,
    );
  }
});

test('the published Python deals two packs as Cheat does', async () => {
  const { seed, deck } = fixture('stored-format-2-party.json').replay;
  const { stdout } = await runProgram('python3', ['deal.py', seed, '2'], { cwd });
  expect(stdout).toBe(`${deck.join(' ')}\n`);
});

const commandLines = docs
  .flatMap((file) => blocksOf(file, 'sh'))
  .flatMap(
    (block) => block.replaceAll('\\\n', ' ').match(/(?<=\bsame-deal )[a-z][^\n#>|]*/g) ?? [],
  );

// These need a class's work or a live site. An unknown option at the end stops each before it acts,
// and is the one that gets refused only if the command and its other options are all accepted.
test.each([...new Set(commandLines)])('the command accepts "%s"', async (line) => {
  const { stderr } = await sameDeal([...split(line), '--stop-here'], { cwd });
  expect(stderr).toContain("Unknown option '--stop-here'");
});

test('every link between the docs leads somewhere', () => {
  const targets = docs.flatMap((file) =>
    Array.from(read(file).matchAll(/\]\((?!http)([^)#]+)/g), ([, path]) =>
      join(dirname(file), path),
    ),
  );
  expect(targets.length).toBeGreaterThan(10);
  expect(targets.filter((target) => !existsSync(target))).toEqual([]);
});
